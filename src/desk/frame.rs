//! A page in its frame: the event's name, the tabs, and what the last form came to.

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use serde::Serialize;
use serde_json::json;

use super::fields::Fields;
use super::page::{self, Page, Reply};
use super::refusal::Refusal;
use super::visit::Visit;
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::render::html::Table;
use crate::render::{csv, xlsx};
use crate::report::archive::IsArchive;
use crate::report::{Cell, Listing};
use crate::text::{Coded, Language, Message, msg};
use crate::tournament::Tournament;

#[derive(Serialize)]
struct Tab {
    text: String,
    href: String,
    is_current: bool,
}

/// Draws the page as HTML, or its listings in the `format` that the address asks for.
pub fn draw(visit: &Visit, mut page: Page, refusal: Option<&Refusal>) -> Result<Reply> {
    let name =
        || page.listings.first().map(|first| visit.say(&first.heading())).unwrap_or_default();
    match (visit.query.get("format"), &page.listings[..]) {
        (Some("xlsx"), [_, ..]) => {
            return Ok(Reply::download(
                &name(),
                "xlsx",
                xlsx::draw(&page.listings, visit.language)?,
            ));
        }
        (Some("csv"), [first, ..]) => {
            let bytes = csv::draw(first, visit.language, b',', csv::Reader::Spreadsheet);
            return Ok(Reply::download(&name(), "csv", bytes));
        }
        _ => {}
    }
    let listings = std::mem::take(&mut page.listings);
    let tables: Vec<Table> =
        listings.into_iter().map(|listing| table(visit, listing, &page.names_lead_to)).collect();
    Ok(Reply::Other(html(visit, page.with("tables", &tables), refusal)))
}

/// Whatever has become of the event file, this gives a page.
pub fn html(visit: &Visit, page: Page, refusal: Option<&Refusal>) -> Response {
    let Page { template, title, mut values, .. } = page;
    let (desk, language) = (&visit.desk, visit.language);
    let event = desk.opened().filter(|_| visit.role.author().is_some());
    let tournament = visit.tournament_id().zip(event.as_ref());
    let tournament = tournament.and_then(|(id, event)| event.tournament(id).ok());
    let languages: Vec<_> = Language::ALL
        .iter()
        .map(|one| (one.code(), one.say(&msg!("desk-language-name"))))
        .collect();

    values.insert("title", &visit.say(&title));
    values.insert("language", language.code());
    values.insert("languages", &languages);
    values.insert("is_chief", &visit.is_chief());
    values.insert("author", &visit.role.author().map(|author| visit.say(&author.name())));
    values.insert("event_name", &event.as_deref().map(event_name));
    values.insert("event_tabs", &event.as_ref().map(|_| event_tabs(visit)).unwrap_or_default());
    values.insert("tournament_name", &tournament.as_ref().map(|tournament| &tournament.name));
    values.insert("tabs", &tournament.as_deref().map(|one| tabs(visit, one)).unwrap_or_default());
    values.insert("at", &visit.tournament_id().map(|id| page::address(id, "")).unwrap_or_default());
    values.insert("path", &visit.path);
    values.insert("query", &kept_query(visit, &["said", "q"]).0);
    values.insert("here", &format!("{}?{}", visit.path, kept_query(visit, &["said"]).encoded()));
    values.insert("sought", visit.query.get("q").unwrap_or_default());
    values.insert("once", &format!("{}.{}", desk.run, visit.edition));
    values.insert("edition", &visit.edition.to_string());
    values.insert("refusal", &refusal);
    values.insert("confirmation", &confirmation(visit));
    let status = refusal.map_or(StatusCode::OK, |refusal| refusal.status);
    (status, Html(desk.views.render(template, &values, language))).into_response()
}

fn table(visit: &Visit, mut listing: Listing, names_lead_to: &str) -> Table {
    let text = |row: &Vec<Cell>| {
        row.iter().map(|cell| cell.shown(visit.language)).collect::<Vec<_>>().join(" ")
    };
    listing.rows = visit.found(listing.rows, text);
    let tournament = visit.tournament_id().filter(|_| visit.is_chief());
    Table::new(&listing, visit.language, |target| page::link(tournament?, names_lead_to, target))
}

fn kept_query(visit: &Visit, dropped: &[&str]) -> Fields {
    let mut query = visit.query.clone();
    dropped.iter().for_each(|name| query.remove(name));
    query
}

fn confirmation(visit: &Visit) -> Option<serde_json::Value> {
    let told = visit.desk.confirmations.get(visit.query.get("said")?)?;
    let words =
        |messages: &[Message]| messages.iter().map(|one| visit.say(one)).collect::<Vec<_>>();
    Some(json!({
        "summary": visit.say(&told.summary),
        "notes": words(&told.notes),
        "warnings": words(&told.warnings),
        "change": told.change,
    }))
}

/// The organiser's name for it, else its file's.
pub fn event_name(event: &OpenEvent) -> String {
    let named = event.details().ok().and_then(|details| details.name);
    named.unwrap_or_else(|| event.path().file_stem().unwrap_or_default().to_string_lossy().into())
}

fn event_tabs(visit: &Visit) -> Vec<Tab> {
    let all = [
        ("/", msg!("desk-tab-home")),
        ("/people", msg!("desk-tab-people")),
        ("/awards", msg!("desk-tab-awards")),
        ("/print", msg!("desk-print")),
        ("/hall", msg!("desk-tab-hall")),
        ("/event", msg!("desk-tab-event")),
        ("/log", msg!("desk-tab-log")),
    ];
    let is_archive = visit.event().and_then(|event| event.ask(&IsArchive)).unwrap_or(false);
    let of_archive =
        [("/archive", msg!("desk-archive")), ("/ratings", msg!("desk-archive-ratings"))];
    let all = of_archive.into_iter().filter(|_| is_archive).chain(all);
    let open = all.into_iter().filter(|(href, _)| visit.is_chief() || ["/", "/log"].contains(href));
    open.map(|(href, text)| tab(visit, href.to_owned(), &text)).collect()
}

fn tabs(visit: &Visit, tournament: &Tournament) -> Vec<Tab> {
    let is_chief = visit.is_chief();
    let all = [
        ("teams", msg!("title-team-list"), is_chief && tournament.is_of_teams()),
        ("players", msg!("desk-tab-players"), is_chief),
        ("check-in", msg!("desk-tab-check-in"), true),
        ("pairings", msg!("desk-tab-pairings"), is_chief),
        ("lineups", msg!("desk-tab-lineups"), tournament.is_of_teams()),
        ("results", msg!("desk-tab-results"), true),
        ("standings", msg!("desk-tab-standings"), is_chief),
        ("print", msg!("desk-print"), is_chief),
        ("closing", msg!("desk-tab-closing"), is_chief),
        ("settings", msg!("desk-tab-settings"), is_chief),
    ];
    let open = all.into_iter().filter(|&(.., is_open)| is_open);
    open.map(|(name, text, _)| tab(visit, page::address(tournament.id, name), &text)).collect()
}

/// A page below a tab's address belongs to that tab, a board's page to the results, and the bracket
/// to the pairings.
fn tab(visit: &Visit, href: String, text: &Message) -> Tab {
    let path = visit.path.replacen("/rounds/", "/results/", 1).replacen("/bracket", "/pairings", 1);
    let is_current =
        path.strip_prefix(&href).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    Tab { text: visit.say(text), href, is_current }
}
