//! From what was typed after `-t` to a tournament's id.

use crate::error::{Error, Kind, Result};
use crate::ops::Heading;
use crate::text::{Message, fold, msg};
use crate::tournament::TournamentId;

/// The tournament that was named, or else the only one.
pub fn one(headings: &[Heading], typed: Option<&str>) -> Result<TournamentId> {
    match (typed, headings) {
        (_, []) => Err(no_tournament()),
        (Some(query), _) => find(headings, query),
        (None, [only]) => Ok(only.id),
        (None, _) => {
            let message = msg!("tournament-not-chosen", count = headings.len());
            Err(listing(Kind::Ambiguous, message, headings))
        }
    }
}

/// The tournaments whose names hold what was typed, or else all of them.
pub fn all(headings: &[Heading], typed: Option<&str>) -> Result<Vec<TournamentId>> {
    let query = match (typed, headings) {
        (_, []) => return Err(no_tournament()),
        (None, _) => return Ok(headings.iter().map(|heading| heading.id).collect()),
        (Some(query), _) => query,
    };
    match &fold::holders(query, headings.iter().map(|heading| heading.name.as_str()))[..] {
        [] => Ok(vec![find(headings, query)?]),
        found => Ok(found.iter().map(|&index| headings[index].id).collect()),
    }
}

/// The tournament with this name, or with this unambiguous part of a name.
pub fn find(headings: &[Heading], query: &str) -> Result<TournamentId> {
    if let Some(exact) = headings.iter().find(|heading| heading.name == query) {
        return Ok(exact.id);
    }
    match fold::best_matches(query, headings.iter().map(|heading| heading.name.as_str()))[..] {
        [index] => Ok(headings[index].id),
        [] => Err(listing(Kind::NotFound, msg!("tournament-unknown", query = query), headings)),
        ref several => {
            let message = msg!("tournament-ambiguous", query = query, count = several.len());
            Err(listing(Kind::Ambiguous, message, several.iter().map(|&index| &headings[index])))
        }
    }
}

fn listing<'a>(kind: Kind, message: Message, of: impl IntoIterator<Item = &'a Heading>) -> Error {
    Error::of(kind, message)
        .with_details(of.into_iter().map(|heading| Message::verbatim(&heading.name)))
        .hint(msg!("tournament-choose-hint"))
}

fn no_tournament() -> Error {
    Error::not_found(msg!("tournament-none")).hint(msg!("tournament-none-hint"))
}
