//! `toguz --dutch FILE -p [OUT]` and `toguz --dutch FILE -c`, as other programs call an engine.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::check::Verdict;
use crate::cli::Context;
use crate::disk;
use crate::error::Error;
use crate::formats::trf::{Difference, Fault, FaultKind, TrfFile};
use crate::text::msg;

const HEADING: &str = "As a pairing engine";

// A request that is incomplete has an exit code of its own, so clap is told to require nothing.
#[derive(Debug, clap::Args)]
pub struct EngineCall {
    /// The TRF file to pair or to check
    #[arg(long, value_name = "FILE", num_args = 0..=1, help_heading = HEADING)]
    dutch: Option<Option<PathBuf>>,

    /// Pair its next round, to OUT or else to standard output
    #[arg(short = 'p', id = "engine_pair", value_name = "OUT", num_args = 0..=1, help_heading = HEADING)]
    pair: Option<Option<PathBuf>>,

    /// Pair every round again, and report those that differ
    #[arg(short = 'c', id = "engine_check", help_heading = HEADING)]
    check: bool,
}

impl EngineCall {
    /// The engine's exit code, or `None` if the engine was not called.
    pub fn run(self, context: &Context) -> Option<ExitCode> {
        if self.dutch.is_none() && self.pair.is_none() && !self.check {
            return None;
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| self.answer(context)))
            .unwrap_or_else(|_| Err(FaultKind::Unexpected.because(msg!("trf-engine-failed"))));
        let Err(fault) = outcome else {
            return Some(ExitCode::SUCCESS);
        };
        context.refuse(&fault.error);
        Some(ExitCode::from(fault.kind as u8))
    }

    /// For an engine, 2 is an unexpected error, so a request that does not parse has the code of an invalid one.
    pub fn refuse_usage(usage: &clap::Error) -> Option<ExitCode> {
        let is_engine_call = std::env::args_os().any(|argument| argument == "--dutch");
        (is_engine_call && usage.use_stderr()).then(|| {
            let _ = usage.print();
            ExitCode::from(FaultKind::Invalid as u8)
        })
    }

    fn answer(self, context: &Context) -> Result<(), Fault> {
        match (self.dutch.flatten(), self.pair, self.check) {
            (Some(file), Some(out), false) => pair(context, &file, out.as_deref()),
            (Some(file), None, true) => check(context, &file),
            _ => Err(FaultKind::Invalid
                .because(msg!("trf-engine-usage"))
                .hint(msg!("trf-engine-usage-hint"))),
        }
    }
}

/// A caller that ignores the exit code must not find an earlier round in `out`, so a failure
/// leaves it empty.
fn pair(context: &Context, file: &Path, out: Option<&Path>) -> Result<(), Fault> {
    let answer = super::with_file(file, TrfFile::next_round).map(|answer| answer.to_string());
    let Some(out) = out.filter(|out| *out != Path::new("-")) else {
        return context.print_bytes(answer?.as_bytes()).map_err(inaccessible);
    };
    let is_written = match &answer {
        Ok(_) => true,
        Err(_) if disk::is_same_file(file, out) => false,
        Err(fault) => fault.kind == FaultKind::NoPairing || out.is_file(),
    };
    if is_written {
        disk::write(out, answer.as_deref().unwrap_or_default().as_bytes()).map_err(inaccessible)?;
    }
    answer.map(drop)
}

/// A difference or a dead end is a finding, not a failure: the interface has no code for it.
fn check(context: &Context, file: &Path) -> Result<(), Fault> {
    let verdict = Verdict::of(file)?;
    context.print(&verdict.text(context)).map_err(inaccessible)?;
    for (round, difference) in &verdict.differences {
        if matches!(difference, Difference::NoLegalRound(_)) {
            context.warn(&msg!("trf-check-no-legal-round", round = *round));
        }
    }
    Ok(())
}

fn inaccessible(error: Error) -> Fault {
    FaultKind::Inaccessible.because(error)
}
