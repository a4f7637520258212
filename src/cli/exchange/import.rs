//! `toguz import`.

use std::path::PathBuf;

use crate::cli::{Context, values};
use crate::disk;
use crate::error::{Error, Result};
use crate::formats::trf::MAX_MEGABYTES;
use crate::game::Variant;
use crate::ops::archive::{ImportEvents, Parcel};
use crate::ops::exchange::{ImportOptions, ImportTournament};
use crate::text::msg;
use crate::tournament::{Round, Speed, System};

/// Make a tournament from a TRF file or from game records, or take in other events' files
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz import open.trf --name \"Spring Open\"\n  \
    toguz -f archive.toguz import spring.toguz autumn.toguz")]
pub struct Args {
    /// The file, which is known by its content. `-` is standard input. Event files may be several
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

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

    /// Take an event file even if a later state of its event was imported
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let file = match &self.files[..] {
            [file] if !Parcel::is_meant(file) => file,
            _ => return self.events(context),
        };
        let options = ImportOptions {
            name: self.name,
            system: self.system,
            rounds: self.rounds,
            variant: self.game,
            speed: self.speed,
            language: context.language,
            same_people: self.same_people,
        };
        let bytes = disk::read(file, MAX_MEGABYTES)?;
        let import = ImportTournament::read(&file.to_string_lossy(), &bytes, &options)?;
        context.run_or_create(&import, false).map(drop)
    }

    fn events(self, context: &Context) -> Result<()> {
        let Self { name, system, rounds, game, speed, .. } = &self;
        let is_for_one = (name, system, rounds, game, speed) != (&None, &None, &None, &None, &None);
        if is_for_one || !self.files.iter().all(|file| Parcel::is_meant(file)) {
            return Err(
                Error::invalid(msg!("archive-one-file")).hint(msg!("archive-one-file-hint"))
            );
        }
        let mut parcels = Vec::new();
        for file in &self.files {
            parcels.extend(Parcel::read(file)?);
        }
        let import = ImportEvents { parcels, same_people: self.same_people, force: self.force };
        context.run_or_create(&import, false)
    }
}
