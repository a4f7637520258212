//! `toguz check`.

mod fix;
mod printer;
mod stream;

use std::path::PathBuf;

use self::printer::Printer;
use super::{files, handed};
use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::game::Variant;

/// Replay game records, show what is wrong, and propose repairs
///
/// Score sheets, spreadsheet columns, TGK, PlayOK and PlayStrategy are all read as they are. It
/// needs no event file, and exits with 1 if any game is invalid.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  toguz check board4.txt
  toguz check board4.txt --fix --repair 2
  toguz check sheets --format json")]
pub struct Args {
    /// Files of one game or many, folders to search, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The form of the game
    #[arg(long, default_value = "toguz", value_parser = values::coded::<Variant>())]
    game: Variant,

    /// Write each file again with its invalid games mended: NAME.txt as NAME.fixed.txt, or as --fix=FILE
    #[arg(long, value_name = "FILE", num_args = 0..=1, require_equals = true)]
    fix: Option<Option<PathBuf>>,

    /// The repair that --fix takes [default: the best]
    #[arg(long, value_name = "N", requires = "fix", value_parser = handed::repair_number)]
    repair: Option<usize>,

    /// Only check, which is much quicker where many games are invalid
    #[arg(long, conflicts_with = "fix")]
    no_repairs: bool,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let sources = files::sources(&self.files)?;
        let mut printer = Printer::new(context, &self.output)?;
        match &self.fix {
            None => stream::check(&sources, self.game, !self.no_repairs, &mut printer)?,
            Some(target) => {
                let fixing = fix::Fixing {
                    variant: self.game,
                    target: target.as_deref(),
                    repair: self.repair,
                };
                fixing.run(context, &sources, &mut printer)?;
            }
        }
        printer.finish()
    }
}
