//! What a result does to the match that it is part of.

use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, GameResult, Round, Tournament};

/// How the match of a board stands, to follow that board's result.
pub(super) fn note(tournament: &Tournament, round: Round, board: BoardNumber) -> Option<Message> {
    let paired = tournament.round(round)?;
    let held = &paired.matches[paired.place_of(board)?.0];
    let [white, black] = held.teams.map(|team| tournament.entrant(team).name);
    let score = paired.score(held, &tournament.settings.points);
    let [own, others] = score.game_points;
    let line = format!("{white} – {black} {own}–{others}");
    Some(match score.result.map(GameResult::winner) {
        None => msg!("matches-so-far", score = line),
        Some(None) => msg!("matches-over", score = line),
        Some(Some(side)) => {
            msg!("matches-won", score = line, winner = tournament.entrant(held.team(side)).name)
        }
    })
}
