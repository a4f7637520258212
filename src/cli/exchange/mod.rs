//! Commands for other programs' files.

use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &Context) -> Result<()> {
        match self {}
    }
}

/// `--dutch FILE -p [OUT]` and `--dutch FILE -c`, as other programs call an engine.
#[derive(Debug, clap::Args)]
pub struct EngineCall {}

impl EngineCall {
    /// The engine's exit code, or `None` if the engine was not called.
    pub fn run(self, _context: &Context) -> Option<std::process::ExitCode> {
        None
    }
}
