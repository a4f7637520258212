//! `toguz rating adjust`.

use crate::cli::players::choice;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::ranking::ratings::{AdjustRating, How};
use crate::tournament::Speed;

/// Change a person's rating from some day on, or set the value that it starts from
#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("how").required(true))]
#[command(after_help = "Example:\n  toguz rating adjust Sadykova --by -20 --reason \"Appeal 4\"")]
pub struct Args {
    /// An id from `people list`, a name, or a part of a name
    person: String,

    /// Add these points, or with a minus take them off
    #[arg(long, group = "how", value_name = "N", allow_negative_numbers = true)]
    by: Option<i32>,

    /// Set the rating to this
    #[arg(long, group = "how", value_name = "N")]
    to: Option<i32>,

    /// Set the rating from before the first tournament
    #[arg(long, group = "how", value_name = "N", conflicts_with_all = ["date", "reason"])]
    start: Option<i32>,

    /// Take back the adjustments of that day
    #[arg(long, group = "how", conflicts_with = "reason")]
    cancel: bool,

    /// The day of the adjustment [default: today]
    #[arg(long)]
    date: Option<String>,

    /// Why, which --by and --to need
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,

    /// The rating of this speed
    #[arg(long, default_value = "classic", value_parser = values::coded::<Speed>())]
    speed: Speed,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { speed, date, reason, .. } = self;
        let given = [(How::By, self.by), (How::To, self.to), (How::Start, self.start)];
        let given = given.into_iter().find(|(_, value)| value.is_some());
        let (how, value) = given.filter(|_| !self.cancel).unwrap_or((How::Cancel, None));
        let person = choice::person(context, &self.person)?;
        context.run(&AdjustRating { person, speed, how, value, date, reason })
    }
}
