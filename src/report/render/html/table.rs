//! A listing in the shape that the `table` component draws.

use serde::Serialize;

use crate::report::{Align, Cell, Column, Listing, Target};
use crate::text::Language;

/// What describes a player but does not rank them. A narrow screen may leave these out.
const ASIDES: [&str; 8] =
    ["number", "rating", "title", "club", "region", "federation", "born", "sex"];

/// A listing in words.
#[derive(Debug, Clone, Serialize)]
pub struct Table {
    pub title: String,
    pub tournament: Option<String>,
    pub notes: Vec<String>,
    pub columns: Vec<Field>,
    pub rows: Vec<Vec<Field>>,
}

/// A cell or a column's heading.
#[derive(Debug, Clone, Serialize)]
pub struct Field {
    pub text: String,
    /// The style sheet's name for it. A plain number, the commonest cell, has none.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub class: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub href: Option<String>,
}

impl Table {
    /// `address` gives the page of a link's target, if there is one.
    pub fn new(
        listing: &Listing,
        language: Language,
        address: impl Fn(Target) -> Option<String>,
    ) -> Self {
        let shown = listing.columns_for_people();
        let heading = |&(_, column): &(usize, &Column)| Field {
            text: language.say(&column.heading),
            class: class_of(column),
            href: None,
        };
        let columns: Vec<Field> = shown.iter().map(heading).collect();
        let row = |cells: &Vec<Cell>| {
            let field = |(&(index, _), column): (&(usize, &Column), &Field)| Field {
                text: cells[index].shown(language).into_owned(),
                class: column.class,
                href: target_of(&cells[index]).and_then(&address),
            };
            shown.iter().zip(&columns).map(field).collect()
        };
        Self {
            title: language.say(&listing.title),
            tournament: listing.tournament.clone(),
            notes: listing.notes.iter().map(|note| language.say(note)).collect(),
            rows: listing.rows.iter().map(row).collect(),
            columns,
        }
    }

    pub fn unlinked(listing: &Listing, language: Language) -> Self {
        Self::new(listing, language, |_| None)
    }
}

fn target_of(cell: &Cell) -> Option<Target> {
    match cell {
        Cell::Linked(_, target) => Some(*target),
        Cell::Labelled { value, label } => target_of(label).or_else(|| target_of(value)),
        _ => None,
    }
}

fn class_of(column: &Column) -> &'static str {
    let fact = column.key.trim_start_matches("white_").trim_start_matches("black_");
    let fact = fact.trim_start_matches("opponent_");
    let is_aside = ASIDES.contains(&fact) || (fact == "points" && fact != column.key);
    match (&*column.key, column.align) {
        (_, Align::Right) if is_aside => "aside",
        _ if is_aside => "aside text",
        ("name", _) => "name",
        ("white" | "black" | "opponent", _) => "player",
        ("place" | "board", _) => "rank",
        ("points" | "total", _) => "points",
        ("result", _) => "result",
        (_, Align::Left) => "text",
        (_, Align::Centre) => "mid",
        (_, Align::Right) => "",
    }
}
