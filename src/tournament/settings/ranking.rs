//! Settings for places, teams, prizes and ratings.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::tournament::Group;

/// How players are ranked.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RankingRules {
    /// The codes as given. `None` is the default chain for the system and the rules.
    pub tiebreaks: Option<Vec<String>>,
    /// Places 3 and 4 both take bronze, and a knockout has no match for third place.
    pub two_bronzes: bool,
}

impl RankingRules {
    pub(super) fn adopt(&mut self, _rules: Rules) {}

    /// What makes two players team-mates who must not meet, if the settings ask for that.
    pub fn teammates_kept_apart(&self) -> Option<Group> {
        None
    }

    /// Each setting under the name of its flag, with its value as the flag takes it.
    pub fn describe(&self) -> Vec<(&'static str, Option<String>)> {
        Vec::new()
    }
}
