//! Recording, correcting and clearing a board's result.

use serde::Deserialize;

use super::places::{self, Ranking};
use crate::error::{Error, Remedy, Result};
use crate::formats::game_records::{examine, parse_result};
use crate::ops::games::{Handed, keep_sheet};
use crate::ops::{Action, Change, Done, SeenBoard, describe, seen_board};
use crate::text::{Coded, Message, msg};
use crate::tournament::{Board, BoardNumber, EntryId, GameResult, Round, Tournament, TournamentId};

/// Gives a board a result, or takes it away. Gives the boards of its round that are still out.
#[derive(Debug, Clone, Deserialize)]
pub struct RecordResult {
    pub tournament: TournamentId,
    pub round: Round,
    pub board: BoardNumber,
    pub white: Option<EntryId>,
    pub black: Option<EntryId>,
    /// In any spelling, or `*` for none.
    pub result: String,
    /// The result that its user saw, blank for none. Without it, a change needs `correct`.
    pub was: Option<String>,
    #[serde(default)]
    pub correct: bool,
    /// Whether the game counts for the ratings, if that is to change.
    pub rated: Option<bool>,
    /// The game's moves, which are replayed before anything is recorded.
    pub sheet: Option<Handed>,
}

impl RecordResult {
    /// A result for this very board and these players.
    pub fn of(
        tournament: TournamentId,
        round: Round,
        board: &Board,
        result: Option<GameResult>,
    ) -> Self {
        Self {
            tournament,
            round,
            board: board.number,
            white: Some(board.white),
            black: Some(board.black),
            result: result.map_or("*", Coded::code).into(),
            was: None,
            correct: false,
            rated: None,
            sheet: None,
        }
    }

    /// Refuses to replace a result that its user did not see, or may not change.
    fn check_what_is_there(
        &self,
        change: &Change<'_>,
        before: &Board,
        new: Option<GameResult>,
    ) -> Result<()> {
        let (seen, round, board) = (seen_board!(self), self.round, self.board);
        let game = || Ok::<_, Error>(describe(&*change.view(self.tournament)?, before));
        let recorded =
            |game| msg!("result-already-recorded", round = round, board = board, game = game);
        let is_repeat = new == before.result
            && self.rated.is_none_or(|rated| rated == before.rated)
            && self.sheet.is_none();
        match self.was.as_deref().map(read_seen).transpose()? {
            None if before.result.is_some() && !self.correct => {
                let remedy = match new == before.result {
                    true => msg!("result-same-hint").into(),
                    false => Remedy::Correct { round, board, result: new.map(Coded::code) },
                };
                let waiting = also_waiting(&*change.view(self.tournament)?, round, before);
                Err(Error::refused(recorded(game()?))
                    .with_details(waiting)
                    .at("correct")
                    .hint(remedy))
            }
            // The result that closed a round may be sent again by a phone that got no answer.
            _ if is_repeat => Ok(()),
            Some(was) if was != before.result && new != before.result => {
                let now = match before.result {
                    Some(_) => recorded(game()?),
                    None => msg!("result-gone", round = round, board = board, game = game()?),
                };
                Err(seen.stale(change, &now)?)
            }
            _ if before.result.is_some() => {
                seen.check_open(change).and_then(|()| may_change(change, seen))
            }
            _ => seen.check_open(change),
        }
    }

    /// Stores the sheet that came with the result. Without one, the board's own sheets stay, and
    /// those that the new result contradicts are pointed out.
    fn sheet_warnings(&self, change: &mut Change<'_>, board: &Board) -> Result<Vec<Message>> {
        let (tournament, round) = (change.view(self.tournament)?, self.round);
        if let Some(handed) = &self.sheet {
            return keep_sheet(change, &tournament, round, board, None, handed);
        }
        let sheets = change.sheets_of_board(self.tournament, round, board.number)?;
        let variant = tournament.settings.variant;
        let faults =
            sheets.iter().filter_map(|sheet| examine(sheet.text(), variant, board.result).fault);
        let warn =
            |fault| msg!("sheet-kept-unverified", round = round, board = self.board, fault = fault);
        Ok(faults.map(warn).collect())
    }
}

impl Action for RecordResult {
    type Outcome = Vec<BoardNumber>;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<Self::Outcome>> {
        let (id, round) = (self.tournament, self.round);
        let result = read(&self.result).map_err(|error| error.at("result"))?;
        let before = seen_board!(self).find_in_any_round(change)?;
        self.check_what_is_there(change, &before, result)?;
        let after =
            Board { rated: self.rated.unwrap_or(before.rated), ..before.with_result(result) };
        let warnings = self.sheet_warnings(change, &after)?;

        let is_correction = before.result.zip(result).is_some_and(|(old, new)| old != new);
        let old = if is_correction { Some(Ranking::of(&*change.view(id)?)) } else { None };
        change.save_board(id, round, &after)?;

        let tournament = change.view(id)?;
        let passed_over =
            if is_correction { places::passed_over(change, &tournament)? } else { Vec::new() };
        let still_out =
            tournament.rounds[round.index()].missing_results().map(|board| board.number);
        Ok(Done::with(summary(&tournament, round, &before, &after), still_out.collect())
            .noting((result == Some(GameResult::BothLose)).then(|| msg!("result-nil-is-played")))
            .noting(old.into_iter().flat_map(|old| old.changes(&tournament, round)))
            .noting(passed_over)
            .noting(super::match_score::note(&tournament, round, self.board))
            .noting(also_waiting(&tournament, round, &after))
            .warning(warnings))
    }
}

fn read(text: &str) -> Result<Option<GameResult>> {
    let beginning = || text.chars().take(30).collect::<String>();
    parse_result(text).ok_or_else(|| Error::invalid(msg!("result-unreadable", text = beginning())))
}

fn read_seen(text: &str) -> Result<Option<GameResult>> {
    if text.trim().is_empty() { Ok(None) } else { read(text).map_err(|error| error.at("was")) }
}

/// An assistant changes only their own entry.
fn may_change(change: &Change<'_>, seen: SeenBoard) -> Result<()> {
    let author = change.author();
    if author.is_assistant() && seen.last_author(change)?.as_ref() != Some(author) {
        return Err(Error::refused(msg!("result-not-yours", board = seen.number))
            .hint(msg!("ask-the-chief-hint")));
    }
    Ok(())
}

fn summary(tournament: &Tournament, round: Round, before: &Board, after: &Board) -> Message {
    let (board, game) = (after.number, describe(tournament, after));
    match (before.result, after.result) {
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
        _ if before.rated && !after.rated && before.result.is_some() => {
            msg!("log-result-unrated", round = round, board = board, game = game)
        }
        _ if !before.rated && after.rated && before.result.is_some() => {
            msg!("log-result-rated", round = round, board = board, game = game)
        }
        _ => msg!("log-result", round = round, board = board, game = game),
    }
}

/// The postponed games with the same board number, for which the slip may have been meant.
fn also_waiting(tournament: &Tournament, round: Round, entered: &Board) -> Vec<Message> {
    let waiting = tournament.boards().filter(|&(of, board)| {
        board.postponed && board.number == entered.number && of != round && entered.result.is_some()
    });
    let note = |(round, board): (Round, &Board)| {
        let game = describe(tournament, board);
        msg!("result-other-waiting", round = round, board = board.number, game = game)
    };
    waiting.map(note).collect()
}
