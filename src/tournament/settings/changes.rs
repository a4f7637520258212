//! Settings as a front hands them to the core.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Settings;
use super::table::Setting;
use crate::error::{Error, Result};
use crate::text::msg;

/// What was typed for some settings, each under its flag.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(transparent)]
pub struct Changes(BTreeMap<String, String>);

impl Changes {
    pub fn get(&self, flag: &str) -> Option<&str> {
        self.0.get(flag).map(String::as_str)
    }

    /// What was meant by a form that sends every field: those that differ from what it showed, and
    /// that mean something in the kind of tournament that it describes.
    pub fn edited(&self, shown: &Self, before: &Settings) -> Self {
        let differs = |setting: &&Setting| {
            self.get(setting.flag)
                .is_some_and(|text| text != shown.get(setting.flag).unwrap_or_default())
        };
        let typed = |setting: &Setting| (setting.flag, self.get(setting.flag).unwrap_or_default());
        let mut after = before.clone();
        for setting in Setting::all().filter(differs) {
            // A value that does not read stays among the changes, and is refused there.
            let _ = setting.write(&mut after, typed(setting).1);
        }
        let is_of_teams = after.matches.boards.is_some();
        let matters = |setting: &&Setting| {
            setting.systems.contains(&after.system) && (is_of_teams || !setting.is_of_teams)
        };
        Setting::all().filter(differs).filter(matters).map(typed).collect()
    }

    /// Writes them in the table's order, so that a preset comes before what overrides it.
    pub fn apply(&self, settings: &mut Settings) -> Result<()> {
        if let Some(flag) = self.0.keys().find(|flag| Setting::find(flag).is_none()) {
            return Err(Error::not_found(msg!("setting-unknown", name = flag)));
        }
        Setting::all().try_for_each(|setting| match self.get(setting.flag) {
            Some(text) => setting.write(settings, text),
            None => Ok(()),
        })
    }
}

impl<F: Into<String>, T: Into<String>> FromIterator<(F, T)> for Changes {
    fn from_iter<I: IntoIterator<Item = (F, T)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(flag, text)| (flag.into(), text.into())).collect())
    }
}
