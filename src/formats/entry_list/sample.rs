//! What a column's first values show it to hold.

use std::ops::RangeInclusive;

use super::dates::{self, DateOrder};
use super::field::Field;
use super::grid::Row;
use super::spelling::{self, says_none, whole_number};
use super::{labels, values};
use crate::text::fold;
use crate::tournament::{Person, PersonId};

const VALUES: usize = 40;
/// How far down values are looked for.
const ROWS: usize = 2_000;
const RATINGS: RangeInclusive<u32> = 400..=3200;
/// FIDE's titles and the ranks of the former Soviet lands, folded.
const TITLES: &str = "gm im fm cm nm wgm wim wfm wcm agm aim afm acm ms cms \
    мг мм мф кмс мс мсмк змс сш сшу схк хдсш есш";

/// Some values of a column, without those that only say that there is none.
pub struct Sample<'a>(Vec<&'a str>);

impl<'a> Sample<'a> {
    pub fn of(rows: &[Row<'a>], column: u32) -> Self {
        let rows = rows.iter().take(ROWS).filter(|row| !row.is_ruling());
        let cells = rows.map(|row| row.get(column)).filter(|cell| {
            !cell.is_empty()
                && *cell != "0"
                && (cell.len() > spelling::LONGEST_BYTES
                    || !(spelling::is_unshown(cell) || spelling::is_ditto(cell) || says_none(cell)))
        });
        Self(cells.take(VALUES).collect())
    }

    pub fn first(&self) -> Option<&'a str> {
        self.0.first().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether at least half of the values read as the field.
    pub fn suits(&self, field: Field) -> bool {
        let mut person = Person::named(PersonId(0), "");
        let mut reads = |cell: &str| match field {
            Field::Born => dates::listed(cell, DateOrder::DayFirst).is_ok(),
            _ => field.set(&mut person, cell).is_ok(),
        };
        field.is_name() || 2 * self.0.iter().filter(|cell| reads(cell)).count() >= self.0.len()
    }

    /// Whether any value says what a column of speeds, groups or roles is read for.
    pub fn tells_of(&self, field: Field) -> bool {
        self.0.iter().any(|cell| match field {
            Field::Speeds => values::speeds(cell).is_ok_and(|speeds| speeds.is_some()),
            Field::Group => labels::sex_in(cell).is_some(),
            _ => labels::plays(cell).is_some(),
        })
    }

    pub fn holds_ratings(&self) -> bool {
        // Several equal sums are a fee.
        let is_one_sum = self.0.len() > 2 && self.0.iter().all(|cell| *cell == self.0[0]);
        !is_one_sum
            && self.mostly(|cell| whole_number(cell).is_some_and(|it| RATINGS.contains(&it)))
    }

    pub fn holds_years(&self) -> bool {
        let is_year =
            |cell: &str| cell.len() >= 4 && values::born(cell).and_then(values::past).is_ok();
        !self.is_empty()
            && self.0.iter().all(|cell| is_year(cell) && whole_number(cell) < Some(2100))
    }

    pub fn holds_ticks(&self) -> bool {
        self.mostly(|cell| values::tick(cell).is_ok())
    }

    /// The field that the values show with no help from a heading.
    pub fn evident_field(&self) -> Option<Field> {
        let roles = self.holds_roles().then_some(Field::Role);
        roles
            .or(self.holds_sexes().then_some(Field::Sex))
            .or(self.holds_titles().then_some(Field::Title))
    }

    fn holds_roles(&self) -> bool {
        let is_role = |cell: &str| labels::evident(cell).is_some() && labels::plays(cell).is_some();
        self.mostly(is_role) && self.0.iter().any(|cell| labels::plays(cell) == Some(true))
    }

    /// Of single letters only the commonest count, since `A` and `B` are more often groups.
    fn holds_sexes(&self) -> bool {
        let is_plain = |cell: &str| cell.chars().count() > 2 || "мжМЖmfMF".contains(cell);
        self.mostly(is_plain)
            && self.0.iter().all(|cell| cell.len() < 30 && values::sex(cell).is_ok())
    }

    fn holds_titles(&self) -> bool {
        self.mostly(|cell| TITLES.split(' ').any(|title| title == fold::folded(cell)))
    }

    fn mostly(&self, fits: impl Fn(&str) -> bool) -> bool {
        2 * self.0.iter().filter(|cell| cell.len() < 100 && fits(cell)).count() > self.0.len()
    }
}
