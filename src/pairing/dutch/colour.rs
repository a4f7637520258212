//! The Dutch system's colour preferences, and who gets which colour.

use std::cmp::Ordering;

use super::player::Player;
use crate::game::Side;
use crate::pairing::colours::{Colours, Preference, Strength};
use crate::tournament::settings::pairing::ColourRule;
use crate::tournament::{Round, Tournament};

impl Colours {
    pub fn preference(self) -> Option<Preference> {
        let last = self.last()?;
        let had_less = if self.difference() > 0 { Side::Black } else { Side::White };
        let (side, strength) = match self.imbalance() {
            2.. => (had_less, Strength::Absolute),
            _ if self.would_be_third_running(last) => (!last, Strength::Absolute),
            1 => (had_less, Strength::Strong),
            0 => (!last, Strength::Mild),
        };
        Some(Preference { side, strength })
    }

    /// The colour wanted with at least this strength.
    pub fn wants(self, at_least: Strength) -> Option<Side> {
        self.preference()
            .filter(|preference| preference.strength >= at_least)
            .map(|preference| preference.side)
    }

    /// Rules 1 to 3, which look at the two histories alone: this player's colour, and why.
    pub fn against(self, other: Self) -> Option<(Side, Ground)> {
        let (own, others) = match (self.preference(), other.preference()) {
            (None, None) => return None,
            (Some(own), None) => return Some((own.side, Ground::Granted)),
            (None, Some(others)) => return Some((!others.side, Ground::Granted)),
            (Some(own), Some(others)) if own.side != others.side => {
                return Some((own.side, Ground::Granted));
            }
            (Some(own), Some(others)) => (own, others),
        };
        match (own.strength, self.imbalance()).cmp(&(others.strength, other.imbalance())) {
            Ordering::Greater => Some((own.side, Ground::Stronger)),
            Ordering::Less => Some((!own.side, Ground::Stronger)),
            Ordering::Equal => self.alternating_with(other).map(|side| (side, Ground::Alternated)),
        }
    }
}

/// The rule that decided a pair's colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// Rule 1: nobody is denied.
    Granted,
    /// Rule 2: the stronger preference.
    Stronger,
    /// Rule 3: the opposite of the last game in which their colours differed.
    Alternated,
    /// Rule 4: the higher-ranked player's preference.
    HigherRanked,
    /// Rule 5: the initial colour, down the boards in turn.
    Initial,
    /// The Kazakh rule, in place of rules 4 and 5.
    SumOfNumbers,
}

/// The colour that `a` has against `b`, and why.
pub fn allocate(tournament: &Tournament, round: Round, a: &Player, b: &Player) -> (Side, Ground) {
    let (higher, lower) = if (a.score, b.index) > (b.score, a.index) { (a, b) } else { (b, a) };
    let rules = &tournament.settings.pairing;
    let (side, ground) = higher.colours.against(lower.colours).unwrap_or_else(|| {
        match higher.colours.preference() {
            _ if rules.colour_rule == ColourRule::SumOfNumbers && round > Round::FIRST => {
                let [own, others] =
                    [higher, lower].map(|player| tournament.entries[player.index].number.0);
                let is_sum_even = own % 2 == others % 2;
                (
                    if is_sum_even == (own > others) { Side::White } else { Side::Black },
                    Ground::SumOfNumbers,
                )
            }
            Some(preference) => (preference.side, Ground::HigherRanked),
            None if higher.has_odd_number => (rules.first_colour, Ground::Initial),
            None => (!rules.first_colour, Ground::Initial),
        }
    });
    (if higher.index == a.index { side } else { !side }, ground)
}
