//! A listing in the shape that the `table` component draws.

use serde::Serialize;

use crate::people::{Affiliation, Country};
use crate::report::{Align, Cell, Column, Listing, Target};
use crate::text::Language;

/// The keys of columns that describe a player or explain a figure. A narrow screen leaves them out.
const ASIDES: &str = "number rating title club region federation born sex category overall \
    games score expected opponents performance results";

/// A listing in words.
#[derive(Debug, Clone, Serialize)]
pub struct Table {
    pub title: String,
    pub tournament: Option<String>,
    pub notes: Vec<String>,
    pub columns: Vec<Field>,
    pub rows: Vec<Vec<Field>>,
    /// Each column's key in JSON.
    pub keys: Vec<String>,
    /// About how wide it is, in ems, by which a printout chooses its type and its way up.
    pub ems: usize,
}

/// A cell or a column's heading.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Field {
    pub text: String,
    /// The style sheet's name for it. A plain number, the commonest cell, has none.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub class: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub href: Option<String>,
    /// Stands after the text in small type, such as what tells two namesakes apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// Several links, which stand in place of the text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Field>,
}

impl Table {
    /// `address` gives the page of a link's target, if there is one.
    pub fn new(
        listing: &Listing,
        language: Language,
        address: impl Fn(Target) -> Option<String>,
    ) -> Self {
        let shown = listing.columns_for_people();
        let has_name = shown.iter().any(|(_, column)| column.key == "name");
        let heading = |&(_, column): &(usize, &Column)| Field {
            text: language.say(&column.heading),
            // A row has one name, and the team of a player is an aside.
            class: if column.key == "team" && has_name { "aside text" } else { class_of(column) },
            ..Field::default()
        };
        let columns: Vec<Field> = shown.iter().map(heading).collect();
        let row = |cells: &Vec<Cell>| {
            let field = |(&(index, column), heading): (&(usize, &Column), &Field)| Field {
                text: cells[index]
                    .written(language, column.align != Align::Left || column.key == "players"),
                class: heading.class,
                href: cells[index].target().and_then(&address),
                ..Field::default()
            };
            shown.iter().zip(&columns).map(field).collect()
        };
        let mut rows: Vec<Vec<Field>> = listing.rows.iter().map(row).collect();
        let of_countries = Affiliation::Federation.name();
        if let Some(at) = shown.iter().position(|(_, column)| column.heading == of_countries) {
            for Field { text, .. } in rows.iter_mut().map(|row| &mut row[at]) {
                if let Some(country) = Country::find(text) {
                    *text = country.name(language).into();
                }
            }
        }
        Self {
            ems: ems(&columns, &rows),
            title: language.write(&listing.title),
            tournament: listing.tournament.clone(),
            notes: listing.notes.iter().map(|note| language.write(note)).collect(),
            rows,
            columns,
            keys: shown.iter().map(|(_, column)| column.key.to_string()).collect(),
        }
    }

    pub fn unlinked(listing: &Listing, language: Language) -> Self {
        Self::new(listing, language, |_| None)
    }

    /// Makes one column the table's figure, and others asides that a narrow screen leaves out.
    pub fn stress(&mut self, figure: &str, asides: &[&str]) {
        let asides = asides.iter().map(|&key| (key, "aside"));
        for (key, class) in asides.chain([(figure, "points")]) {
            self.column_mut(key).for_each(|cell| cell.class = class);
            if let Some(at) = self.keys.iter().position(|known| known == key) {
                self.columns[at].class = class;
            }
        }
    }

    /// The cells of the column with this key, if people see it.
    pub fn column_mut(&mut self, key: &str) -> impl Iterator<Item = &mut Field> {
        let index = self.keys.iter().position(|known| known == key);
        self.rows.iter_mut().filter_map(move |row| row.get_mut(index?))
    }
}

impl Cell {
    /// What a page shows. A text may be a name, so it is changed only if it `has_figures`.
    pub fn written(&self, language: Language, has_figures: bool) -> String {
        let text = match self.label() {
            Self::Words(message) => language.write(message).into(),
            label => label.shown(language),
        };
        match has_figures || matches!(self.label(), Self::Number(_)) {
            true => language.figures(&text).into_owned(),
            false => text.into_owned(),
        }
    }

    /// The page that the cell links to.
    pub fn target(&self) -> Option<Target> {
        match self {
            Self::Linked(_, target) => Some(*target),
            Self::Labelled { value, label } => label.target().or_else(|| value.target()),
            _ => None,
        }
    }
}

/// A character is three fifths of an em, and a cell's padding is one. Headings and long texts wrap.
fn ems(columns: &[Field], rows: &[Vec<Field>]) -> usize {
    let characters = |(index, column): (usize, &Field)| {
        let longest = rows.iter().map(|row| row[index].text.chars().count()).max().unwrap_or(0);
        let wrapped = match column.class {
            "name" | "player" | "text" => longest.min(28),
            "aside text" => longest.min(14),
            _ => longest,
        };
        column.text.split(' ').map(|word| word.chars().count()).fold(wrapped, usize::max)
    };
    columns.iter().enumerate().map(characters).sum::<usize>() * 3 / 5 + columns.len()
}

fn class_of(column: &Column) -> &'static str {
    let fact = column.key.trim_start_matches("white_").trim_start_matches("black_");
    let fact = fact.trim_start_matches("opponent_");
    let is_listed = ASIDES.split(' ').any(|aside| aside == column.object.unwrap_or(fact));
    let is_aside = is_listed || (fact == "points" && fact != column.key);
    match (&*column.key, column.align) {
        ("number", Align::Right) => "aside number",
        ("born", Align::Left) => "aside text date",
        (_, Align::Right) if is_aside => "aside",
        _ if is_aside => "aside text",
        ("name" | "team", _) => "name",
        ("white" | "black" | "opponent", _) => "player",
        ("place" | "board" | "round", _) => "rank",
        ("points" | "total" | "change", _) => "points",
        ("result", _) => "result",
        (_, Align::Left) => "text",
        (_, Align::Centre) => "mid",
        (_, Align::Right) => "",
    }
}
