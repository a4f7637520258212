//! How a tournament is run.
//!
//! The event file keeps these as JSON. Every field has a default, so a new one needs no migration
//! of the rows.

mod changes;
pub mod entry;
pub mod matches;
pub mod pairing;
pub mod ranking;
pub mod table;
mod timetable;

use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveDateTime};
use serde::{Deserialize, Serialize};

pub use self::changes::Changes;
use self::entry::EntryRules;
use self::matches::MatchRules;
use self::pairing::PairingRules;
use self::ranking::RankingRules;
pub use self::timetable::read_day;
use super::{PointSystem, Round, TournamentId};
use crate::game::Variant;
pub use crate::people::Speed;
use crate::text::{Language, Message, coded_enum, msg};

/// Every setting of one tournament.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub system: System,
    /// The last round of a Swiss. The other systems take theirs from the size of the field.
    pub rounds: Option<Round>,
    /// The preset last chosen. It gives the default tie-breaks; its other points are settings.
    pub rules: Rules,
    pub points: PointSystem,
    pub variant: Variant,
    pub speed: Speed,
    /// The alphabet in which names are ordered.
    pub alphabet: Language,
    pub time_control: Option<String>,
    /// When each round starts, in the hall's own time.
    pub timetable: BTreeMap<Round, NaiveDateTime>,
    /// The day on which it ended, if that was given apart from a timetable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<NaiveDate>,
    /// The tournaments whose best players this final was made from.
    pub sources: Vec<TournamentId>,
    pub entry: EntryRules,
    pub pairing: PairingRules,
    pub ranking: RankingRules,
    #[serde(skip_serializing_if = "MatchRules::is_default")]
    pub matches: MatchRules,
}

impl Settings {
    /// Sets every point of a preset.
    pub fn adopt(&mut self, rules: Rules) {
        self.rules = rules;
        self.entry.adopt(rules);
        self.pairing.adopt(rules);
        self.ranking.adopt(rules);
    }

    /// The day on which it ends, if it says.
    pub fn last_day(&self) -> Option<NaiveDate> {
        self.date.or_else(|| self.timetable.values().max().map(NaiveDateTime::date))
    }

    pub(super) fn total_rounds(&self, players: usize) -> Option<Round> {
        let cycle = players.next_multiple_of(2).saturating_sub(1);
        let extra = usize::from(self.pairing.extra_rounds);
        let rounds = match self.system {
            System::Swiss => return self.rounds,
            System::RoundRobin => cycle + extra,
            System::DoubleRoundRobin => 2 * cycle + extra,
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
    pub fn name(self) -> Message {
        match self {
            Self::Swiss => msg!("system-swiss"),
            Self::RoundRobin => msg!("system-round-robin"),
            Self::DoubleRoundRobin => msg!("system-double-round-robin"),
            Self::Knockout => msg!("system-knockout"),
        }
    }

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

impl Rules {
    pub fn name(self) -> Message {
        match self {
            Self::Fide => msg!("choice-fide"),
            Self::Kazakhstan => msg!("choice-kazakhstan"),
        }
    }
}
