//! An event as plain values: people, entries, rounds, boards, results, settings.
//!
//! A TRF file and an event file both give a [`Tournament`]. It holds facts only; points, places
//! and tie-breaks are computed from it.

mod board;
mod card;
mod competitor;
mod details;
mod entrant;
mod entry;
mod held;
mod invariants;
pub mod limits;
mod lineup;
mod lookup;
mod numbering;
mod points;
mod references;
mod reseating;
mod rulings;
mod section;
pub mod settings;
mod sheet;
mod team;
mod team_card;
mod team_match;

use std::collections::BTreeMap;

pub use crate::numbers::{
    BoardNumber, EntryId, PersonId, Rating, Round, StartNumber, TournamentId,
};
pub use crate::people::{Born, Person, Ratings, Sex};
pub use board::{Board, ByeKind, GameResult, PairedRound, Score};
pub use card::{Cards, Outcome};
pub use competitor::Competitor;
pub use details::{Detail, EventDetails};
pub use entrant::Entrant;
pub use entry::Entry;
pub use invariants::Finding;
pub use lineup::Squad;
pub use points::{PointSystem, Points};
pub use rulings::{Adjustment, Decision, DecisionMethod, Group, Separation, Strictness};
pub use section::Section;
pub use settings::matches::TeamScore;
pub use settings::{Rules, Settings, Speed, System};
pub use sheet::Sheet;
pub use team::{Lineup, Team};
pub use team_card::TeamCards;
pub use team_match::{Match, MatchScore, Slot, board_count};

/// One tournament of an event.
#[derive(Debug, Clone, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub name: String,
    pub settings: Settings,
    pub section: Option<Section>,
    /// In order of start number. Pairing and standings know a player by the index here.
    pub entries: Vec<Entry>,
    /// In order of number, if the tournament has matches. The byes and rulings below then name
    /// teams. A bye that names a player only keeps them out of the line-up.
    pub teams: Vec<Team>,
    /// The rounds paired so far, from round 1.
    pub rounds: Vec<PairedRound>,
    /// Byes given in paired rounds and booked for later ones.
    pub byes: BTreeMap<(Round, EntryId), ByeKind>,
    /// Virtual points that a file listed. If there are any, they take the place of Baku's formula.
    pub virtual_points: BTreeMap<(Round, EntryId), Points>,
    pub separations: Vec<Separation>,
    pub adjustments: Vec<Adjustment>,
    pub decisions: Vec<Decision>,
}

impl Tournament {
    /// A tournament with no players. The store gives it its id.
    pub fn new(name: impl Into<String>, settings: Settings) -> Self {
        Self {
            id: TournamentId(0),
            name: name.into(),
            settings,
            section: None,
            entries: Vec::new(),
            teams: Vec::new(),
            rounds: Vec::new(),
            byes: BTreeMap::new(),
            virtual_points: BTreeMap::new(),
            separations: Vec::new(),
            adjustments: Vec::new(),
            decisions: Vec::new(),
        }
    }

    pub fn latest_round(&self) -> Option<Round> {
        self.rounds.len().checked_sub(1).map(Round::from_index)
    }

    pub fn next_round(&self) -> Round {
        Round::from_index(self.rounds.len())
    }

    pub fn round(&self, round: Round) -> Option<&PairedRound> {
        self.rounds.get(round.index())
    }

    pub fn paired_rounds(&self) -> impl DoubleEndedIterator<Item = (Round, &PairedRound)> {
        self.rounds.iter().enumerate().map(|(index, paired)| (Round::from_index(index), paired))
    }

    /// Every board of every round.
    pub fn boards(&self) -> impl Iterator<Item = (Round, &Board)> {
        self.paired_rounds()
            .flat_map(|(round, paired)| paired.boards.iter().map(move |board| (round, board)))
    }

    pub fn bye(&self, round: Round, entry: EntryId) -> Option<ByeKind> {
        self.byes.get(&(round, entry)).copied()
    }

    pub fn byes_in(&self, round: Round) -> impl Iterator<Item = (EntryId, ByeKind)> {
        let all = (round, EntryId(0))..=(round, EntryId(u32::MAX));
        self.byes.range(all).map(|(&(_, entry), &kind)| (entry, kind))
    }

    /// Whether a round that is still to be paired would take this player.
    pub fn is_available(&self, entry: &Entry, round: Round) -> bool {
        entry.is_in(round)
            && (entry.checked_in || !self.settings.entry.check_in)
            && self.bye(round, entry.id).is_none()
    }

    /// Those whom a round would take if they had checked in.
    pub fn awaited(&self, round: Round) -> impl Iterator<Item = &Entry> {
        let is_due =
            move |entry: &&Entry| entry.is_in(round) && self.bye(round, entry.id).is_none();
        self.entries
            .iter()
            .filter(|entry| self.settings.entry.check_in && !entry.checked_in)
            .filter(is_due)
    }

    /// The number of rounds in the whole tournament, if it is known.
    pub fn total_rounds(&self) -> Option<Round> {
        self.settings.total_rounds(self.competitor_count())
    }

    /// This round, or the last if the tournament ends before it.
    pub fn at_most_last(&self, round: Round) -> Round {
        self.total_rounds().map_or(round, |last| round.min(last))
    }

    /// Of the first `rounds` rounds, the first that lacks a result and has not been overtaken by
    /// the next.
    pub fn round_in_play(&self, rounds: usize) -> Option<Round> {
        let paired = &self.rounds[..rounds.min(self.rounds.len())];
        let is_in_play = |&at: &usize| {
            paired[at].missing_results().next().is_some()
                && !paired.get(at + 1).is_some_and(PairedRound::has_begun)
        };
        (0..paired.len()).find(is_in_play).map(Round::from_index)
    }
}
