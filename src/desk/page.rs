//! What a handler answers: a page, a place to go next, or a file.

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::confirmation::Confirmation;
use crate::ops::Done;
use crate::report::{Listing, Target};
use crate::text::Message;
use crate::tournament::TournamentId;

/// The answer to one request.
pub enum Reply {
    Page(Page),
    /// After a form: on to this address, or back to the page that sent it.
    Onward(Option<String>, Option<Confirmation>),
    /// Back to the page, with this cookie set.
    Remembering(String),
    Other(Response),
}

/// A template of `desk/templates`, and what it shows.
pub struct Page {
    pub(super) template: &'static str,
    pub(super) title: Message,
    pub(super) values: tera::Context,
    pub(super) listings: Vec<Listing>,
    pub(super) names_lead_to: String,
}

impl Page {
    pub fn new(template: &'static str, title: Message) -> Self {
        let (values, listings) = Default::default();
        Self { template, title, values, listings, names_lead_to: "players/".into() }
    }

    /// The page of the tournament that a name in a listing leads to, up to the id.
    pub fn names_lead_to(self, page: String) -> Self {
        Self { names_lead_to: page, ..self }
    }

    pub fn with(mut self, name: &'static str, value: &(impl Serialize + ?Sized)) -> Self {
        self.values.insert(name, value);
        self
    }

    /// Adds to the template's `tables`, which can be searched, and to what the page downloads.
    pub fn listing(mut self, listing: Listing) -> Self {
        self.listings.push(listing);
        self
    }
}

impl Reply {
    pub fn back() -> Self {
        Self::Onward(None, None)
    }

    pub fn to(address: impl Into<String>) -> Self {
        Self::Onward(Some(address.into()), None)
    }

    /// Goes on to another page, with the same confirmation.
    pub fn then(self, address: impl Into<String>) -> Self {
        match self {
            Self::Onward(_, confirmation) => Self::Onward(Some(address.into()), confirmation),
            other => other,
        }
    }

    /// Goes back, and tells what was done. It offers no Undo.
    pub fn told<T>(done: &Done<T>) -> Self {
        Self::Onward(None, Some(Confirmation::of(done, None)))
    }

    /// A file to show, whose name tells its type.
    pub fn file(name: &str, bytes: impl Into<Bytes>) -> Self {
        Self::Other(([(CONTENT_TYPE, media_type(name))], bytes.into()).into_response())
    }

    /// A file that a browser may keep, and asks after each time by its tag.
    pub fn cached(request: &HeaderMap, name: &str, tag: u64, bytes: Bytes) -> Self {
        let tag = format!("\"{tag:x}\"");
        let known = request.get(IF_NONE_MATCH).and_then(|known| known.to_str().ok());
        let headers =
            [(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache"), (CONTENT_TYPE, media_type(name))];
        Self::Other(match known.is_some_and(|known| known.contains(&tag)) {
            true => (StatusCode::NOT_MODIFIED, headers).into_response(),
            false => (headers, bytes).into_response(),
        })
    }

    /// A file to save under a name that may come from a user.
    pub fn download(stem: &str, extension: &str, bytes: impl Into<Bytes>) -> Self {
        let words: Vec<&str> =
            stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = words.join("-").chars().take(80).collect();
        let name: String = form_urlencoded::byte_serialize(stem.as_bytes()).collect();
        let disposition = format!(
            "attachment; filename=\"toguz.{extension}\"; filename*=UTF-8''{name}.{extension}"
        );
        let headers =
            [(CONTENT_TYPE, media_type(extension).to_owned()), (CONTENT_DISPOSITION, disposition)];
        Self::Other((headers, bytes.into()).into_response())
    }
}

impl From<Page> for Reply {
    fn from(page: Page) -> Self {
        Self::Page(page)
    }
}

/// The address of one of a tournament's pages, such as `players`.
pub fn address(tournament: TournamentId, page: impl std::fmt::Display) -> String {
    format!("/tournament-{tournament}/{page}")
}

/// Where a cell of a tournament's listing leads.
pub(super) fn link(
    tournament: TournamentId,
    names_lead_to: &str,
    target: Target,
) -> Option<String> {
    match target {
        Target::Player(entry) => Some(address(tournament, format!("{names_lead_to}{entry}"))),
        Target::Game(round, board) => {
            Some(address(tournament, format!("rounds/{round}/boards/{board}")))
        }
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "csv" => "text/csv; charset=utf-8",
        "tgk" | "pgn" | "trf" | "txt" => "text/plain; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        _ => "application/octet-stream",
    }
}
