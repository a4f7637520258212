//! The screen in the hall: each tournament's pairings by name, and its standings.

use serde::Serialize;
use tera::Context;

use super::frame::File;
use super::press::Press;
use super::section::Section;
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Column, Listing, ranking};
use crate::site::event::{current_round, latest_played};
use crate::site::{HALL_PAGE, columns, tables};
use crate::text::msg;
use crate::tournament::Round;

#[derive(Serialize)]
struct Panel<'s> {
    /// Names the tournament in the screen's address.
    folder: &'s str,
    table: Table,
}

/// The page, and its tables again as a script, which an open page keeps reading.
pub fn screen(press: &Press, sections: &[Section<'_>]) -> Result<Vec<File>> {
    let panels = sections.iter().flat_map(|section| {
        let folder = section.frame.folder.trim_end_matches('/');
        let panel =
            move |listing| Panel { folder, table: Table::unlinked(&listing, press.language) };
        listings(section).into_iter().map(panel)
    });
    let mut page = Context::new();
    page.insert("panels", &panels.collect::<Vec<_>>());
    let panels = press.templates.render("site/hall-panels.html", &page)?;
    page.insert("panels", &panels);
    Ok(vec![
        (HALL_PAGE.to_owned(), press.templates.render("site/hall.html", &page)?.into_bytes()),
        super::search::script("hall-data.js", "toguzHall", &panels),
    ])
}

/// Only what can be read from the back of the hall.
fn listings(section: &Section<'_>) -> Vec<Listing> {
    let tournament = section.tournament;
    let Some(round) = current_round(tournament) else {
        let mut entrants = tables::start_list(tournament);
        columns::narrow(&mut entrants, |column| ["number", "name", "club"].contains(&&*column.key));
        return vec![entrants];
    };
    let pairings = (!tournament.is_finished()).then(|| pairings(section, round));
    pairings.into_iter().chain(latest_played(tournament).map(|_| standings(section))).collect()
}

fn pairings(section: &Section<'_>, round: Round) -> Listing {
    let mut listing = tables::wall_list(section.tournament, round);
    let column = Column::text("result", msg!("column-result")).optional();
    columns::insert_after(&mut listing, "opponent", column, |entry| {
        section.board_of(round, entry).and_then(|board| board.result).into()
    });
    listing
}

fn standings(section: &Section<'_>) -> Listing {
    let mut listing = ranking::standings(&section.standings);
    let first_tiebreak = listing.columns.iter().find(|column| column.object.is_some()).cloned();
    columns::narrow(&mut listing, |column| {
        ["place", "name", "points"].contains(&&*column.key)
            || Some(column) == first_tiebreak.as_ref()
    });
    listing
}
