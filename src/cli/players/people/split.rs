//! `toguz people split`.

use crate::cli::tournament::settings::NewSettings;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::Split;
use crate::people::Age;
use crate::tournament::Speed;

/// Make a tournament for each age group, sex and speed. Run again, it enters only the newcomers
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz people split --ages 10,14,17,open --speeds classic,blitz --system swiss --rounds 7"
)]
pub struct Args {
    /// The age groups: 14 is 14 or younger, 50+ is 50 or older, and `open` is everyone else
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "open", value_parser = age)]
    ages: Vec<String>,

    /// The year of the event. Age is this minus the year of birth [default: the timetable's, else this one]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1900..=2200))]
    year: Option<u16>,

    /// Let both sexes play together
    #[arg(long)]
    mixed: bool,

    /// The speeds, each with tournaments of its own [default: that of --speed]
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "speed", value_parser = values::coded::<Speed>())]
    speeds: Vec<Speed>,

    /// Boards left free after each tournament, for late entries
    #[arg(long, value_name = "N", default_value_t = 1)]
    spare_boards: u16,

    /// Begin each speed at the first board again, since the speeds are played at different times
    #[arg(long)]
    reuse_boards: bool,

    /// Show the groups, and change nothing
    #[arg(long)]
    dry_run: bool,

    #[command(flatten)]
    settings: NewSettings,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { ages, year, mixed, speeds, spare_boards, reuse_boards, dry_run, settings } =
            self;
        let (ages, settings, language) = (ages.join(","), settings.0, context.language);
        let split =
            Split { ages, year, mixed, speeds, settings, spare_boards, reuse_boards, language };
        context.run_or_preview(&split, dry_run)
    }
}

fn age(text: &str) -> Result<String, &'static str> {
    Age::parse(text).map(|age| age.to_string()).ok_or("an age group is like 14, 50+ or open")
}
