//! `toguz trf pair`.

use std::path::PathBuf;

use crate::cli::Context;
use crate::error::Result;
use crate::formats::trf::TrfFile;

/// Pair the next round of a TRF file. It needs no event file
///
/// The first line is the number of lines that follow. Each of those has White's and Black's pairing
/// numbers, in board order. The bye comes last, as a pair with 0.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz trf pair open.trf")]
pub struct Args {
    /// The TRF file. `-` is standard input
    file: PathBuf,

    /// Write to this file
    #[arg(short = 'o', long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let answer = super::with_file(&self.file, TrfFile::next_round)?;
        context.deliver(answer.to_string().as_bytes(), self.output.as_deref())
    }
}
