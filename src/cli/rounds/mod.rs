//! Commands that pair rounds.

pub mod flags;
mod pair;
mod pairings;

use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Pair(pair::Args),
    Pairings(pairings::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Pair(args) => args.run(context),
            Self::Pairings(args) => args.run(context),
        }
    }
}
