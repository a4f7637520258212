//! A team in a tournament of matches.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::settings::entry::LateNumber;
use super::{Entry, EntryId, Rating, Round, StartNumber, Tournament, limits};
use crate::error::{Error, Result, View};
use crate::text::{Alphabet, Message, msg};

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

    /// The same team in another tournament, where it and its players have other ids.
    pub fn entered_anew(&self, id: EntryId, squad: Vec<EntryId>) -> Self {
        let (captain, coach) = (self.captain.clone(), self.coach.clone());
        Self { squad, captain, coach, ..Self::new(id, self.number, &self.name) }
    }

    /// Whoever is no longer in the squad leaves the line-ups that were named too.
    pub fn set_squad(&mut self, squad: Vec<EntryId>) {
        for seat in self.named.values_mut().flatten() {
            seat.take_if(|player| !squad.contains(player));
        }
        self.squad = squad;
    }

    /// The order in which a paired round's players count for the board tie-breaks, if it is not
    /// that of their seats. Only a file that does not show its empty boards leaves one.
    pub fn counted_otherwise(&self, round: Round, seated: &Lineup) -> Option<&Lineup> {
        let holds = |all: &Lineup, of: &Lineup| of.iter().all(|seat| all.contains(seat));
        let named = self.named.get(&round)?;
        (named != seated && holds(named, seated) && holds(seated, named)).then_some(named)
    }

    pub fn check_size(players: usize) -> Result<()> {
        if players > limits::SQUAD {
            return Err(Error::too_large(msg!("team-squad-too-large", limit = limits::SQUAD)));
        }
        Ok(())
    }
}

impl Tournament {
    /// Whether teams meet in matches, and not players in single games.
    pub fn is_of_teams(&self) -> bool {
        self.settings.matches.boards.is_some()
    }

    pub fn check_is_of_teams(&self) -> Result<()> {
        if self.is_of_teams() {
            return Ok(());
        }
        Err(Error::refused(msg!("teams-only", tournament = &self.name))
            .hint(msg!("teams-only-hint")))
    }

    /// Refuses a name that a team other than `own` has.
    pub fn check_team_name_is_free(&self, name: &str, own: Option<EntryId>) -> Result<()> {
        let lower = name.to_lowercase();
        if self.teams.iter().any(|team| Some(team.id) != own && team.name.to_lowercase() == lower) {
            return Err(Error::refused(msg!("team-name-taken", name = name)).hint(View::Teams));
        }
        Ok(())
    }

    /// The team with this id. A player's id gives none.
    pub fn team(&self, id: EntryId) -> Option<&Team> {
        self.teams.iter().find(|team| team.id == id)
    }

    /// The team that an action names, which someone may have removed since its user saw it.
    pub fn find_squad(&self, id: EntryId) -> Result<&Team> {
        self.team(id).ok_or_else(|| gone(&self.name))
    }

    pub fn find_squad_mut(&mut self, id: EntryId) -> Result<&mut Team> {
        self.teams.iter_mut().find(|team| team.id == id).ok_or_else(|| gone(&self.name))
    }

    /// The players who are in no team.
    pub fn unattached(&self) -> impl Iterator<Item = &Entry> {
        let teams = self.teams_by_player();
        self.entries.iter().filter(move |entry| !teams.contains_key(&entry.id))
    }

    /// A remark on the players who are in no team, if there are any where teams meet.
    pub fn in_no_team(&self) -> Option<Message> {
        let waiting = self.unattached().filter(|entry| entry.is_in(self.next_round()));
        let names: Vec<&str> = waiting.filter(|_| self.is_of_teams()).map(Entry::name).collect();
        (!names.is_empty()).then(|| msg!("teams-unattached", names = names))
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

    /// Adds teams and numbers them. A late one takes the next free number, or the place that its
    /// rating gives, and then those below move down.
    pub fn admit_teams(&mut self, newcomers: Vec<Team>) {
        let known = self.teams.len();
        self.teams.extend(newcomers);
        if self.rounds.is_empty() {
            return self.renumber_teams();
        }
        let rules = &self.settings;
        if rules.entry.late_number == LateNumber::ByRating && !rules.matches.numbers_kept {
            let mut sums = self.rating_sums();
            for late in known..sums.len() {
                let place = sums[..late].iter().filter(|&&sum| sum >= sums[late]).count();
                sums[place..=late].rotate_right(1);
                self.teams[place..=late].rotate_right(1);
            }
        }
        let mut last = 0u16;
        for team in &mut self.teams {
            last = team.number.0.max(last.saturating_add(1));
            team.number = StartNumber(last);
        }
    }

    fn rating_sums(&self) -> Vec<usize> {
        let indices = self.entry_indices();
        let rating = |id| self.entries[indices[id]].rating.map_or(0, |rating| rating.0.into());
        let boards = self.settings.matches.board_count();
        self.teams.iter().map(|team| team.squad.iter().take(boards).map(rating).sum()).collect()
    }
}

fn gone(tournament: &str) -> Error {
    Error::stale(msg!("team-gone", tournament = tournament)).hint(View::Teams)
}
