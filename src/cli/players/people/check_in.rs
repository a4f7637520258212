//! `toguz people check-in`.

use crate::cli::players::choice::People;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::CheckInPeople;
use crate::tournament::settings::entry::ByePoints;

/// Mark people or a delegation as present, in every tournament of theirs
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz people check-in --region Алматы")]
pub struct Args {
    #[command(flatten)]
    people: People,

    /// What each round scores that a late entry missed [default: the tournament's setting]
    #[arg(long, value_parser = values::coded::<ByePoints>())]
    late_points: Option<ByePoints>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.run(&CheckInPeople {
            people: self.people.find(context)?,
            late_points: self.late_points,
        })
    }
}
