//! The arbiter's word on what a column holds.

use super::field::Field;

/// The column from which a field is to be read.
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
            Some(Self { field: Field::named(field)?, source: Source::parse(source)? })
        };
        let (left, right) = text.split_once('=')?;
        of(left, right).or_else(|| of(right, left))
    }

    /// Whether it takes the place of an earlier one, by naming the same field or the same column.
    pub fn overrides(&self, earlier: &Self) -> bool {
        self.field == earlier.field
            || (self.source == earlier.source && self.source != Source::Nowhere)
    }

    pub(super) fn is_by_letter(&self) -> bool {
        matches!(self.source, Source::Column(_))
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
}
