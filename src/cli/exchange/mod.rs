//! Commands for other programs' files.

mod check;
mod engine;
mod export;
mod import;
mod pair;

use std::path::Path;

pub use self::engine::EngineCall;
use super::Context;
use crate::disk;
use crate::error::{Kind, Result};
use crate::formats::trf::{Fault, FaultKind, MAX_MEGABYTES, TrfFile};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Import(import::Args),
    /// Pair, check and write FIDE tournament report files (TRF)
    #[command(subcommand, after_help = "Example:\n  toguz trf export -o open.trf")]
    Trf(TrfCommand),
}

#[derive(Debug, clap::Subcommand)]
pub enum TrfCommand {
    Export(export::Args),
    Pair(pair::Args),
    Check(check::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Import(args) => args.run(context),
            Self::Trf(TrfCommand::Export(args)) => args.run(context),
            Self::Trf(TrfCommand::Pair(args)) => args.run(context),
            Self::Trf(TrfCommand::Check(args)) => args.run(context),
        }
    }
}

/// Reads a TRF file and asks something of it. A refusal names the file.
fn with_file<T>(path: &Path, ask: impl FnOnce(&TrfFile) -> Result<T, Fault>) -> Result<T, Fault> {
    let bytes = disk::read(path, MAX_MEGABYTES).map_err(|error| {
        if error.kind() == Kind::TooLarge { FaultKind::TooLarge } else { FaultKind::Inaccessible }
            .because(error)
    })?;
    TrfFile::read(&bytes)
        .and_then(|file| ask(&file))
        .map_err(|fault| fault.kind.because(fault.error.of_file(path)))
}
