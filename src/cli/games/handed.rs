//! The options by which a command is handed a game: `--moves`, `--record`, `--repair` and `--force`.

use std::path::PathBuf;

use super::files;
use crate::cli::Context;
use crate::error::{Error, Result};
use crate::formats::game_records::only_game;
use crate::game::Variant;
use crate::ops::games::Handed;
use crate::record::{MOST_BYTES, MOST_REPAIRS};
use crate::report::games::{Checked, excerpts};

/// A game for one board.
#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("sheet").args(["moves", "record"]))]
pub struct SheetFlags {
    /// The moves, in any form: "1. 76 98 2. 66 87"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,

    /// A file that holds the game, or - for standard input
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// Accept this proposed repair. The text as typed is kept too
    #[arg(long, value_name = "N", requires = "sheet", value_parser = repair_number)]
    repair: Option<usize>,

    /// Keep a game that does not replay or contradicts the result, marked unverified
    #[arg(long)]
    force: bool,
}

impl SheetFlags {
    /// The game, if one was given.
    pub fn read(&self) -> Result<Option<Handed>> {
        let from_file =
            self.record.as_deref().map(|path| files::read_text(path, (MOST_BYTES >> 20) as u64));
        let typed = from_file.transpose()?.or_else(|| self.moves.clone());
        Ok(typed.map(|typed| Handed { typed, repair: self.repair, force: self.force }))
    }

    /// Shows the line and the board at fault, if this refusal is of the game's moves.
    pub fn explain(&self, context: &Context, handed: &Handed, variant: Variant, error: &Error) {
        if let Ok(record) = only_game(&handed.typed, variant)
            && record
                .replay()
                .problems()
                .first()
                .is_some_and(|problem| problem.message() == error.message())
        {
            let name =
                self.record.as_deref().map_or("--moves".into(), |path| path.to_string_lossy());
            context.print_aside(&excerpts(&Checked::of(&record, false), &name, context.language));
        }
    }
}

pub(super) fn repair_number(text: &str) -> Result<usize, String> {
    let number = text.trim().parse().ok().filter(|number| (1..=MOST_REPAIRS).contains(number));
    number.ok_or_else(|| format!("a repair is a number from 1 to {MOST_REPAIRS}"))
}
