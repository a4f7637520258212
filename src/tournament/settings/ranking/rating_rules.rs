//! How one file's tournaments add up to a rating list.

use serde::{Deserialize, Serialize};

use super::RatingFormula;

/// The months without a game after which a player is inactive, unless the rules say otherwise.
const USUAL_IDLE_MONTHS: u16 = 12;

/// A federation's rules. Where they are silent, each tournament's own settings hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RatingRules {
    /// The file has been rated in order of date, and so it stays.
    pub in_order: bool,
    pub formula: Option<RatingFormula>,
    pub k_factor: Option<u16>,
    /// The games against rated opponents whose performance is a newcomer's first rating.
    pub first_games: Option<u16>,
    pub inactive_months: Option<u16>,
}

impl RatingRules {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a tournament is rated from what the earlier ones left, not from its own start list.
    pub fn is_in_order(self) -> bool {
        self.in_order || self.formula.is_some() || self.k_factor.or(self.first_games).is_some()
    }

    pub fn idle_months(self) -> u16 {
        self.inactive_months.unwrap_or(USUAL_IDLE_MONTHS)
    }

    /// A tournament's formula and K under these rules.
    pub fn over(self, own: (RatingFormula, u16)) -> (RatingFormula, u16) {
        let (formula, k) = self.formula.map_or(own, |formula| (formula, formula.usual_k()));
        (formula, self.k_factor.unwrap_or(k))
    }
}
