//! `toguz sheet attach`.

use super::Which;
use crate::cli::Context;
use crate::cli::games::SheetFlags;
use crate::error::Result;
use crate::ops;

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
        let handed = self.game.read()?.unwrap_or_default();
        let done = ops::games::attach(&context.desk, self.which.address(), &handed, self.replace);
        context.report(self.game.explain(context, Some(&handed), done)?);
        Ok(())
    }
}
