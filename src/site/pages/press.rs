//! What every page is drawn with: the templates, the language and the event's heading.

use std::hash::{Hash, Hasher};
use std::path::PathBuf;

use tera::Context;

use super::frame::{File, Frame, Link, TablesPage};
use crate::error::Result;
use crate::render::csv;
use crate::render::html::{Table, Templates};
use crate::report::Listing;
use crate::report::whole_event::Scope;
use crate::site::columns;
use crate::site::event::{Event, Logo};
use crate::text::{Coded, Language, Message};
use crate::tournament::EventDetails;

/// How the site is made.
#[derive(Debug, Clone)]
pub struct Options {
    pub language: Language,
    /// A folder of templates that replace the built-in ones.
    pub templates: Option<PathBuf>,
    /// What stands between the fields of the CSV downloads.
    pub separator: u8,
    pub scope: Scope,
}

impl Options {
    pub fn new(language: Language) -> Self {
        Self { language, templates: None, separator: b',', scope: Scope::default() }
    }
}

pub struct Press {
    pub details: EventDetails,
    pub templates: Templates,
    pub language: Language,
    /// Whether people have pages of their own, beside the rating list.
    pub has_people: bool,
    name: String,
    logo: Option<Logo>,
    separator: u8,
}

impl Hash for Press {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { details, templates, language, name, logo, separator, has_people } = self;
        // Pages hold the logo's address, not its picture, and only the hall screen has the message.
        let details =
            format!("{:?}", EventDetails { logo: None, message: None, ..details.clone() });
        let logo = logo.as_ref().map(|logo| &logo.path);
        (details, templates.fingerprint, language.code(), name, logo, separator, has_people)
            .hash(state);
    }
}

impl Press {
    pub fn new(event: &Event, mut templates: Templates, options: &Options) -> Self {
        let logo = event.logo();
        templates.share("event", &event.heading(logo.as_ref().map(|logo| logo.path.as_str())));
        let (details, name) = (event.details.clone(), event.name.clone());
        let Options { language, separator, .. } = *options;
        Self {
            details,
            templates,
            language,
            name,
            logo,
            separator,
            has_people: !event.lists.is_empty(),
        }
    }

    pub fn assets(&self) -> Vec<File> {
        let logo = self.logo.iter().map(|logo| (logo.path.as_str(), logo.bytes.as_slice()));
        let files = self.templates.assets().chain(logo);
        files.map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()
    }

    pub fn say(&self, message: &Message) -> String {
        self.language.write(message)
    }

    pub fn link(&self, text: &Message, href: impl Into<String>) -> Link {
        Link::new(self.say(text), href)
    }

    pub fn render(
        &self,
        frame: &Frame,
        name: &str,
        template: &str,
        page: &Context,
    ) -> Result<File> {
        let html = self.templates.render(template, page)?;
        Ok((format!("{}{name}", frame.folder), html.into_bytes()))
    }

    pub fn csv(&self, listing: &Listing) -> Vec<u8> {
        let worded = columns::with_worded_tiebreaks(listing);
        csv::draw(
            worded.as_ref().unwrap_or(listing),
            self.language,
            self.separator,
            csv::Reader::Spreadsheet,
        )
    }

    /// A tab's page of several tables, each with its copy's name and its listing.
    pub fn several_tables(
        &self,
        frame: &Frame,
        tab: &'static str,
        title: Message,
        tables: Vec<(String, Listing, Table)>,
    ) -> Result<Vec<File>> {
        let (listings, tables): (Vec<_>, _) =
            tables.into_iter().map(|(name, listing, table)| ((name, listing), table)).unzip();
        let copies = listings.iter().map(|(name, listing)| (name.clone(), listing)).collect();
        let page = TablesPage { tab, title: Some(title), tables, copies, ..TablesPage::default() };
        self.tables(frame, &[tab], page)
    }

    /// The page under each of its names, and its tables as CSV.
    pub fn tables(&self, frame: &Frame, names: &[&str], page: TablesPage<'_>) -> Result<Vec<File>> {
        let first_title = || page.tables.first().map(|table| table.title.clone());
        let title = page.title.as_ref().map(|title| self.say(title)).or_else(first_title);
        let download = |(index, (href, listing)): (usize, &(String, &Listing))| {
            let title = page.tables.get(index).map(|table| table.title.clone());
            let title = title.unwrap_or_else(|| self.say(&listing.title));
            let name = [frame.tournament.as_ref().unwrap_or(&self.name), &title];
            let file = format!("{}.csv", name.map(|part| shortened(part)).join(" · "));
            // Beside one table, the file's own name says that it is CSV.
            let text = if page.copies.len() > 1 { &title } else { href };
            serde_json::json!({ "text": text, "href": href, "file": file })
        };
        let mut context = frame.page(page.tab, &title.unwrap_or_default());
        context.insert("tables", &page.tables);
        context.insert("matches", &page.matches);
        context.insert("rounds", &page.rounds);
        context.insert("views", &page.views);
        context
            .insert("downloads", &page.copies.iter().enumerate().map(download).collect::<Vec<_>>());
        let html = self.templates.render("site/tables.html", &context)?;

        let path = |name: &str| format!("{}{name}", frame.folder);
        let pages = names.iter().map(|name| (path(name), html.clone().into_bytes()));
        let copies = page.copies.iter().map(|(name, listing)| (path(name), self.csv(listing)));
        Ok(pages.chain(copies).collect())
    }
}

/// Two of these make a file's name that every system takes.
fn shortened(text: &str) -> String {
    text.chars().take(60).collect()
}
