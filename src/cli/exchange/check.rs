//! `toguz trf check`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::cli::Context;
use crate::error::Result;
use crate::formats::trf::{Answer, Difference, Fault};
use crate::text::{Message, msg};
use crate::tournament::Round;

/// Pair every round of TRF files again, and report each difference. It needs no event file
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz trf check open.trf")]
pub struct Args {
    /// The TRF files. `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let verdicts: Vec<_> = self.files.par_iter().map(|path| Verdict::of(path)).collect();
        let mut text = String::new();
        let mut failed = 0;
        for verdict in &verdicts {
            match verdict {
                Ok(verdict) => text += &verdict.text(context),
                Err(fault) if verdicts.len() == 1 => return Err(fault.error.clone()),
                Err(fault) => context.refuse(&fault.error),
            }
            failed +=
                usize::from(!verdict.as_ref().is_ok_and(|verdict| verdict.differences.is_empty()));
        }
        context.print(&text)?;
        if failed > 0 {
            Err(msg!("trf-check-failed", failed = failed, count = verdicts.len()).into())
        } else {
            Ok(())
        }
    }
}

/// What the check of one file found.
pub struct Verdict<'a> {
    path: &'a Path,
    rounds: usize,
    pub differences: Vec<(Round, Difference)>,
}

impl<'a> Verdict<'a> {
    pub fn of(path: &'a Path) -> Result<Self, Fault> {
        super::with_file(path, |file| {
            Ok(Self {
                path,
                rounds: file.tournament.rounds.len(),
                differences: file.differences()?,
            })
        })
    }

    pub fn text(&self, context: &Context) -> String {
        if self.differences.is_empty() {
            return context.say(&msg!("trf-check-agrees", path = self.path, count = self.rounds))
                + "\n";
        }
        let mut text = String::new();
        for (round, difference) in &self.differences {
            text += &context.say(&msg!("trf-check-differs", path = self.path, round = *round));
            text.extend(
                reasons(difference).iter().map(|line| format!("\n  {}", context.say(line))),
            );
            text.push('\n');
        }
        text
    }
}

fn reasons(difference: &Difference) -> Vec<Message> {
    match difference {
        Difference::Pairs { in_file, by_rules } => {
            vec![
                msg!("trf-check-in-file", pairs = pairs(in_file)),
                msg!("trf-check-by-rules", pairs = pairs(by_rules)),
            ]
        }
        Difference::NoLegalRound(error) => {
            [error.message()].into_iter().chain(error.details()).cloned().collect()
        }
    }
}

fn pairs(answer: &Answer) -> String {
    let pairs: Vec<_> = answer.lines().map(|(white, black)| format!("{white}-{black}")).collect();
    if pairs.is_empty() { "—".into() } else { pairs.join(", ") }
}
