//! The site as it would be published now.

use std::sync::{Arc, Mutex};

use super::recent::locked;
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::site::{Options, Site};
use crate::text::Language;

/// The site of one state of the event, which every phone shares.
pub struct LiveSite {
    /// The hall's phones are served one at a time, so they never hold every worker.
    pub turn: tokio::sync::Mutex<()>,
    language: Mutex<Language>,
    latest: Mutex<Option<(String, Arc<Site>)>>,
}

impl LiveSite {
    pub fn new(language: Language) -> Self {
        let (turn, latest) = Default::default();
        Self { turn, language: Mutex::new(language), latest }
    }

    pub fn language(&self) -> Language {
        *locked(&self.language)
    }

    pub fn speak(&self, language: Language) {
        *locked(&self.language) = language;
    }

    /// The site of this edition of the event.
    pub fn of(&self, event: &OpenEvent, edition: &str) -> Result<Arc<Site>> {
        let language = self.language();
        let (state, mut latest) = (format!("{edition} {language}"), locked(&self.latest));
        if let Some((_, site)) = latest.as_ref().filter(|(known, _)| *known == state) {
            return Ok(Arc::clone(site));
        }
        *latest = None;
        let site = Arc::new(Site::of(event, &Options::new(language))?);
        *latest = Some((state, Arc::clone(&site)));
        Ok(site)
    }
}
