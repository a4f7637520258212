//! How a player or a team stands, and how they came there: what both their pages show.

use tera::Context;

use super::chart::chart;
use super::section::Section;
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Cell, ranking};
use crate::site::columns;
use crate::text::{Message, msg};
use crate::tournament::{Competitor, Round};

/// The place, with all whom it is shared with, and the points.
pub fn figures(section: &Section<'_>, who: Competitor) -> [(Message, Cell); 2] {
    let place = section.standings.row_of(who).map(|row| match row.sharing {
        0 | 1 => row.place.to_string(),
        sharing => format!("{}–{}", row.place, row.place + sharing - 1),
    });
    [
        (msg!("column-place"), place.into()),
        (ranking::score_heading(&section.standings.field), section.standings.points(who).into()),
    ]
}

pub fn insert_chart(
    page: &mut Context,
    section: &Section<'_>,
    who: Option<Competitor>,
) -> Result<()> {
    let rounds = section.played.into_iter().flat_map(Round::and_before);
    let places = rounds.zip(section.places()?).filter_map(|(round, all)| Some((round, all[who?]?)));
    page.insert("chart", &chart(&places.collect::<Vec<_>>()));
    Ok(())
}

/// The tie-breaks term by term, and the step that parts them from a neighbour on the same points.
pub fn working(section: &Section<'_>, who: Competitor) -> Option<Table> {
    let standings = &section.standings;
    let round = section.played.filter(|_| !standings.tiebreaks().is_empty())?;
    let mut listing = ranking::working(standings, who);
    listing.title = msg!("site-tiebreaks-after", round = round);
    // A count of the missing results would rewrite every player's page with each of them.
    for note in listing.notes.iter_mut().filter(|note| note.id == "standings-provisional") {
        *note = msg!("site-provisional");
    }
    if let Some(own) = standings.row_of(who) {
        let rows = standings.rows();
        let around = [own.place.checked_sub(2), Some(own.place + own.sharing - 1)];
        let neighbours = around.into_iter().filter_map(|at| Some(rows.get(at?)?.competitor));
        let level = neighbours.filter(|&other| standings.points(other) == standings.points(who));
        listing.notes.splice(..0, level.map(|other| ranking::verdict(standings, who, other)));
    }
    columns::narrow(&mut listing, |column| !["opponent_number", "colour"].contains(&&*column.key));
    Some(section.table(&listing))
}
