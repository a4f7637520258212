//! `toguz people import`.

use crate::cli::players::list_file::ListFile;
use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::tournament::Speed;

/// Add entry lists to the event's people, and make the event file if there is none
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz people import lists/*.xlsx --sheet all\n  toguz people import entries.xlsx --speed blitz --map rating=Blitz"
)]
pub struct Args {
    #[command(flatten)]
    list: ListFile,

    /// The speed that the rating is for
    #[arg(long, default_value_t, value_parser = values::coded::<Speed>())]
    speed: Speed,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        self.list.import(context, None, self.speed, None, &self.output)
    }
}
