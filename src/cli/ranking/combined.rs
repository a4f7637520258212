//! `toguz combined`.

use std::num::NonZeroUsize;

use super::span::Span;
use super::table::Keep;
use crate::cli::{Context, Output, prefix, remedy, values};
use crate::error::Result;
use crate::report::ranking;
use crate::standings::combined::{Combination, are_apart, by_field};
use crate::text::msg;
use crate::tournament::Points;
use crate::tournament::settings::ranking::{Measure, Sum};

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

    /// What each place from the first is worth, such as 10,8,6,5,4, in place of the points scored
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = values::game_points, conflicts_with = "score")]
    place_points: Vec<Points>,

    #[command(flatten)]
    keep: Keep,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournaments = self.span.load(context, true)?;
        let combination =
            Combination { by: self.score, best: self.best, place_points: self.place_points };
        self.output.format()?;
        self.keep.if_asked(context, &tournaments, Sum::People(combination.clone()))?;
        let all = ranking::rank_each(&tournaments)?;
        self.output.show(context, ranking::combined(&all, combination))?;
        if are_apart(&all) {
            context.warn(&msg!("combined-apart-warning"));
            for set in by_field(&tournaments).iter().filter(|set| set.len() > 1) {
                let names: Vec<_> = set.iter().map(|one| prefix::quoted(&one.name)).collect();
                context.hint(&remedy::for_event(format!("combined {}", names.join(" "))));
            }
        }
        Ok(())
    }
}
