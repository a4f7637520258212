//! The rating report: each player's change, and the games that made it.

use chrono::NaiveDate;

use super::cells;
use crate::report::{Cell, Column, Listing};
use crate::standings::rating_change::RatingChange;
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::ranking::RatingFormula;
use crate::tournament::{Entry, Tournament};

/// One row a player, with what a federation needs to know them and to check the change.
pub fn ratings(tournament: &Tournament) -> Listing {
    let shown = cells::main_affiliation(tournament);
    let mut columns = Vec::from(cells::player_columns());
    columns.extend([
        Column::text("born", msg!("column-born")).optional(),
        Column::for_programs("sex"),
    ]);
    columns.extend(cells::affiliation_columns(shown));
    columns.extend([
        Column::for_programs("speed"),
        Column::number("rating", msg!("column-rating")),
        Column::number("games", msg!("column-rated-games")),
        Column::number("score", msg!("column-rated-score")),
        Column::number("expected", msg!("column-expected")),
        Column::number("opponents", msg!("column-opponents-mean")),
        Column::number("performance", msg!("column-performance")),
        Column::for_programs("k"),
        Column::number("change", msg!("column-rating-change")),
        Column::number("new_rating", msg!("column-new-rating")),
    ]);
    let mut listing = Listing::new(msg!("title-ratings"), columns).of(&tournament.name);
    for (entry, result) in tournament.entries.iter().zip(RatingChange::all(tournament)) {
        let mut row = Vec::from(cells::player(entry));
        row.extend([born(entry), entry.person.sex.map(Coded::code).into()]);
        row.extend(cells::affiliations(&entry.person, shown));
        row.extend([
            tournament.settings.speed.code().into(),
            result.old.into(),
            result.games.len().into(),
            result.score.into(),
            result.expected.into(),
            result.performance.map(|performance| performance.average).into(),
            result.performance.map(|performance| performance.rating()).into(),
            tournament.settings.ranking.k().into(),
            result.change.map(signed).into(),
            result.new_rating().into(),
        ]);
        listing.push(row);
    }
    listing.notes = notes(tournament);
    listing
}

/// One row for each game that changes ratings.
pub fn rated_games(tournament: &Tournament) -> Listing {
    let columns = vec![
        Column::number("round", msg!("column-round")),
        Column::number("white_number", msg!("column-number")),
        Column::text("white", msg!("column-white")),
        Column::number("white_rating", msg!("column-rating")),
        Column::text("result", msg!("column-result")).centred(),
        Column::number("black_number", msg!("column-number")),
        Column::text("black", msg!("column-black")),
        Column::number("black_rating", msg!("column-rating")),
    ];
    let mut listing = Listing::new(msg!("title-rated-games"), columns).of(&tournament.name);
    let indices = tournament.entry_indices();
    let is_rated = !tournament.settings.ranking.unrated;
    for (round, board) in tournament.boards().filter(|(_, board)| is_rated && board.rated) {
        let [white, black] = [board.white, board.black].map(|id| &tournament.entries[indices[&id]]);
        if board.result.is_some_and(|result| result.is_played())
            && white.rating.and(black.rating).is_some()
        {
            let mut row = vec![round.into()];
            row.extend(
                cells::player(white).into_iter().chain([white.rating.into(), board.result.into()]),
            );
            row.extend(cells::player(black).into_iter().chain([black.rating.into()]));
            listing.push(row);
        }
    }
    listing.notes = notes(tournament);
    listing
}

/// The year alone, since this report is also published.
fn born(entry: &Entry) -> Cell {
    entry.person.born.map(|born| born.year()).into()
}

/// Pages write it in their language, and programs get it as ISO has it.
pub(super) fn day(date: NaiveDate) -> Cell {
    Cell::from(date.to_string()).labelled(Message::verbatim(date.to_string()))
}

pub(super) fn signed(change: i32) -> Cell {
    if change > 0 { Cell::from(change).labelled(format!("+{change}")) } else { change.into() }
}

fn notes(tournament: &Tournament) -> Vec<Message> {
    let (rules, speed) = (&tournament.settings.ranking, tournament.settings.speed.name());
    let formula = match rules.rating_formula {
        RatingFormula::Elo => msg!("ratings-elo", speed = speed, k = rules.k()),
        RatingFormula::Kazakhstan => msg!("ratings-kazakhstan", speed = speed, k = rules.k()),
    };
    let unfinished = || msg!("ranking-unfinished", tournaments = &tournament.name);
    let has_unrated = tournament.entries.iter().any(|entry| entry.rating.is_none());
    let notes = [
        (!tournament.is_finished()).then(unfinished),
        Some(if rules.unrated { msg!("setting-unrated-help") } else { formula }),
        has_unrated.then(|| msg!("ratings-unrated")),
    ];
    notes.into_iter().flatten().collect()
}
