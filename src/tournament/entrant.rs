//! What a player and a team have in common, for the code that treats them alike.

use rustc_hash::FxHashMap;

use super::{Cards, Competitor, Entry, EntryId, Round, StartNumber, Team, Tournament};
use crate::error::{Player, Result};

/// A player or a team, as entered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entrant<'t> {
    pub id: EntryId,
    pub is_team: bool,
    pub number: StartNumber,
    pub name: &'t str,
    pub first_round: Round,
    pub withdrawn_from: Option<Round>,
    pub disqualified: Option<&'t str>,
}

/// What an action may change of a player's or a team's part in the tournament.
pub struct Presence<'t> {
    pub first_round: &'t mut Round,
    pub withdrawn_from: &'t mut Option<Round>,
    pub disqualified: &'t mut Option<String>,
}

impl Entrant<'_> {
    /// As a remedy names them.
    pub fn player(&self) -> Player {
        Player { entry: self.id, number: self.number, is_team: self.is_team }
    }

    /// The name with the start number, which tells two of one name apart.
    pub fn name_and_number(&self) -> String {
        format!("{} ({})", self.name, self.number)
    }

    /// Whether they have entered by this round and have not left.
    pub fn is_in(&self, round: Round) -> bool {
        self.first_round <= round && !self.has_left_by(round)
    }

    pub fn has_left_by(&self, round: Round) -> bool {
        self.withdrawn_from.is_some_and(|gone| gone <= round) || self.disqualified.is_some()
    }
}

impl Entry {
    pub fn entrant(&self) -> Entrant<'_> {
        let &Self { id, number, first_round, withdrawn_from, .. } = self;
        let disqualified = self.disqualified.as_deref();
        Entrant {
            id,
            is_team: false,
            number,
            name: self.name(),
            first_round,
            withdrawn_from,
            disqualified,
        }
    }
}

impl Team {
    pub fn entrant(&self) -> Entrant<'_> {
        let &Self { id, number, first_round, withdrawn_from, .. } = self;
        let disqualified = self.disqualified.as_deref();
        Entrant {
            id,
            is_team: true,
            number,
            name: &self.name,
            first_round,
            withdrawn_from,
            disqualified,
        }
    }
}

impl Tournament {
    /// The team or the player whom a bye or a ruling names. It is a linear search.
    pub fn entrant(&self, id: EntryId) -> Entrant<'_> {
        self.team(id).map_or_else(|| self.entry(id).entrant(), Team::entrant)
    }

    /// The team or the player that an action names, which someone may have removed since.
    pub fn find_entrant(&self, id: EntryId) -> Result<Entrant<'_>> {
        self.team(id)
            .map_or_else(|| self.find_entry(id).map(Entry::entrant), |team| Ok(team.entrant()))
    }

    /// As [`find_entrant`](Self::find_entrant), for an action on those who are paired.
    pub fn find_rival(&self, id: EntryId) -> Result<Entrant<'_>> {
        match self.is_of_teams() {
            true => self.find_squad(id).map(Team::entrant),
            false => self.find_entry(id).map(Entry::entrant),
        }
    }

    pub fn presence_mut(&mut self, id: EntryId) -> Presence<'_> {
        if let Some(index) = self.teams.iter().position(|team| team.id == id) {
            let Team { first_round, withdrawn_from, disqualified, .. } = &mut self.teams[index];
            return Presence { first_round, withdrawn_from, disqualified };
        }
        let Entry { first_round, withdrawn_from, disqualified, .. } = self.entry_mut(id);
        Presence { first_round, withdrawn_from, disqualified }
    }

    /// Whoever is given a seat in a round has entered by then, and has come.
    pub fn count_in(&mut self, id: EntryId, round: Round) {
        let first = self.presence_mut(id).first_round;
        *first = round.min(*first);
        if self.team(id).is_none() {
            self.entry_mut(id).checked_in = true;
        }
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
        team.is_in(round) && self.has_come(at) && self.bye(round, team.id).is_none()
    }

    /// Whether they have checked in, or need not. A team has come with its first player.
    pub fn has_come(&self, at: Competitor) -> bool {
        match self.is_of_teams() {
            _ if !self.settings.entry.check_in => true,
            true => self.teams[at].squad.iter().any(|&player| self.entry(player).checked_in),
            false => self.entries[at].checked_in,
        }
    }
}
