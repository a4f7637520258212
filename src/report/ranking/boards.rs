//! Where teams meet: the players of one board, for its prize.

use super::{cells, notes};
use crate::error::{Error, Result};
use crate::report::{Cell, Column, Listing};
use crate::standings::Standings;
use crate::standings::board_prizes::BoardRow;
use crate::text::msg;
use crate::tournament::settings::ranking::{BoardMerit, BoardPrizes};

/// The list of one board, counted from 1.
pub fn board(standings: &Standings, board: usize, rules: BoardPrizes) -> Result<Listing> {
    let (mut all, tournament) = (boards(standings, rules), &standings.tournament().name);
    match all.len() {
        0 => {
            Err(Error::refused(msg!("board-prizes-no-teams", tournament = tournament)).at("board"))
        }
        count if (1..=count).contains(&board) => Ok(all.swap_remove(board - 1)),
        count => Err(Error::not_found(msg!("board-prizes-unknown", board = board, count = count))
            .at("board")),
    }
}

/// One list for each board. A tournament of single players has none.
pub fn boards(standings: &Standings, rules: BoardPrizes) -> Vec<Listing> {
    let each = standings.boards(rules).into_iter().zip(1_usize..);
    each.map(|(rows, board)| listing(standings, board, &rows, rules)).collect()
}

fn listing(standings: &Standings, board: usize, rows: &[BoardRow], rules: BoardPrizes) -> Listing {
    let mut columns = vec![cells::place_column()];
    columns.extend(cells::player_columns());
    columns.extend([
        Column::number("rating", msg!("column-rating")).optional(),
        Column::text("team", msg!("ranking-team")),
        Column::number("points", msg!("column-points")),
        Column::number("games", msg!("column-rated-games")),
        Column::number("percentage", msg!("column-percentage")),
        Column::number("performance", msg!("column-performance")).optional(),
    ]);
    let mut listing =
        Listing::new(msg!("title-board", board = board), columns).of(&standings.tournament().name);
    for tie in rows.chunk_by(|a, b| a.place == b.place) {
        for row in tie {
            let mut line = vec![Cell::from(row.place.map(|place| cells::place(place, tie.len())))];
            line.extend(cells::player(row.entry));
            line.extend([
                row.entry.rating.into(),
                row.team.name.as_str().into(),
                row.points.into(),
                row.games.into(),
                row.percentage.map(|percentage| percentage.rounded(2)).into(),
                row.performance.into(),
            ]);
            listing.push(line);
        }
    }
    listing.notes.extend(notes::provisional(standings));
    listing
        .notes
        .push(msg!("board-prizes-rule", by = rules.by.unwrap_or(BoardMerit::Points).name()));
    listing.notes.extend(
        (rules.least_games > 1).then(|| msg!("board-prizes-least", count = rules.least_games)),
    );
    listing
}
