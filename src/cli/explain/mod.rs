//! `toguz explain`.

mod pairing;
mod place;

use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Pairing(pairing::Args),
    Place(place::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Pairing(args) => args.run(context),
            Self::Place(args) => args.run(context),
        }
    }
}
