//! `toguz rating top`.

use crate::cli::ranking::filter::FilterFlags;
use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::ops::ranking::ratings::ListOf;
use crate::report::ranking;
use crate::tournament::Speed;

/// Show the rating list: everybody who has a rating, the highest first
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz rating top --sex f --under 14 --since 2026-01-01")]
pub struct Args {
    /// The list of this speed
    #[arg(long, default_value = "classic", value_parser = values::coded::<Speed>())]
    speed: Speed,

    /// As of the end of this day, in whose year ages are counted [default: as it is now]
    #[arg(long)]
    date: Option<String>,

    /// Show the change and the games since this earlier day
    #[arg(long, value_name = "DATE")]
    since: Option<String>,

    /// Leave out the inactive
    #[arg(long)]
    active: bool,

    #[command(flatten)]
    filter: FilterFlags,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { speed, date, since, active, filter, output } = self;
        let wanted = ListOf { speed, date, since, conditions: filter.into(), active };
        output.show(context, ranking::rating_list(&context.event()?.ask(&wanted)?))
    }
}
