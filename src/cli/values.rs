//! Parsers for the values of arguments. What they refuse is wrong usage.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::text::Coded;
use crate::tournament::settings::ranking::Scorers;
use crate::tournament::{BoardNumber, Points, Rating, Round, limits};

/// One of an enum's codes, which help and completions then list.
pub fn coded<T: Coded + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|value| value.code()))
        .try_map(|code| T::from_code(&code).ok_or("not a known value"))
}

pub fn round(text: &str) -> Result<Round, &'static str> {
    from_one(text).map(Round).ok_or("a round is a whole number from 1")
}

pub fn board(text: &str) -> Result<BoardNumber, &'static str> {
    from_one(text).map(BoardNumber).ok_or("a board is a whole number from 1")
}

pub fn points(text: &str) -> Result<Points, &'static str> {
    Points::parse(text).ok_or("points are a number with at most two decimals, such as 0.5")
}

/// What one round can give or cost.
pub fn game_points(text: &str) -> Result<Points, &'static str> {
    let range = Points::ZERO..Points::from_hundredths(10_000);
    Some(points(text)?)
        .filter(|points| range.contains(points))
        .ok_or("a round gives from 0 to 99 points")
}

pub fn rating(text: &str) -> Result<Rating, &'static str> {
    let rating = from_one(text).filter(|&rating| rating <= limits::RATING);
    rating.map(Rating).ok_or("a rating is a whole number from 1 to 9999")
}

pub fn scorers(text: &str) -> Result<Scorers, &'static str> {
    Scorers::parse(text).ok_or("give all, a number such as 4, or men and women such as 3m+3f")
}

pub fn separator(text: &str) -> Result<u8, &'static str> {
    match text.as_bytes() {
        b"tab" | b"\\t" => Ok(b'\t'),
        &[byte] if !matches!(byte, b'"' | b'\r' | b'\n') => Ok(byte),
        _ => Err("a separator is one character, such as ';', or the word tab"),
    }
}

fn from_one(text: &str) -> Option<u16> {
    text.trim().parse().ok().filter(|&number| number > 0)
}
