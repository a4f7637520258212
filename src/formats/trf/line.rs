//! One line of a file, read by its columns.

use unicode_normalization::char::is_combining_mark;

use super::fault::{Fault, Place, Placed};
use crate::text::{msg, printable};
use crate::tournament::{Points, Round, limits};

/// The first and the last column of a field, counted from 1.
#[derive(Debug, Clone, Copy)]
pub struct Columns(pub usize, pub usize);

impl Columns {
    pub fn width(self) -> usize {
        self.1 + 1 - self.0
    }

    pub fn holds(self, text: &str) -> bool {
        text.chars().count() <= self.width()
    }
}

/// A pairing number has four columns.
pub const MAX_PLAYERS: usize = 9_999;

/// Characters of a wrong value that a message repeats.
const SHOWN: usize = 40;

/// The lines of a text with their numbers, whether they end in CR, LF or both.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces =
        text.split('\n').map(|line| line.trim_end_matches('\r')).flat_map(|line| line.split('\r'));
    // DOS ends a file with Ctrl-Z.
    (1..).zip(pieces.map(|line| line.trim_end_matches('\u{1a}').trim_ascii_end()))
}

#[derive(Debug)]
pub struct Line<'a> {
    pub number: usize,
    text: &'a str,
    /// Where each column begins. Empty if a column is a byte.
    offsets: Vec<u32>,
}

impl<'a> Line<'a> {
    pub fn by_characters(number: usize, text: &'a str) -> Self {
        Self::by_those(number, text, |_| true)
    }

    /// An accent that is stored apart from its letter takes no column.
    pub fn by_letters(number: usize, text: &'a str) -> Self {
        Self::by_those(number, text, |c| !is_combining_mark(c))
    }

    fn by_those(number: usize, text: &'a str, takes_a_column: fn(char) -> bool) -> Self {
        let mut line = Self::by_bytes(number, text);
        if !text.is_ascii() {
            let columns = text.char_indices().filter(|&(_, c)| takes_a_column(c));
            line.offsets.extend(columns.map(|(offset, _)| offset as u32));
        }
        line
    }

    pub fn by_bytes(number: usize, text: &'a str) -> Self {
        Self { number, text, offsets: Vec::new() }
    }

    /// The line by characters, unless it has a name that its writer has padded by bytes.
    pub fn padded_for(&self, name: Columns, fits: impl Fn(&Self) -> bool) -> Self {
        let by_bytes = Self::by_bytes(self.number, self.text);
        let is_by_bytes = !self.raw(name).is_ascii() && !fits(self) && fits(&by_bytes);
        if is_by_bytes { by_bytes } else { Self::by_characters(self.number, self.text) }
    }

    pub fn width(&self) -> usize {
        if self.offsets.is_empty() { self.text.len() } else { self.offsets.len() }
    }

    pub fn place(&self, column: usize) -> Place {
        Place { line: self.number, column }
    }

    /// The field as it stands, shorter if the line ends within it.
    #[inline]
    pub fn raw(&self, Columns(first, last): Columns) -> &'a str {
        &self.text[self.offset(first - 1)..self.offset(last)]
    }

    /// The field without its padding.
    #[inline]
    pub fn text(&self, columns: Columns) -> &'a str {
        self.raw(columns).trim_ascii()
    }

    /// Everything after the record's code.
    pub fn value(&self) -> Field<'a> {
        Field { value: self.text(Columns(4, usize::MAX)), place: self.place(5) }
    }

    /// A field that blanks part from its neighbours. Without them it would be read cut short.
    pub fn field(&self, columns: Columns) -> Result<Field<'a>, Fault> {
        let Columns(first, last) = columns;
        for column in [first - 1, last + 1] {
            if !matches!(self.raw(Columns(column, column)), "" | " ") {
                let found = shown(self.text(Columns(first - 1, last + 1)));
                let problem = msg!("trf-out-of-columns", found = found, first = first, last = last);
                return Err(self.place(column).invalid(problem).hint(msg!("trf-columns-hint")));
            }
        }
        Ok(Field { value: self.text(columns), place: self.place(first) })
    }

    /// The words from this column on.
    pub fn words(&self, column: usize) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let mut place = self.place(column);
        let pieces = self.raw(Columns(column, usize::MAX)).split([' ', '\t']);
        let words = pieces.map(move |value| {
            let word = Field { value, place };
            place.column += value.chars().count() + 1;
            word
        });
        words.filter(|word| !word.is_blank())
    }

    #[inline]
    fn offset(&self, columns_before: usize) -> usize {
        if self.offsets.is_empty() {
            return self.text.floor_char_boundary(columns_before);
        }
        self.offsets.get(columns_before).map_or(self.text.len(), |&offset| offset as usize)
    }
}

