//! `toguz result`.

use super::tell_boards_out;
use crate::cli::games::SheetFlags;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::formats::game_records::parse_result;
use crate::ops::results::{self, Slip, Submission};
use crate::tournament::{BoardNumber, GameResult, Round};

/// Record or correct the result of a board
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
        let submission = Submission {
            slip,
            round: self.round,
            unrated: self.unrated,
            sheet: self.sheet.read()?,
        };
        let outcome = results::record(&context.desk, &submission);
        let recorded =
            context.report(self.sheet.explain(context, submission.sheet.as_ref(), outcome)?);
        if !self.correct {
            tell_boards_out(context, &recorded.still_out);
        }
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
