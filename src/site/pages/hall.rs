//! The screen in the hall: each tournament's pairings by name, and its standings.

use serde::Serialize;
use tera::Context;

use super::frame::{File, script};
use super::press::Press;
use super::section::Section;
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Column, Listing, ranking};
use crate::site::seating::{Absence, has_begun};
use crate::site::{HALL_PAGE, columns, tables};
use crate::text::msg;
use crate::tournament::{Outcome, Round, Score};

#[derive(Serialize)]
struct Panel<'s> {
    /// Names the tournament in the screen's address.
    folder: &'s str,
    /// `players`, `pairings` or `standings`.
    kind: &'static str,
    /// When the next games begin, by the hall's clock.
    start: Option<String>,
    table: Table,
}

/// The page, and its tables again as a script, which an open page keeps reading.
pub fn screen(press: &Press, sections: &[Section<'_>]) -> Result<Vec<File>> {
    let mut page = Context::new();
    page.insert("panels", &sections.iter().flat_map(panels).collect::<Vec<_>>());
    page.insert("message", &press.details.message);
    let panels = press.templates.render("site/hall-panels.html", &page)?;
    page.insert("panels", &panels);
    Ok(vec![
        (HALL_PAGE.to_owned(), press.templates.render("site/hall.html", &page)?.into_bytes()),
        script("hall-data.js", "toguzHall", &panels),
    ])
}

/// The pairings while a round has games to play, and the standings unless it is just starting.
fn panels<'s>(section: &'s Section<'_>) -> Vec<Panel<'s>> {
    let tournament = section.tournament;
    let panel = |kind, listing: Listing, next: Round| {
        let mut table = section.table_with_namesakes(&listing);
        table.rows.iter_mut().flatten().for_each(|field| field.href = None);
        let start = tournament.settings.timetable.get(&next);
        let start = start.map(|start| start.format("%Y-%m-%dT%H:%M").to_string());
        Panel { folder: section.folder().trim_end_matches('/'), kind, start, table }
    };
    let current = section.seating.round.and_then(|round| Some((round, tournament.round(round)?)));
    let Some((round, paired)) = current else {
        let mut entrants = tables::start_list(tournament);
        columns::narrow(&mut entrants, |column| ["number", "name"].contains(&&*column.key));
        return vec![panel("players", entrants, Round::FIRST)];
    };
    let is_on = paired.missing_results().next().is_some();
    let next = if is_on { round } else { round.next() };
    let pairings = is_on.then(|| panel("pairings", pairings(section, round), next));
    let standings =
        (!is_on || has_begun(paired)).then(|| panel("standings", standings(section), next));
    pairings.into_iter().chain(standings).collect()
}

/// Only what can be read from the back of the hall.
fn pairings(section: &Section<'_>, round: Round) -> Listing {
    let seating = &section.seating;
    let mut listing = tables::roll_call(seating, round);
    listing.rows.retain(|row| {
        let entry = columns::player_of(row).map(|id| seating.entry(id));
        entry.is_none_or(|entry| seating.absence(entry, round) != Absence::KnockedOut)
    });
    columns::narrow(&mut listing, |column| {
        ["name", "board", "colour", "opponent"].contains(&&*column.key)
    });
    let column = Column::text("result", msg!("column-result")).optional();
    columns::insert_after(&mut listing, "opponent", column, |entry| {
        own_score(seating.card(entry)[round.index()]).into()
    });
    listing
}

fn own_score(outcome: Outcome) -> Option<&'static str> {
    Some(match outcome {
        Outcome::Game { score: Score::Win, .. } => "1",
        Outcome::Game { score: Score::Draw, .. } => "½",
        Outcome::Game { score: Score::Loss, .. } => "0",
        Outcome::Forfeit { won: true, .. } => "+",
        Outcome::Forfeit { won: false, .. } => "−",
        Outcome::Pending { .. } | Outcome::Bye(_) | Outcome::Absent => return None,
    })
}

fn standings(section: &Section<'_>) -> Listing {
    let mut listing = ranking::standings(&section.standings);
    let first_tiebreak = listing.columns.iter().find(|column| column.object.is_some()).cloned();
    columns::narrow(&mut listing, |column| {
        ["place", "name", "team", "points"].contains(&&*column.key)
            || Some(column) == first_tiebreak.as_ref()
    });
    listing
}
