//! The start numbers that lots or an earlier tournament gave.

use crate::report::{Cell, Column, Listing};
use crate::text::msg;
use crate::tournament::Tournament;

pub fn seeds(tournament: &Tournament) -> Listing {
    let columns = vec![
        Column::number("number", msg!("column-number")),
        Column::text("name", msg!("column-name")),
    ];
    let mut listing = Listing::new(msg!("title-start-numbers"), columns).of(&tournament.name);
    for entry in tournament.competitors() {
        listing.push(vec![entry.number.into(), Cell::entrant(entry)]);
    }
    listing
}
