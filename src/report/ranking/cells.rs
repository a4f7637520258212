//! The cells and columns that several ranking reports share.

use crate::game::Side;
use crate::report::{Cell, Column, Decimal};
use crate::standings::Value;
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::ranking::Affiliation;
use crate::tournament::{Entry, Outcome, Person, Points, Tournament};

/// A product of two numbers of points has no more decimals than this.
const DECIMALS: u32 = 4;

impl From<Value> for Cell {
    fn from(value: Value) -> Self {
        Decimal::new(value.units(DECIMALS), DECIMALS).into()
    }
}

pub fn place_column() -> Column {
    Column::number("place", msg!("column-place"))
}

/// A place that is shared shows as the range of places that it covers.
pub fn place(place: usize, sharing: usize) -> Cell {
    match sharing {
        0 | 1 => place.into(),
        _ => Cell::from(place).labelled(format!("{place}–{}", place + sharing - 1)),
    }
}

/// Each line of a table that is in order of place, with its place as a cell.
pub fn placed<T>(lines: &[T], place_of: fn(&T) -> usize) -> impl Iterator<Item = (Cell, &T)> {
    let ties = lines.chunk_by(move |a, b| place_of(a) == place_of(b));
    ties.flat_map(move |tie| tie.iter().map(move |line| (place(place_of(line), tie.len()), line)))
}

pub fn player_columns() -> [Column; 2] {
    [Column::number("number", msg!("column-number")), Column::text("name", msg!("column-name"))]
}

pub fn player(entry: &Entry) -> [Cell; 2] {
    [entry.number.into(), Cell::player(entry)]
}

pub fn affiliation_heading(by: Affiliation) -> Message {
    match by {
        Affiliation::Club => msg!("column-club"),
        Affiliation::Region => msg!("column-region"),
    }
}

/// What a tournament's players stand for: their teams, else clubs if anybody has one.
pub fn main_affiliation(tournament: &Tournament) -> Affiliation {
    let has_clubs = || tournament.entries.iter().any(|entry| entry.person.club.is_some());
    let unset = || if has_clubs() { Affiliation::Club } else { Affiliation::Region };
    tournament.settings.ranking.teams.by.unwrap_or_else(unset)
}

/// People see one affiliation, to keep the table narrow, and programs get both.
pub fn affiliation_columns(shown: Affiliation) -> [Column; 3] {
    let column = Column::text(shown.code(), affiliation_heading(shown)).for_people().optional();
    [column, Column::for_programs("club"), Column::for_programs("region")]
}

pub fn affiliations(person: &Person, shown: Affiliation) -> [Cell; 3] {
    [shown.of(person), person.club.as_deref(), person.region.as_deref()].map(Cell::from)
}

/// What a round gave, as a wall list writes it: the points, or the sign of a forfeit.
pub fn score_symbol(tournament: &Tournament, outcome: Outcome) -> String {
    match (outcome, tournament.settings.points.of(outcome)) {
        (Outcome::Forfeit { won: true, .. }, _) => "+".into(),
        (Outcome::Forfeit { won: false, .. }, _) => "−".into(),
        (Outcome::Pending { .. }, _) => "…".into(),
        (_, Points::HALF) => "½".into(),
        (_, points) => points.to_string(),
    }
}

pub fn side(side: Side) -> Cell {
    match side {
        Side::White => Cell::coded(side, msg!("column-white")),
        Side::Black => Cell::coded(side, msg!("column-black")),
    }
}
