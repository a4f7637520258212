//! Commands for places, teams, prizes and ratings.

pub mod flags;

use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &Context) -> Result<()> {
        match self {}
    }
}
