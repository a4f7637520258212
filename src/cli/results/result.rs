//! `toguz result`.

use super::hall::Hall;
use super::recorded::tell_recorded;
use crate::cli::games::SheetFlags;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::formats::game_records::parse_result;
use crate::ops::Author;
use crate::ops::results::{RecordResult, Slip};
use crate::tournament::{BoardNumber, GameResult, Round};

/// Record or correct the result of a board
///
/// It needs no -t when only one tournament has that board open.
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz result 4 1-0\n  toguz result 4 0-1 --round 2 --correct\n  toguz result 7 1/2-1/2 --record board7.txt"
)]
pub struct Args {
    /// The board's number
    #[arg(value_parser = values::board)]
    board: BoardNumber,

    /// 1-0, 0-1 or 1/2-1/2; a forfeit 1-0f, 0-1f or 0-0f; a ruling 1/2-0, 0-1/2 or 0-0; or * to clear it
    #[arg(value_parser = typed_result)]
    result: Typed,

    /// The round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// Replace a result that is already recorded
    #[arg(long)]
    correct: bool,

    /// Keep the game out of the ratings
    #[arg(long)]
    unrated: bool,

    #[command(flatten)]
    sheet: SheetFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let slip = Slip::at(self.board, self.result.0, self.correct);
        let sheet = self.sheet.read()?;
        let (tournament, round) = Hall::of(context, self.round)?.find(slip)?;
        let (board, result) = slip.resolve(&tournament, round)?;
        let (id, variant) = (tournament.id, tournament.settings.variant);
        // While it is held, the change would have to copy it.
        drop(tournament);
        let action = RecordResult {
            correct: self.correct,
            rated: self.unrated.then_some(false),
            sheet,
            ..RecordResult::of(id, round, &board, result)
        };
        let done = context.event()?.run(&Author::CommandLine, &action).inspect_err(|error| {
            action.sheet.iter().for_each(|game| self.sheet.explain(context, game, variant, error));
        })?;
        tell_recorded(context, &action, done, !self.correct);
        Ok(())
    }
}

/// A result, or none for `*`.
#[derive(Debug, Clone, Copy)]
struct Typed(Option<GameResult>);

fn typed_result(text: &str) -> Result<Typed, &'static str> {
    parse_result(text)
        .map(Typed)
        .ok_or("a result is 1-0, 0-1 or 1/2-1/2, or a forfeit: 1-0f, 0-1f or 0-0f")
}
