//! One value of a listing, as people see it and as programs get it.

use std::borrow::Cow;
use std::fmt;

use crate::text::{Coded, Language, Message, msg, printable};
use crate::tournament::{
    BoardNumber, Entrant, Entry, EntryId, GameResult, Points, Rating, Round, StartNumber,
};

/// One value of a [`Listing`](super::Listing).
#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    /// Unknown: blank, and `null` in JSON.
    Empty,
    Text(String),
    Number(Decimal),
    Flag(bool),
    /// Worded in the reader's language, in every format.
    Words(Message),
    /// Programs get the code, and people its symbol.
    Result(GameResult),
    /// A value for programs, and what people see in its place.
    Labelled {
        value: Box<Cell>,
        label: Box<Cell>,
    },
    /// A list or an object in JSON. Give it a label for the other formats.
    Json(Box<serde_json::Value>),
    /// A cell that the site links to a page.
    Linked(Box<Cell>, Target),
}

/// A page that a cell can link to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Player(EntryId),
    /// A game of the listing's tournament. It is a link only if the game has a sheet.
    Game(Round, BoardNumber),
}

impl Cell {
    /// A player's name, which the site links to their page.
    pub fn player(entry: &Entry) -> Self {
        Self::from(entry.name()).linked(Target::Player(entry.id))
    }

    /// A player's or a team's name, which the site links to their page.
    pub fn entrant(entrant: Entrant<'_>) -> Self {
        Self::from(entrant.name).linked(Target::Player(entrant.id))
    }

    /// A code for programs, and its name for people.
    pub fn coded(value: impl Coded, name: Message) -> Self {
        Self::from(value.code()).labelled(name)
    }

    pub fn labelled(self, label: impl Into<Self>) -> Self {
        Self::Labelled { value: Box::new(self), label: Box::new(label.into()) }
    }

    pub fn linked(self, target: Target) -> Self {
        Self::Linked(Box::new(self), target)
    }

    /// The plain cell that programs get.
    pub fn value(&self) -> &Self {
        match self {
            Self::Labelled { value: inner, .. } | Self::Linked(inner, _) => inner.value(),
            plain => plain,
        }
    }

    /// The plain cell that people see.
    pub fn label(&self) -> &Self {
        match self {
            Self::Labelled { label: inner, .. } | Self::Linked(inner, _) => inner.label(),
            plain => plain,
        }
    }

    /// The text that people see.
    pub fn shown(&self, language: Language) -> Cow<'_, str> {
        match self {
            Self::Empty => "".into(),
            Self::Text(text) => printable(text),
            Self::Number(number) => number.to_string().into(),
            Self::Flag(true) => language.say(&msg!("flag-yes")).into(),
            Self::Flag(false) => language.say(&msg!("flag-no")).into(),
            Self::Words(message) => language.say(message).into(),
            Self::Result(result) => result.symbol().into(),
            Self::Json(value) => printable(&value.to_string()).into_owned().into(),
            Self::Labelled { .. } | Self::Linked(..) => self.label().shown(language),
        }
    }
}

/// An exact decimal number: `units` divided by ten, `places` times.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Decimal {
    units: i64,
    places: u32,
}

impl Decimal {
    pub fn new(mut units: i64, mut places: u32) -> Self {
        while places > 0 && units % 10 == 0 {
            (units, places) = (units / 10, places - 1);
        }
        Self { units, places }
    }

    pub fn as_integer(self) -> Option<i64> {
        (self.places == 0).then_some(self.units)
    }

    /// The nearest float, for JSON and spreadsheets. It prints with the same digits.
    pub fn as_float(self) -> f64 {
        self.units as f64 / 10_i64.pow(self.places) as f64
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.places == 0 {
            return self.units.fmt(f);
        }
        let (size, scale) = (self.units.unsigned_abs(), 10_u64.pow(self.places));
        let sign = if self.units < 0 { "-" } else { "" };
        write!(f, "{sign}{}.{:0places$}", size / scale, size % scale, places = self.places as usize)
    }
}

macro_rules! cells_from {
    ($($kind:ty: $make:expr),+ $(,)?) => {$(
        impl From<$kind> for Cell {
            fn from(value: $kind) -> Self {
                let make: fn($kind) -> Self = $make;
                make(value)
            }
        }
    )+};
}

cells_from! {
    String: Cell::Text,
    &str: |text| Cell::Text(text.to_owned()),
    bool: Cell::Flag,
    Message: Cell::Words,
    GameResult: Cell::Result,
    Decimal: Cell::Number,
    serde_json::Value: |value| Cell::Json(Box::new(value)),
    i64: |number| Decimal::new(number, 0).into(),
    i32: |number| i64::from(number).into(),
    u32: |number| i64::from(number).into(),
    u16: |number| i64::from(number).into(),
    u8: |number| i64::from(number).into(),
    usize: |number| (number as i64).into(),
    Points: |points| Decimal::new(points.hundredths().into(), 2).into(),
    Rating: |rating| rating.0.into(),
    Round: |round| round.0.into(),
    StartNumber: |number| number.0.into(),
    BoardNumber: |number| number.0.into(),
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
