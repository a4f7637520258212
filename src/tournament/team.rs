//! A team in a tournament of matches.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{EntryId, Rating, Round, StartNumber, Tournament};
use crate::text::Alphabet;

/// Who plays on each board of a match, from board 1 down. `None` is an empty board.
pub type Lineup = Vec<Option<EntryId>>;

/// A squad of players that is paired and ranked as one.
#[derive(Debug, Clone, PartialEq)]
pub struct Team {
    /// Drawn from the same series as the players' ids, so a bye or a ruling can name either.
    pub id: EntryId,
    /// The pairing number.
    pub number: StartNumber,
    pub name: String,
    /// In board order, with the reserves last.
    pub squad: Vec<EntryId>,
    pub captain: Option<String>,
    pub coach: Option<String>,
    /// Later than round 1 for a late entry.
    pub first_round: Round,
    /// The first round that a withdrawn team misses.
    pub withdrawn_from: Option<Round>,
    /// The reason, if the team is expelled.
    pub disqualified: Option<String>,
    /// The line-ups that the team has named. Who sits in a paired round is in its match.
    pub named: BTreeMap<Round, Lineup>,
}

impl Team {
    pub fn new(id: EntryId, number: StartNumber, name: impl Into<String>) -> Self {
        Self {
            id,
            number,
            name: name.into(),
            squad: Vec::new(),
            captain: None,
            coach: None,
            first_round: Round::FIRST,
            withdrawn_from: None,
            disqualified: None,
            named: BTreeMap::new(),
        }
    }
}

impl Tournament {
    /// Whether teams meet in matches, and not players in single games.
    pub fn is_of_teams(&self) -> bool {
        self.settings.matches.boards.is_some()
    }

    /// The team with this id. A player's id gives none.
    pub fn team(&self, id: EntryId) -> Option<&Team> {
        self.teams.iter().find(|team| team.id == id)
    }

    pub fn team_mut(&mut self, id: EntryId) -> Option<&mut Team> {
        self.teams.iter_mut().find(|team| team.id == id)
    }

    /// The team in whose squad a player is.
    pub fn team_of(&self, player: EntryId) -> Option<&Team> {
        self.teams.iter().find(|team| team.squad.contains(&player))
    }

    /// Each player's team, for loops that look up many.
    pub fn teams_by_player(&self) -> FxHashMap<EntryId, &Team> {
        self.teams.iter().flat_map(|team| team.squad.iter().map(move |&id| (id, team))).collect()
    }

    /// The mean rating of each team's top boards, in the order of the teams. An unrated player or
    /// an empty board counts as 0.
    pub fn team_ratings(&self) -> Vec<Option<Rating>> {
        let boards = self.settings.matches.board_count().max(1);
        let mean = |sum: usize| u16::try_from((sum + boards / 2) / boards).ok();
        let sums = self.rating_sums().into_iter();
        sums.map(|sum| mean(sum).filter(|&mean| mean > 0).map(Rating)).collect()
    }

    /// Numbers the teams from 1 by the mean rating of their top boards, then by name. Numbers that
    /// were drawn or given by hand only close their gaps, and after round 1 nothing moves.
    pub fn renumber_teams(&mut self) {
        if !self.rounds.is_empty() || self.teams.is_empty() {
            return;
        }
        if !self.settings.matches.numbers_kept {
            let alphabet = Alphabet::of(self.settings.alphabet);
            let sums = self.rating_sums().into_iter().map(Reverse);
            let mut seeds: Vec<_> = sums.zip(std::mem::take(&mut self.teams)).collect();
            seeds.sort_by(|(a_sum, a), (b_sum, b)| {
                a_sum.cmp(b_sum).then_with(|| alphabet.compare(&a.name, &b.name))
            });
            self.teams = seeds.into_iter().map(|(_, team)| team).collect();
        }
        for (team, number) in self.teams.iter_mut().zip(1..) {
            team.number = StartNumber(number);
        }
    }

    pub(super) fn rating_sums(&self) -> Vec<usize> {
        let indices = self.entry_indices();
        let rating = |id| self.entries[indices[id]].rating.map_or(0, |rating| rating.0.into());
        let boards = self.settings.matches.board_count();
        self.teams.iter().map(|team| team.squad.iter().take(boards).map(rating).sum()).collect()
    }
}
