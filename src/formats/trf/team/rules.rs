//! How a file's teams meet and score.

use super::records::TeamRecords;
use crate::formats::trf::fault::Fault;
use crate::text::msg;
use crate::tournament::{ByeKind, Tournament};

/// Completes the rules that the file's system gave. What is usual is left unsaid.
pub fn adopt(tournament: &mut Tournament, records: &TeamRecords, boards: u8) -> Result<(), Fault> {
    let rules = &mut tournament.settings.matches;
    rules.boards = Some(boards);
    rules.numbers_kept = true;
    if let Some(colours) = records.colours.as_ref().map(|colours| &colours.value)
        && colours.iter().enumerate().any(|(board, &side)| side != rules.colour(board))
    {
        rules.board_colours.clone_from(colours);
    }
    for (points, given) in rules.points.iter_mut().zip(records.match_points) {
        *points = given.map_or(*points, |given| given.value);
    }
    let [win, draw, loss] = rules.points;
    if let Some(given) = records.match_points.iter().flatten().next()
        && !(win >= draw && draw >= loss && win > loss)
    {
        return Err(given.place.invalid(msg!("trf-points-out-of-order")));
    }
    if let Some(byes) = &records.pairing_byes {
        let usual = tournament.bye_game_points(ByeKind::Pairing);
        let rules = &mut tournament.settings.matches;
        rules.bye_match_points = byes.match_points.filter(|&points| points != draw);
        rules.bye_game_points = byes.game_points.filter(|&points| points != usual);
    }
    Ok(())
}
