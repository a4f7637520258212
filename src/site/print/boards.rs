//! A round's boards, to fill in result slips and score sheets.

use serde::Serialize;
use tera::Context;

use crate::error::{Error, Result, View};
use crate::game::Side;
use crate::site::facts;
use crate::text::msg;
use crate::tournament::{Board, BoardNumber, Round, StartNumber, Tournament};

#[derive(Serialize)]
struct BoardView<'t> {
    number: BoardNumber,
    players: [Player<'t>; 2],
}

#[derive(Serialize)]
struct Player<'t> {
    colour: Side,
    number: StartNumber,
    name: &'t str,
    from: Option<&'t str>,
}

pub fn of(tournament: &Tournament, round: Round) -> Result<Context> {
    let (boards, indices) =
        (&tournament.find_round(Some(round))?.1.boards, tournament.entry_indices());
    if boards.is_empty() {
        let message = msg!("site-print-no-boards", round = round, tournament = &tournament.name);
        return Err(Error::refused(message).hint(View::Status));
    }
    let view = |board: &Board| BoardView {
        number: board.number,
        players: [Side::White, Side::Black].map(|colour| {
            let entry = &tournament.entries[indices[&board.player(colour)]];
            let from = facts::origin(tournament, entry);
            Player { colour, number: entry.number, name: entry.name(), from }
        }),
    };
    let mut page = Context::new();
    page.insert("round", &round);
    page.insert("pits", &tournament.settings.variant.width());
    page.insert("boards", &boards.iter().map(view).collect::<Vec<_>>());
    Ok(page)
}
