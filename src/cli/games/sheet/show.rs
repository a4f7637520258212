//! `toguz sheet show`.

use super::which::Which;
use crate::cli::Context;
use crate::error::Result;
use crate::formats::game_records::only_game;
use crate::record::Verdict;
use crate::report::games::{Checked, diagnosis};
use crate::text::{msg, printable};

/// Print a board's sheet as it was typed, with its problems and their repairs
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz sheet show 4 --round 2")]
pub struct Args {
    #[command(flatten)]
    which: Which,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (place, board) = (self.which.find(context)?, self.which.board);
        let (sheet, variant) = (place.by(self.which.by)?, place.tournament.settings.variant);
        let lines = sheet.typed.lines().flat_map(|line| line.split('\r'));
        context.print(&lines.map(|line| format!("{}\n", printable(line))).collect::<String>())?;

        let checked = only_game(&sheet.typed, variant).map(|record| Checked::of(&record, true));
        if let Some(checked) = checked.ok().filter(|checked| checked.verdict != Verdict::Valid) {
            let name = context.say(&msg!("sheet-name", round = place.round, board = board));
            context.print_aside(&diagnosis(&checked, &name, None, context.language));
        }
        match sheet.examine(variant, place.board.result).1.fault {
            Some(fault) => context.warn(&msg!(
                "sheet-kept-unverified",
                round = place.round,
                board = board,
                fault = fault
            )),
            None if sheet.mended.is_some() => context.tell(&msg!("sheet-is-mended")),
            None => {}
        }
        Ok(())
    }
}
