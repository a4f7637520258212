//! A piece of a printout that begins on a new sheet of paper.

use serde::Serialize;
use tera::Context;

use crate::render::html::Table;
use crate::report::Listing;
use crate::text::Language;

/// A template, and what it is given.
pub struct Part {
    pub template: &'static str,
    pub page: Context,
}

impl Part {
    pub fn new(template: &'static str) -> Self {
        Self { template, page: Context::new() }
    }

    pub fn table(listing: &Listing, language: Language) -> Self {
        Self::new("print/table.html").with("table", &Table::unlinked(listing, language))
    }

    pub fn with(mut self, name: &'static str, value: &(impl Serialize + ?Sized)) -> Self {
        self.page.insert(name, value);
        self
    }
}
