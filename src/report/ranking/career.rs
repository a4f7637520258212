//! One person's rating over time, and their record against each opponent.

use chrono::Datelike;
use serde::Serialize;

use super::ratings::{day, signed};
use crate::ops::ranking::ratings::{Career, Line};
use crate::report::{Cell, Column, Listing};
use crate::standings::ratings::Cause;
use crate::text::{Message, msg};
use crate::tournament::Speed;

/// One row a rated tournament, oldest first.
pub fn rating_history(career: &Career) -> Listing {
    let columns = vec![
        Column::text("date", msg!("column-day")),
        Column::text("tournament", msg!("column-tournament")),
        Column::text("speed", msg!("column-speed")),
        Column::number("games", msg!("column-rated-games")),
        Column::number("score", msg!("column-rated-score")),
        Column::number("change", msg!("column-rating-change")),
        Column::number("rating", msg!("column-rating")),
    ];
    let mut listing = Listing::new(msg!("title-rating-history"), columns).of(&career.person.name);
    for line in &career.lines {
        let Cause::Played(played) = line.cause else { continue };
        let gone = || Cell::Empty.labelled(msg!("rating-tournament-deleted"));
        listing.push(vec![
            day(line.date),
            line.name.as_deref().map_or_else(gone, Cell::from),
            Cell::coded(line.speed, line.speed.name()),
            played.games.into(),
            played.score.into(),
            played.change.map(signed).into(),
            line.rating.into(),
        ]);
    }
    listing.notes.extend(listing.rows.is_empty().then(|| msg!("rating-history-empty")));
    listing
}

/// Each adjustment in words. Its reason is the secretary's own, and is not published.
pub fn rating_adjustments(career: &Career) -> impl Iterator<Item = (&Line, Message)> {
    career.lines.iter().filter_map(|line| {
        let Cause::Adjusted(amount, reason) = &line.cause else { return None };
        let what = amount.described(line.date, reason.as_deref());
        Some((line, msg!("rating-adjustment-at", speed = line.speed.name(), what = what)))
    })
}

/// One row for each of the career's opponents.
pub fn opponents(career: &Career) -> Listing {
    let columns = vec![
        Column::for_programs("id"),
        Column::text("opponent", msg!("column-opponent")),
        Column::number("games", msg!("column-rated-games")),
        Column::number("wins", msg!("column-games-won")),
        Column::number("draws", msg!("column-games-drawn")),
        Column::number("losses", msg!("column-games-lost")),
    ];
    let mut listing = Listing::new(msg!("title-opponents"), columns).of(&career.person.name);
    for one in &career.opponents {
        let counts = [one.games(), one.wins, one.draws, one.losses].map(Cell::from);
        listing.push(
            [one.person.0.into(), one.name.as_str().into()].into_iter().chain(counts).collect(),
        );
    }
    listing
}

/// A rating over time, in a box of 1000 by 1000 whose origin is at the top left.
#[derive(Debug, Clone, Serialize)]
pub struct Chart {
    /// The `points` of an SVG polyline.
    pub points: String,
    /// The ratings at the top and the foot of the box.
    pub high: u16,
    pub low: u16,
    /// The years at its two sides.
    pub first: i32,
    pub last: i32,
}

/// `None` if the person has not had two ratings at this speed. The steps are evenly spaced, since
/// several may share a day.
pub fn rating_chart(career: &Career, speed: Speed) -> Option<Chart> {
    let lines = career.lines.iter().filter(|line| line.speed == speed && line.rating.is_some());
    let (first, last) = (lines.clone().next()?, lines.clone().next_back()?);
    let ratings = [first.before].into_iter().chain(lines.map(|line| line.rating));
    let ratings: Vec<u16> = ratings.flatten().map(|rating| rating.0).collect();
    let gaps = Some(ratings.len() - 1).filter(|&gaps| gaps > 0)?;
    let (low, high) = ((ratings.iter().min()? - 1) / 10 * 10, ratings.iter().max()? / 10 * 10 + 10);
    let point = |(at, &rating): (usize, &u16)| {
        format!(
            "{},{}",
            at * 1000 / gaps,
            usize::from(high - rating) * 1000 / usize::from(high - low)
        )
    };
    let points = ratings.iter().enumerate().map(point).collect::<Vec<_>>().join(" ");
    Some(Chart { points, high, low, first: first.date.year(), last: last.date.year() })
}
