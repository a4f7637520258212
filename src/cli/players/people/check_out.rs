//! `toguz people check-out`.

use crate::cli::Context;
use crate::cli::players::choice::People;
use crate::error::Result;
use crate::ops::players::CheckOutPeople;

/// Take people's check-in back, in every tournament that has not paired them
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz people check-out Жусанбаев")]
pub struct Args {
    #[command(flatten)]
    people: People,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.run(&CheckOutPeople { people: self.people.find(context)? })
    }
}
