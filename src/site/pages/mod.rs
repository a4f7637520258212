//! Every file of the site, as jobs that can run side by side.
//!
//! A page holds no time of publishing and nothing that it does not show, so it stays the same
//! until its own facts change.

mod bracket;
mod front;
mod game;
mod hall;
mod overview;
mod player;
mod replay;
mod results;
mod search;
mod section;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;
use tera::Context;

use self::section::Section;
use super::Options;
use super::event::{Event, Logo};
use crate::error::Result;
use crate::render::csv;
use crate::render::html::{Table, Templates};
use crate::report::Listing;
use crate::standings::Standings;
use crate::text::{Language, Message};
use crate::tournament::{EntryId, PersonId, Tournament};

/// A file's path in the site, and what it holds.
type File = (String, Vec<u8>);

/// Makes a page, with any files that go with it.
pub type Job<'s> = Box<dyn Fn() -> Result<Vec<File>> + Sync + 's>;

fn job<'s>(make: impl Fn() -> Result<Vec<File>> + Sync + 's) -> Job<'s> {
    Box::new(make)
}

/// What all pages are made from.
pub struct Site<'e> {
    event: &'e Event,
    /// The latest standings of each tournament.
    standings: &'e [Standings<'e>],
    entries_of: FxHashMap<PersonId, Vec<(&'e Tournament, EntryId)>>,
    logo: Option<Logo>,
    templates: Templates,
    language: Language,
    separator: u8,
}

#[derive(Debug, Clone, Serialize)]
struct Link {
    text: String,
    href: String,
    current: bool,
}

/// Where a page stands: its folder in the site, and what its masthead shows.
struct Frame {
    folder: String,
    shared: Context,
}

/// A page that is mostly tables.
#[derive(Default)]
struct TablesPage<'l> {
    /// The address of the tab that it is under.
    tab: &'static str,
    /// By default, its first table's.
    title: Option<Message>,
    tables: Vec<Table>,
    /// Listings to download, by file name.
    copies: Vec<(String, &'l Listing)>,
    rounds: Vec<Link>,
    views: Vec<Link>,
}

impl<'e> Site<'e> {
    pub fn new(
        event: &'e Event,
        standings: &'e [Standings<'e>],
        mut templates: Templates,
        options: &Options,
    ) -> Self {
        let logo = event.logo();
        templates.share("event", &event.heading(logo.as_ref().map(|logo| logo.path.as_str())));
        let mut entries_of: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for tournament in &event.tournaments {
            for entry in &tournament.entries {
                entries_of.entry(entry.person.id).or_default().push((tournament, entry.id));
            }
        }
        let Options { language, separator, .. } = *options;
        Self { event, standings, entries_of, logo, templates, language, separator }
    }

    pub fn sections(&self) -> Result<Vec<Section<'_>>> {
        let tournaments = self.standings.par_iter().zip(&self.event.sheets);
        tournaments.map(|(standings, sheets)| Section::new(self, standings, sheets)).collect()
    }

    pub fn jobs<'s>(&'s self, sections: &'s [Section<'s>]) -> Vec<Job<'s>> {
        let mut jobs = vec![
            job(|| Ok(self.assets())),
            job(|| front::pages(self, sections)),
            job(|| hall::screen(self, sections)),
            job(|| Ok(vec![search::index(self, sections)])),
        ];
        for section in sections {
            jobs.push(job(|| overview::page(section)));
            jobs.extend(results::jobs(section));
            jobs.extend(player::jobs(section));
            jobs.extend(game::jobs(section));
        }
        jobs
    }

    fn assets(&self) -> Vec<File> {
        let logo = self.logo.iter().map(|logo| (logo.path.as_str(), logo.bytes.as_slice()));
        let files = self.templates.assets().chain(logo);
        files.map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()
    }

    fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    fn link(&self, text: &Message, href: impl Into<String>) -> Link {
        Link::new(self.say(text), href)
    }

    fn render(&self, frame: &Frame, name: &str, template: &str, page: &Context) -> Result<File> {
        let html = self.templates.render(template, page)?;
        Ok((format!("{}{name}", frame.folder), html.into_bytes()))
    }

    /// The page under each of its names, and its tables as CSV.
    fn tables(&self, frame: &Frame, names: &[&str], page: TablesPage<'_>) -> Result<Vec<File>> {
        let first_title = || page.tables.first().map(|table| table.title.clone());
        let title = page.title.as_ref().map(|title| self.say(title)).or_else(first_title);
        let download = |(name, _): &(String, _)| Link::new(name, name);
        let mut context = frame.page(page.tab, &title.unwrap_or_default());
        context.insert("tables", &page.tables);
        context.insert("rounds", &page.rounds);
        context.insert("views", &page.views);
        context.insert("downloads", &page.copies.iter().map(download).collect::<Vec<_>>());
        let html = self.templates.render("site/tables.html", &context)?;

        let path = |name: &str| format!("{}{name}", frame.folder);
        let pages = names.iter().map(|name| (path(name), html.clone().into_bytes()));
        let copies = page.copies.iter().map(|(name, listing)| {
            (
                path(name),
                csv::draw(listing, self.language, self.separator, csv::Reader::Spreadsheet),
            )
        });
        Ok(pages.chain(copies).collect())
    }
}

impl Link {
    fn new(text: impl Into<String>, href: impl Into<String>) -> Self {
        Self { text: text.into(), href: href.into(), current: false }
    }

    fn current_if(self, current: bool) -> Self {
        Self { current, ..self }
    }
}

impl Frame {
    fn new(folder: String, tournament: Option<&str>, tabs: &[Link]) -> Self {
        let mut shared = Context::new();
        shared.insert("root", if folder.is_empty() { "" } else { "../" });
        shared.insert("tournament", &tournament);
        shared.insert("tabs", tabs);
        Self { folder, shared }
    }

    /// What `site/base.html` needs.
    fn page(&self, tab: &str, title: &str) -> Context {
        let mut page = self.shared.clone();
        page.insert("tab", tab);
        page.insert("title", title);
        page
    }
}