/// The text of one value.
pub type Field<'a> = Placed<&'a str>;

impl Field<'_> {
    pub fn is_blank(self) -> bool {
        self.value.is_empty()
    }

    pub fn shown(self) -> String {
        shown(self.value)
    }

    pub fn holding<T>(self, value: T) -> Placed<T> {
        Placed { value, place: self.place }
    }

    /// A whole number. A blank field is 0, and a huge number is merely large.
    pub fn number(self) -> Result<usize, Fault> {
        digits(self.value.as_bytes())
            .ok_or_else(|| self.place.invalid(msg!("trf-not-a-number", found = self.shown())))
    }

    pub fn player(self) -> Result<Placed<u16>, Fault> {
        match self.number()? {
            0 => Err(self.place.invalid(msg!("trf-number-missing"))),
            number @ ..=MAX_PLAYERS => Ok(self.holding(number as u16)),
            _ => Err(self.place.too_large(msg!("trf-too-many-players", limit = MAX_PLAYERS))),
        }
    }

    /// A round, or `None` for a blank or 0.
    pub fn optional_round(self) -> Result<Option<Round>, Fault> {
        match u16::try_from(self.number()?) {
            Ok(0) => Ok(None),
            Ok(round @ ..=limits::ROUNDS) => Ok(Some(Round(round))),
            _ => Err(self.place.too_large(msg!("trf-too-many-rounds", limit = limits::ROUNDS))),
        }
    }

    pub fn round(self) -> Result<Round, Fault> {
        self.optional_round()?.ok_or_else(|| self.place.invalid(msg!("trf-round-missing")))
    }

    /// Any number of points.
    pub fn total(self) -> Result<Points, Fault> {
        // Every player line has one of these, so the usual form takes a short cut.
        if let [whole @ .., b'.', tenths @ b'0'..=b'9'] = self.value.as_bytes()
            && let Some(whole @ ..1000) = digits(whole)
        {
            return Ok(Points::from_hundredths(whole as i32 * 100 + i32::from(tenths - b'0') * 10));
        }
        Points::parse(self.value).ok_or_else(|| self.not_points())
    }

    /// Points for one round, perhaps below zero.
    pub fn signed_points(self) -> Result<Points, Fault> {
        let points = self.total()?;
        if suits_one_round(points) { Ok(points) } else { Err(self.not_points()) }
    }

    /// Points for one round.
    pub fn points(self) -> Result<Points, Fault> {
        let points = self.signed_points()?;
        if points >= Points::ZERO { Ok(points) } else { Err(self.not_points()) }
    }

    fn not_points(self) -> Fault {
        self.place.invalid(msg!("trf-not-points", found = self.shown()))
    }
}

/// One round is worth under 100 points, as four columns with a decimal hold no more.
pub fn suits_one_round(points: Points) -> bool {
    points.hundredths().abs() < 100 * Points::ONE.hundredths()
}

pub fn digits(text: &[u8]) -> Option<usize> {
    text.iter().try_fold(0_usize, |number, byte| {
        byte.is_ascii_digit()
            .then(|| number.saturating_mul(10).saturating_add(usize::from(byte - b'0')))
    })
}

pub fn shown(text: &str) -> String {
    printable(&text.chars().take(SHOWN).collect::<String>()).into_owned()
}
