//! Settings for entering players and numbering them.

use serde::{Deserialize, Serialize};

use super::Rules;

/// How players enter.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EntryRules {
    /// Only players who have checked in are paired.
    pub check_in: bool,
}

impl EntryRules {
    pub(super) fn adopt(&mut self, _rules: Rules) {}

    /// Each setting under the name of its flag, with its value as the flag takes it.
    pub fn describe(&self) -> Vec<(&'static str, Option<String>)> {
        Vec::new()
    }
}
