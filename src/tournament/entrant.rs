//! What a player and a team have in common, for the code that treats them alike.

use rustc_hash::FxHashMap;

use super::{Cards, Competitor, Entry, EntryId, Round, StartNumber, Team, Tournament};

/// A player or a team, as entered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entrant<'t> {
    pub id: EntryId,
    pub number: StartNumber,
    pub name: &'t str,
    pub first_round: Round,
    pub withdrawn_from: Option<Round>,
    pub disqualified: Option<&'t str>,
}

impl Entrant<'_> {
    /// The name with the start number, which tells two of one name apart.
    pub fn name_and_number(&self) -> String {
        format!("{} ({})", self.name, self.number)
    }

    /// Whether they have entered by this round and have not left.
    pub fn is_in(&self, round: Round) -> bool {
        self.first_round <= round
            && self.withdrawn_from.is_none_or(|gone| round < gone)
            && self.disqualified.is_none()
    }
}

impl Entry {
    pub fn entrant(&self) -> Entrant<'_> {
        let &Self { id, number, first_round, withdrawn_from, .. } = self;
        let disqualified = self.disqualified.as_deref();
        Entrant { id, number, name: self.name(), first_round, withdrawn_from, disqualified }
    }
}

impl Team {
    pub fn entrant(&self) -> Entrant<'_> {
        let &Self { id, number, first_round, withdrawn_from, .. } = self;
        let disqualified = self.disqualified.as_deref();
        Entrant { id, number, name: &self.name, first_round, withdrawn_from, disqualified }
    }
}

impl Tournament {
    /// The team or the player whom a bye or a ruling names. It is a linear search.
    pub fn entrant(&self, id: EntryId) -> Entrant<'_> {
        self.team(id).map_or_else(|| self.entry(id).entrant(), Team::entrant)
    }

    /// How many are paired and ranked: the teams, if the tournament has matches, or the players.
    pub fn competitor_count(&self) -> usize {
        if self.is_of_teams() { self.teams.len() } else { self.entries.len() }
    }

    pub fn competitor(&self, at: Competitor) -> Entrant<'_> {
        if self.is_of_teams() { self.teams[at].entrant() } else { self.entries[at].entrant() }
    }

    /// In order of number.
    pub fn competitors(&self) -> impl DoubleEndedIterator<Item = Entrant<'_>> + Clone {
        Competitor::all(self.competitor_count()).map(|at| self.competitor(at))
    }

    /// The competitor with this id. A team's player is none. It is a linear search.
    pub fn competitor_of(&self, id: EntryId) -> Option<Competitor> {
        self.competitors().position(|entrant| entrant.id == id).map(Competitor::from_index)
    }

    /// Each competitor by id, for loops that look up many.
    pub fn competitor_indices(&self) -> FxHashMap<EntryId, Competitor> {
        let ids = self.competitors().map(|entrant| entrant.id);
        ids.zip(Competitor::all(self.competitor_count())).collect()
    }

    /// The competitors' cards over the first `rounds` rounds.
    pub fn competitor_cards(&self, rounds: usize) -> Cards {
        if self.is_of_teams() { self.team_cards(rounds).outcomes } else { self.cards(rounds) }
    }

    /// Whether a round that is still to be paired would take this competitor.
    pub fn takes(&self, at: Competitor, round: Round) -> bool {
        if !self.is_of_teams() {
            return self.is_available(&self.entries[at], round);
        }
        let team = self.teams[at].entrant();
        team.is_in(round) && self.bye(round, team.id).is_none()
    }
}
