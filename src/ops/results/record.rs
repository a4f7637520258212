//! Recording, correcting and taking back a board's result.

use super::{Slip, places};
use crate::error::{Error, Result};
use crate::formats::game_records::examine;
use crate::game::Side;
use crate::ops::games::{Handed, Vetted, vet_sheet};
use crate::ops::{Change, Desk, Done};
use crate::text::{Coded, Message, msg};
use crate::tournament::{Board, BoardNumber, GameResult, Round, Tournament};

/// A result, with what comes with it.
#[derive(Debug, Clone)]
pub struct Submission {
    pub slip: Slip,
    /// `None` is the round in play.
    pub round: Option<Round>,
    pub unrated: bool,
    /// The game's moves, which are replayed before anything is recorded.
    pub sheet: Option<Handed>,
}

impl Submission {
    pub fn of(slip: Slip, round: Option<Round>) -> Self {
        Self { slip, round, unrated: false, sheet: None }
    }
}

/// What a result changed.
#[derive(Debug, Clone)]
pub struct Recorded {
    round: Round,
    before: Board,
    after: Board,
    /// The boards of its round that still have no result.
    pub still_out: Vec<BoardNumber>,
}

/// Records a result. One that is already there changes only if the slip corrects it.
pub fn record(desk: &Desk, submission: &Submission) -> Result<Done<Recorded>> {
    desk.change_tournament(|tournament, change| {
        let round = open_round(tournament, submission.round)?;
        let (number, result) = submission.slip.resolve(tournament, round)?;
        let before = *tournament.find_board(round, number)?;
        if let Some(old) = before.result.filter(|_| !submission.slip.corrects) {
            return Err(already_recorded(tournament, round, &before, old, result));
        }
        let rated = before.rated && !submission.unrated;
        let after = Board { rated, ..before.with_result(result) };
        let doubts = keep_sheet(change, tournament, round, &after, submission.sheet.as_ref())?;
        Ok(put(tournament, round, before, after)?.warning(doubts))
    })
}

/// Stores the sheet that came with a result. Without one, the board's own sheets stay, and those
/// that the new result contradicts are pointed out.
fn keep_sheet(
    change: &mut Change<'_>,
    tournament: &Tournament,
    round: Round,
    board: &Board,
    handed: Option<&Handed>,
) -> Result<Vec<Message>> {
    let variant = tournament.settings.variant;
    if let Some(handed) = handed {
        let Vetted { sheet, warnings } =
            vet_sheet(handed, variant, round, board.number, board.result)?;
        change.save_sheet(tournament, &sheet)?;
        return Ok(warnings);
    }
    let sheets = change.sheets_of_board(tournament.id, round, board.number)?;
    let faults =
        sheets.iter().filter_map(|sheet| examine(sheet.text(), variant, board.result).fault);
    Ok(faults
        .map(|fault| {
            msg!("sheet-kept-unverified", round = round, board = board.number, fault = fault)
        })
        .collect())
}

/// Puts a board back as it was, unless someone has changed it since.
pub fn take_back(desk: &Desk, recorded: &Recorded) -> Result<Done<Recorded>> {
    let &Recorded { round, before, after, .. } = recorded;
    desk.change_tournament(|tournament, _| {
        if *tournament.find_board(round, after.number)? != after {
            return Err(Error::new(msg!("result-changed-since", board = after.number))
                .hint(Message::verbatim("toguz log")));
        }
        put(tournament, round, after, before)
    })
}

/// The round asked for, or else the latest. While an earlier one is in play too, as in a round robin
/// that is played in any order, a guess could put a result on the wrong game.
pub fn open_round(tournament: &Tournament, asked: Option<Round>) -> Result<Round> {
    let (round, _) = tournament.find_round(asked)?;
    let earlier =
        tournament.paired_rounds().find(|(_, paired)| paired.missing_results().next().is_some());
    match earlier {
        Some((earlier, _)) if asked.is_none() && earlier < round => {
            Err(Error::new(msg!("result-which-round", earlier = earlier, latest = round))
                .hint(msg!("result-which-round-hint", round = earlier)))
        }
        _ => Ok(round),
    }
}

fn put(
    tournament: &mut Tournament,
    round: Round,
    before: Board,
    after: Board,
) -> Result<Done<Recorded>> {
    let is_correction =
        before.result.is_some() && after.result.is_some() && before.result != after.result;
    let old_places = is_correction.then(|| places::of(tournament));
    *tournament.find_board_mut(round, after.number)? = after;

    let (board, game) = (after.number, describe(tournament, &after));
    let summary = match (before.result, after.result) {
        (Some(old), Some(new)) if old != new => {
            msg!(
                "log-result-corrected",
                round = round,
                board = board,
                game = game,
                old = old.code()
            )
        }
        (Some(old), None) => {
            msg!("log-result-cleared", round = round, board = board, game = game, old = old.code())
        }
        _ => msg!("log-result", round = round, board = board, game = game),
    };
    let still_out =
        tournament.rounds[round.index()].missing_results().map(|board| board.number).collect();
    let done = Done::with(summary, Recorded { round, before, after, still_out });
    let done = done
        .noting((after.result == Some(GameResult::BothLose)).then(|| msg!("result-nil-is-played")));
    Ok(done.noting(old_places.into_iter().flat_map(|old| places::changes(tournament, &old, round))))
}

/// The players and the result, with the winner named so that a result typed backwards shows.
pub(super) fn describe(tournament: &Tournament, board: &Board) -> Message {
    let [white, black] =
        [Side::White, Side::Black].map(|side| tournament.entry(board.player(side)).name());
    let Some(result) = board.result else {
        return msg!("log-game-open", white = white, black = black);
    };
    let winner = result.winner().map(|side| if side == Side::White { white } else { black });
    let code = result.code();
    match (winner, result.is_played()) {
        (Some(winner), true) => {
            msg!("log-game-won", white = white, black = black, result = code, winner = winner)
        }
        (Some(winner), false) => {
            msg!("log-game-forfeited", white = white, black = black, result = code, winner = winner)
        }
        (None, true) if result.is_ruling() => {
            msg!("log-game-ruled", white = white, black = black, result = code)
        }
        (None, true) => msg!("log-game-drawn", white = white, black = black, result = code),
        (None, false) => msg!("log-game-unplayed", white = white, black = black, result = code),
    }
}

fn already_recorded(
    tournament: &Tournament,
    round: Round,
    board: &Board,
    old: GameResult,
    new: Option<GameResult>,
) -> Error {
    let game = describe(tournament, board);
    let error = Error::new(msg!(
        "result-already-recorded",
        round = round,
        board = board.number,
        game = game
    ));
    if new == Some(old) {
        return error.hint(msg!("result-same-hint"));
    }
    let new = new.map_or("\"*\"", Coded::code);
    error.hint(Message::verbatim(format!(
        "toguz result {} {new} --round {round} --correct",
        board.number
    )))
}
