//! Writing a tournament as TRF-2026.

mod heading;
mod losses;
mod players;
mod rulings;

use super::line::{Columns, MAX_PLAYERS};
use crate::error::Result;
use crate::text::{Message, msg};
use crate::tournament::{EventDetails, Points, Tournament};

/// The text of a TRF file.
#[derive(Debug)]
pub struct Written {
    pub text: String,
    /// What the tournament holds and the file cannot say.
    pub warnings: Vec<Message>,
}

/// The pairing numbers are the players' places in the start list.
pub fn write(tournament: &Tournament, details: &EventDetails) -> Result<Written> {
    if tournament.entries.len() > MAX_PLAYERS {
        return Err(msg!("trf-too-many-players", limit = MAX_PLAYERS).into());
    }
    let mut lines = heading::lines(tournament, details)?;
    lines.extend(players::lines(tournament)?);
    lines.extend(rulings::lines(tournament)?);
    // The standard asks for CR, and most programs look for LF.
    let text = lines.iter().flat_map(|line| [line.text.trim_end(), "\r\n"]).collect();
    Ok(Written { text, warnings: losses::warnings(tournament) })
}

/// A line that is filled from left to right.
#[derive(Debug)]
struct Record {
    text: String,
    width: usize,
}

impl Record {
    fn new(code: &str) -> Self {
        Self { text: code.into(), width: code.len() }
    }

    /// A record that is its code and one value.
    fn of(code: &str, value: impl ToString) -> Self {
        Self::new(code).left(Columns(5, usize::MAX), &value.to_string())
    }

    /// Text, which is cut if its columns are too few.
    fn left(mut self, Columns(first, last): Columns, value: &str) -> Self {
        self.text.extend((self.width + 1..first).map(|_| ' '));
        self.width = first - 1;
        for c in value.chars().take(last - self.width) {
            self.text.push(if c.is_control() { ' ' } else { c });
            self.width += 1;
        }
        self
    }

    fn right(self, columns: Columns, value: impl ToString) -> Self {
        let value = value.to_string();
        let padding = columns.width().saturating_sub(value.chars().count());
        self.left(Columns(columns.0 + padding, columns.1), &value)
    }

    /// Pairing numbers, from this column on.
    fn players(self, column: usize, numbers: impl IntoIterator<Item = usize>) -> Self {
        let columns = (column..).step_by(5).map(|first| Columns(first, first + 3));
        columns.zip(numbers).fold(self, |record, (columns, number)| record.right(columns, number))
    }
}

/// Points in four columns, with a decimal if there is room for one.
fn four_columns(points: Points) -> Option<String> {
    let exact = points.to_string();
    let usual = if exact.contains('.') { exact.clone() } else { format!("{exact}.0") };
    [usual, exact.replace("-0.", "-.")].into_iter().find(|text| text.len() <= 4)
}

/// What one round is worth.
fn round_points(points: Points) -> Result<String> {
    let text = four_columns(points).filter(|_| super::line::suits_one_round(points));
    text.ok_or_else(|| msg!("trf-points-unwritable", points = points).into())
}
