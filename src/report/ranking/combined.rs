//! The combined standings of several tournaments.

use super::{cells, notes};
use crate::report::{Cell, Column, Listing};
use crate::standings::Standings;
use crate::standings::combined::{Combination, Combined, combine, counts};
use crate::text::{Message, msg};
use crate::tournament::settings::ranking::{Affiliation, Measure};

pub fn combined(all: &[Standings], combination: Combination) -> Listing {
    let shown =
        all.first().map_or(Affiliation::Club, |first| cells::main_affiliation(first.tournament()));
    let mut columns = vec![cells::place_column(), Column::text("name", msg!("column-name"))];
    columns.extend(cells::affiliation_columns(shown));
    columns.extend(all.iter().map(|standings| {
        let name = &standings.tournament().name;
        Column::number(name.clone(), Message::verbatim(name)).within("results")
    }));
    columns.push(Column::number("points", msg!("column-points")));
    columns.push(Column::number("places", msg!("column-sum-of-places")));
    let mut listing = Listing::new(msg!("title-combined"), columns);
    for (place, line) in cells::placed(&combine(all, combination.clone()), |line| line.place) {
        let mut row = vec![place, line.person.name.as_str().into()];
        row.extend(cells::affiliations(line.person, shown));
        row.extend(results(line, all.len(), combination.by));
        row.extend([line.points.into(), line.places.into()]);
        listing.push(row);
    }
    listing.notes = notes::sources(all);
    listing.notes.push(match combination.by {
        Measure::Points => msg!("combined-by-points"),
        Measure::Places => msg!("combined-by-places"),
    });
    listing.notes.extend(combination.best.map(|best| msg!("combined-best", count = best.get())));
    if !combination.place_points.is_empty() {
        let scale: Vec<_> = combination.place_points.iter().map(ToString::to_string).collect();
        listing.notes.push(msg!("combined-place-points", points = scale.join(" · ")));
    }
    listing.notes.extend(not_counted(all));
    listing
}

pub(super) fn not_counted(all: &[Standings]) -> Option<Message> {
    let idle = all.iter().filter(|one| !counts(one)).map(|one| one.tournament().name.as_str());
    let idle: Vec<_> = idle.collect();
    (!idle.is_empty()).then(|| msg!("combined-not-counted", tournaments = idle))
}

/// One cell for each tournament. A result that does not count stands in brackets.
fn results(line: &Combined, tournaments: usize, by: Measure) -> Vec<Cell> {
    let mut cells = vec![Cell::Empty; tournaments];
    for (placings, counts) in [(&line.counted, true), (&line.dropped, false)] {
        for placing in placings {
            let (cell, text) = match by {
                Measure::Points => (Cell::from(placing.points), placing.points.to_string()),
                Measure::Places => (Cell::from(placing.place), placing.place.to_string()),
            };
            cells[placing.tournament] =
                if counts { cell } else { cell.labelled(format!("({text})")) };
        }
    }
    cells
}
