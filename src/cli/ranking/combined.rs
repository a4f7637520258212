//! `toguz combined`.

use std::num::NonZeroUsize;

use super::span::Span;
use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::report::ranking;
use crate::standings::combined::Combination;
use crate::tournament::settings::ranking::Measure;

/// Add up each person's results in several tournaments, by default in all of them
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  toguz combined classic rapid blitz --score places\n  toguz combined --best 5"
)]
pub struct Args {
    #[command(flatten)]
    span: Span,

    /// What is added up
    #[arg(long, value_name = "WHAT", default_value = "points", value_parser = values::coded::<Measure>())]
    score: Measure,

    /// Count only each person's best results
    #[arg(long, value_name = "N")]
    best: Option<NonZeroUsize>,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournaments = self.span.load(&context.desk, true)?;
        let combination = Combination { by: self.score, best: self.best.map(usize::from) };
        self.output
            .show(context, ranking::combined(&ranking::rank_each(&tournaments)?, combination))
    }
}
