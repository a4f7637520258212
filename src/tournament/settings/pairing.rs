//! Settings for pairing.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::game::Side;
use crate::text::{Message, coded_enum, msg};
use crate::tournament::{BoardNumber, EntryId, Round};

/// How rounds are paired.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PairingRules {
    /// The top seed's colour in round 1.
    pub first_colour: Side,
    pub colour_rule: ColourRule,
    pub acceleration: Acceleration,
    /// The last member of Baku's group A, fixed when round 1 is paired so that late entries do not
    /// move the line. Until then the size of the field decides.
    pub last_accelerated: Option<EntryId>,
    /// This tournament's first board in the hall.
    pub first_board: BoardNumber,
    /// In a double round robin, swap the last two rounds of the first cycle, as FIDE advises.
    pub swap_before_second_cycle: bool,
    /// Games in each match of a knockout. Each game is a round.
    pub match_games: u8,
    /// The rounds that a round robin needs beyond its table, since it began by another.
    pub extra_rounds: u16,
    /// The half wins that Baku's group A held in each round that was paired before the number of
    /// rounds last changed.
    pub accelerated_by: Vec<u8>,
    /// The first round that the hall may not see yet.
    pub held_from: Option<Round>,
}

impl Default for PairingRules {
    fn default() -> Self {
        Self {
            first_colour: Side::White,
            colour_rule: ColourRule::Fide,
            acceleration: Acceleration::None,
            last_accelerated: None,
            first_board: BoardNumber(1),
            swap_before_second_cycle: true,
            match_games: 1,
            extra_rounds: 0,
            accelerated_by: Vec::new(),
            held_from: None,
        }
    }
}

impl PairingRules {
    pub(super) fn adopt(&mut self, rules: Rules) {
        self.colour_rule = match rules {
            Rules::Fide => ColourRule::Fide,
            Rules::Kazakhstan => ColourRule::SumOfNumbers,
        };
        if rules == Rules::Kazakhstan {
            self.first_colour = Side::White;
        }
    }

    pub(super) fn knockout_rounds(&self, players: usize) -> usize {
        players.next_power_of_two().ilog2() as usize * usize::from(self.match_games)
    }
}

coded_enum! {
    /// What settles two equal claims to a colour.
    pub enum ColourRule {
        /// The higher-ranked player's claim wins.
        Fide = "fide",
        /// From round 2, an even sum of the start numbers gives White to the larger number, and an
        /// odd sum to the smaller.
        SumOfNumbers = "sum-of-numbers",
    }
}

impl ColourRule {
    pub fn name(self) -> Message {
        match self {
            Self::Fide => msg!("choice-higher-ranked"),
            Self::SumOfNumbers => msg!("choice-sum-of-numbers"),
        }
    }
}

coded_enum! {
    /// Virtual points for the top half in the first rounds.
    pub enum Acceleration {
        None = "none",
        Baku = "baku",
    }
}

impl Acceleration {
    pub fn name(self) -> Message {
        match self {
            Self::None => msg!("choice-none"),
            Self::Baku => msg!("choice-baku"),
        }
    }
}
