//! `toguz sheet attach`.

use super::which::Which;
use crate::cli::Context;
use crate::cli::games::SheetFlags;
use crate::error::Result;
use crate::ops::games::AttachSheet;

/// Replay a game and keep it as a board's sheet
#[derive(Debug, clap::Args)]
#[command(mut_group("sheet", |group| group.required(true)))]
#[command(after_help = "Examples:
  toguz sheet attach 4 --record board4.txt
  toguz sheet attach 4 --round 2 --by black --record board4-black.txt --force")]
pub struct Args {
    #[command(flatten)]
    which: Which,

    #[command(flatten)]
    game: SheetFlags,

    /// Take the place of the sheet that is there
    #[arg(long)]
    replace: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let sheet = self.game.read()?.unwrap_or_default();
        let place = self.which.find(context)?;
        let action = AttachSheet {
            tournament: place.tournament.id,
            round: place.round,
            board: place.board.number,
            white: Some(place.board.white),
            black: Some(place.board.black),
            writer: self.which.by,
            sheet,
            replace: self.replace,
            was: None,
        };
        let variant = place.tournament.settings.variant;
        context
            .run(&action)
            .inspect_err(|error| self.game.explain(context, &action.sheet, variant, error))
    }
}
