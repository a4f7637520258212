//! `toguz people withdraw`.

use crate::cli::Context;
use crate::cli::players::choice::People;
use crate::error::Result;
use crate::ops::players::WithdrawPeople;

/// Withdraw people or a delegation from every tournament of theirs
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz people withdraw Жусанбаев")]
pub struct Args {
    #[command(flatten)]
    people: People,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.run(&WithdrawPeople { people: self.people.find(context)? })
    }
}
