//! `toguz people rejoin`.

use crate::cli::Context;
use crate::cli::players::choice::People;
use crate::error::Result;
use crate::ops::players::RejoinPeople;

/// Take back the withdrawal of people or a delegation, in every tournament of theirs
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz people rejoin Жусанбаев")]
pub struct Args {
    #[command(flatten)]
    people: People,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.run(&RejoinPeople { people: self.people.find(context)? })
    }
}
