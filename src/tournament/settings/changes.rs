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
