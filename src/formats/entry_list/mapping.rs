//! The arbiter's word on what a column holds.

use super::grid::Row;
use super::headings::{self, Field};
use crate::text::Coded;

/// One `FIELD=COLUMN` of `--map`.
#[derive(Debug, Clone, PartialEq)]
pub struct Mapping {
    pub field: Field,
    pub source: Source,
}

/// Where a field is to be read.
#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    /// Counted from 0.
    Column(u32),
    Heading(String),
    Nowhere,
}

impl Mapping {
    /// Reads `rating=D`, `rating=4`, `rating=Rapid Elo` or `rating=none`, either way round.
    pub fn parse(text: &str) -> Option<Self> {
        let of = |field: &str, source| {
            Some(Self { field: Field::from_code(field.trim())?, source: Source::parse(source)? })
        };
        let (left, right) = text.split_once('=')?;
        of(left, right).or_else(|| of(right, left))
    }
}

impl Source {
    fn parse(text: &str) -> Option<Self> {
        let letter = |byte: u8| u32::from(byte - b'A');
        Some(match text.trim().as_bytes() {
            [] => return None,
            b"none" => Self::Nowhere,
            [only] if only.is_ascii_alphabetic() => Self::Column(letter(only.to_ascii_uppercase())),
            &[first @ b'A'..=b'Z', second @ b'A'..=b'Z'] => {
                Self::Column((letter(first) + 1) * 26 + letter(second))
            }
            _ => match text.trim().parse::<u16>() {
                Ok(number) => Self::Column(number.checked_sub(1)?.into()),
                Err(_) => Self::Heading(text.trim().into()),
            },
        })
    }

    /// The column meant, if this row is the header.
    pub fn column_in(&self, header: Row<'_>) -> Option<u32> {
        match self {
            Self::Column(column) => Some(*column),
            Self::Heading(heading) => {
                let wanted = headings::key(heading);
                header
                    .cells()
                    .find(|(_, cell)| headings::key(cell) == wanted)
                    .map(|(column, _)| column)
            }
            Self::Nowhere => None,
        }
    }
}
