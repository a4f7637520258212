//! `toguz people add`.

use crate::cli::players::facts::FactFlags;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::people;
use crate::tournament::Speed;

/// Add one person, in no tournament yet
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz people add \"Жусанбаев Әділ\" --born 2011 --sex m")]
pub struct Args {
    /// The full name
    name: String,

    #[command(flatten)]
    facts: FactFlags,

    /// The speed that the rating is for
    #[arg(long, default_value_t, value_parser = values::coded::<Speed>())]
    speed: Speed,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.report(people::add(
            &context.desk,
            &self.facts.with_name(Some(self.name)),
            self.speed,
        )?);
        Ok(())
    }
}
