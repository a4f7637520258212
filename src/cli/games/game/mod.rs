//! Commands that draw and write games.

mod export;
mod show;

use crate::cli::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Show(show::Args),
    Export(export::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Show(args) => args.run(context),
            Self::Export(args) => args.run(context),
        }
    }
}
