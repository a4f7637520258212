//! What the pages have in common: their links, and where they stand in the site.

use serde::Serialize;
use tera::Context;

use crate::render::html::Table;
use crate::report::Listing;
use crate::site::matches::RoundView;
use crate::text::Message;

/// A file's path in the site, and what it holds.
pub type File = (String, Vec<u8>);

#[derive(Debug, Clone, Serialize)]
pub struct Link {
    pub text: String,
    href: String,
    current: bool,
}

/// Where a page stands: its folder in the site, and what its masthead shows.
pub struct Frame {
    pub folder: String,
    pub tournament: Option<String>,
    shared: Context,
}

/// A page that is mostly tables.
#[derive(Default)]
pub struct TablesPage<'l> {
    /// The address of the tab that it is under.
    pub tab: &'static str,
    /// By default, its first table's.
    pub title: Option<Message>,
    pub tables: Vec<Table>,
    /// Listings to download, by file name. The first are those of the tables, in their order.
    pub copies: Vec<(String, &'l Listing)>,
    /// Stands in place of the tables, where teams meet.
    pub matches: Option<RoundView<'l>>,
    pub rounds: Vec<Link>,
    pub views: Vec<Link>,
}

impl Link {
    pub fn new(text: impl Into<String>, href: impl Into<String>) -> Self {
        Self { text: text.into(), href: href.into(), current: false }
    }

    pub fn current_if(self, current: bool) -> Self {
        Self { current, ..self }
    }
}

impl Frame {
    pub fn new(folder: String, tournament: Option<&str>, tabs: &[Link]) -> Self {
        let mut shared = Context::new();
        shared.insert("root", if folder.is_empty() { "" } else { "../" });
        shared.insert("tournament", &tournament);
        shared.insert("tabs", tabs);
        Self { folder, tournament: tournament.map(Into::into), shared }
    }

    /// What `site/base.html` needs.
    pub fn page(&self, tab: &str, title: &str) -> Context {
        let mut page = self.shared.clone();
        page.insert("tab", tab);
        page.insert("title", title);
        page
    }
}

impl<'l> TablesPage<'l> {
    /// One table under a tab of its own, with a copy of the same name.
    pub fn of(tab: &'static str, listing: &'l Listing, table: Table) -> Self {
        Self { tab, tables: vec![table], copies: vec![(csv_name(tab), listing)], ..Self::default() }
    }
}

pub fn csv_name(page: &str) -> String {
    page.replace(".html", ".csv")
}

/// Data as a script of its own, which a page opened from a disk can load where it cannot fetch.
pub fn script(path: &str, variable: &str, data: &impl Serialize) -> File {
    let json = serde_json::to_string(data).expect("the data is plain");
    (path.to_owned(), format!("window.{variable} = {json};\n").into_bytes())
}
