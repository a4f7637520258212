//! How a tournament is run.
//!
//! The event file keeps these as JSON. Every field has a default, so a new one needs no migration
//! of the rows.

pub mod entry;
pub mod pairing;
pub mod ranking;

use std::collections::BTreeMap;

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use self::entry::EntryRules;
use self::pairing::PairingRules;
use self::ranking::RankingRules;
use super::{PointSystem, Round};
use crate::game::Variant;
use crate::text::{Language, coded_enum};

/// Every setting of one tournament.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub system: System,
    /// The last round of a Swiss. The other systems take theirs from the size of the field.
    pub rounds: Option<Round>,
    /// The preset last chosen. Nothing reads it but the arbiter: each of its points is a setting.
    pub rules: Rules,
    pub points: PointSystem,
    pub variant: Variant,
    pub speed: Speed,
    /// The alphabet in which names are ordered.
    pub alphabet: Language,
    pub time_control: Option<String>,
    /// When each round starts, in the hall's own time.
    pub timetable: BTreeMap<Round, NaiveDateTime>,
    pub entry: EntryRules,
    pub pairing: PairingRules,
    pub ranking: RankingRules,
}

impl Settings {
    /// Sets every point of a preset.
    pub fn adopt(&mut self, rules: Rules) {
        self.rules = rules;
        self.entry.adopt(rules);
        self.pairing.adopt(rules);
        self.ranking.adopt(rules);
    }

    pub(super) fn total_rounds(&self, players: usize) -> Option<Round> {
        let cycle = players.next_multiple_of(2).saturating_sub(1);
        let rounds = match self.system {
            System::Swiss => return self.rounds,
            System::RoundRobin => cycle,
            System::DoubleRoundRobin => 2 * cycle,
            System::Knockout => self.pairing.knockout_rounds(players),
        };
        (players >= 2 && rounds > 0).then(|| Round::from_index(rounds - 1))
    }
}

coded_enum! {
    /// Who meets whom.
    #[derive(Default)]
    pub enum System {
        #[default]
        Swiss = "swiss",
        RoundRobin = "round-robin",
        DoubleRoundRobin = "double-round-robin",
        Knockout = "knockout",
    }
}

impl System {
    pub fn is_round_robin(self) -> bool {
        matches!(self, Self::RoundRobin | Self::DoubleRoundRobin)
    }
}

coded_enum! {
    /// A preset of settings.
    #[derive(Default)]
    pub enum Rules {
        #[default]
        Fide = "fide",
        Kazakhstan = "kazakhstan",
    }
}

coded_enum! {
    /// A discipline. Each has its own rating.
    #[derive(Default)]
    pub enum Speed {
        #[default]
        Classic = "classic",
        Rapid = "rapid",
        Blitz = "blitz",
    }
}
