//! `toguz people split`.

use crate::cli::tournament::settings::NewSettings;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::split::{self, Age, Championship, Division};
use crate::ops::tournaments::new_settings;
use crate::tournament::Speed;
use chrono::{Datelike, Local};

/// Make a tournament for each age group, sex and speed. Run again, it enters only the newcomers
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz people split --ages 10,14,17,open --speeds classic,blitz --system swiss --rounds 7"
)]
pub struct Args {
    /// The age groups: 14 is 14 or younger, 50+ is 50 or older, and `open` is everyone else
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "open", value_parser = age)]
    ages: Vec<Age>,

    /// The year of the event. Age is this minus the year of birth [default: this year]
    #[arg(long, value_parser = clap::value_parser!(i32).range(1900..=2200))]
    year: Option<i32>,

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
        let settings = new_settings(&self.settings.0, context.language)?;
        let mut speeds = if self.speeds.is_empty() { vec![settings.speed] } else { self.speeds };
        speeds.sort_unstable();
        speeds.dedup();
        let year = self.year.unwrap_or_else(|| Local::now().year());
        let championship = Championship {
            division: Division { ages: self.ages, by_sex: !self.mixed, year },
            speeds,
            settings,
            spare_boards: self.spare_boards,
            reuse_boards: self.reuse_boards,
            language: context.language,
        };
        let run = if self.dry_run { split::preview } else { split::split };
        context.report(run(&context.desk, &championship)?);
        Ok(())
    }
}

fn age(text: &str) -> Result<Age, &'static str> {
    Age::parse(text).ok_or("an age group is like 14, 50+ or open")
}
