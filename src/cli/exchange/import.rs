//! `toguz import`.

use std::path::PathBuf;

use crate::cli::{Context, values};
use crate::disk;
use crate::error::Result;
use crate::formats::trf::MAX_MEGABYTES;
use crate::game::Variant;
use crate::ops::exchange::{ImportOptions, ImportTournament};
use crate::tournament::{Round, Speed, System};

/// Make a tournament from a TRF file, or from one event's game records
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz import open.trf --name \"Spring Open\"")]
pub struct Args {
    /// The file, which is known by its content. `-` is standard input
    file: PathBuf,

    /// The name of the tournament [default: the one in the file, else the file's own]
    #[arg(long)]
    name: Option<String>,

    /// Declare a round robin, where the file does not [default: as the file says, else swiss]
    #[arg(long, value_parser = values::coded::<System>())]
    system: Option<System>,

    /// The number of rounds of a Swiss that is to go on [default: as the file says]
    #[arg(long, value_name = "N", value_parser = values::round)]
    rounds: Option<Round>,

    /// The form of the game [default: as the games show, else toguz]
    #[arg(long, value_parser = values::coded::<Variant>())]
    game: Option<Variant>,

    /// The discipline to which the file's ratings belong [default: classic]
    #[arg(long, value_parser = values::coded::<Speed>())]
    speed: Option<Speed>,

    /// Take a player for the person of that name in the event file, even with no birth date to show it
    #[arg(long)]
    same_people: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let options = ImportOptions {
            name: self.name,
            system: self.system,
            rounds: self.rounds,
            variant: self.game,
            speed: self.speed,
            language: context.language,
            same_people: self.same_people,
        };
        let bytes = disk::read(&self.file, MAX_MEGABYTES)?;
        let import = ImportTournament::read(&self.file.to_string_lossy(), &bytes, &options)?;
        context.run_or_create(&import, false).map(drop)
    }
}
