//! A round's boards, to fill in result slips and score sheets.

use serde::Serialize;

use super::part::Part;
use crate::error::{Error, Result, View};
use crate::game::Side;
use crate::site::seating::Seating;
use crate::text::{Language, msg};
use crate::tournament::{Board, BoardNumber, GameResult, Round, StartNumber};

#[derive(Serialize)]
struct BoardView<'t> {
    number: BoardNumber,
    /// Which board of which match it is, where teams meet.
    in_match: Option<String>,
    players: [Player<'t>; 2],
}

#[derive(Serialize)]
struct Player<'t> {
    colour: Side,
    number: StartNumber,
    name: &'t str,
    from: Option<&'t str>,
}

/// A board that is forfeited has nobody to fill anything in.
pub fn forms(
    template: &'static str,
    seating: &Seating<'_>,
    round: Round,
    language: Language,
) -> Result<Part> {
    let (tournament, paired) = (seating.tournament, seating.tournament.find_round(Some(round))?.1);
    let view = |board: &Board| BoardView {
        number: board.number,
        in_match: paired.place_of(board.number).map(|(held, place)| {
            language.say(&msg!("site-match-and-board", number = held + 1, board = place + 1))
        }),
        players: [Side::White, Side::Black].map(|colour| {
            let entry = seating.entry(board.player(colour));
            Player { colour, number: entry.number, name: entry.name(), from: seating.origin(entry) }
        }),
    };
    let played =
        paired.boards.iter().filter(|board| board.result.is_none_or(GameResult::is_played));
    let boards: Vec<BoardView<'_>> = played.map(view).collect();
    if boards.is_empty() {
        let message = msg!("site-print-no-boards", round = round, tournament = &tournament.name);
        return Err(Error::refused(message).hint(View::Status));
    }
    let pits = tournament.settings.variant.width();
    Ok(Part::new(template).with("round", &round).with("pits", &pits).with("boards", &boards))
}
