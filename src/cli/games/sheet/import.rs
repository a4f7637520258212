//! `toguz sheet import`.

use std::path::PathBuf;

use crate::cli::games::files;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::game::Side;
use crate::ops::games::{CollectSheets, Paper};
use crate::tournament::Round;

/// Attach many sheets, each to the board that its tags name
///
/// The tags are White and Black, or Board, with Round where those leave a doubt. A game that fits no
/// board or does not replay is reported, and the rest are attached.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz sheet import sheets --round 3")]
pub struct Args {
    /// Files of one game or many, or folders to search
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The round of games that have no Round tag
    #[arg(long, value_parser = values::round)]
    round: Option<Round>,

    /// Whose sheets these are, where they have no Writer tag
    #[arg(long, value_name = "SIDE", value_parser = values::coded::<Side>())]
    by: Option<Side>,

    /// Also keep games that do not replay or contradict the result, marked unverified
    #[arg(long)]
    force: bool,

    /// Take the place of sheets that are there
    #[arg(long)]
    replace: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut papers = Vec::new();
        for source in files::sources(&self.files)? {
            match files::read_text(&source.path, files::MOST_MEGABYTES) {
                Ok(text) => papers.push(Paper { name: source.path.display().to_string(), text }),
                Err(error) if source.is_found => context.warn(error.message()),
                Err(error) => return Err(error),
            }
        }
        context.run(&CollectSheets {
            tournament: context.tournament_id()?,
            papers,
            round: self.round,
            writer: self.by,
            force: self.force,
            replace: self.replace,
        })
    }
}
