//! `toguz medals`.

use super::span::Span;
use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::report::ranking;
use crate::standings::kept::Kept;
use crate::standings::medals::MedalOrder;
use crate::tournament::settings::ranking::Affiliation;

/// Show the medal table of the finished tournaments, by default of all of them
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz medals --order total\n  toguz medals --winners")]
pub struct Args {
    #[command(flatten)]
    span: Span,

    /// Whose medals are counted together [default: federation if there are several, else region if any medallist has one]
    #[arg(long, value_parser = values::coded::<Affiliation>())]
    by: Option<Affiliation>,

    /// Rank by gold, then silver, then bronze; or by the number of medals first
    #[arg(long, default_value = "gold", value_parser = values::coded::<MedalOrder>())]
    order: MedalOrder,

    /// List the medallists in place of the table
    #[arg(long, conflicts_with_all = ["by", "order"])]
    winners: bool,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournaments = self.span.load(context, context.chosen.is_none())?;
        // A kept table belongs to the event, and to none of its tournaments.
        let mut tables = context.event()?.details()?.tables;
        tables.retain(|_| self.span.is_empty() && context.chosen.is_none());
        let kept = Kept::each(&tables, &tournaments)?;
        let all = ranking::rank_each(&tournaments)?;
        let listing = if self.winners {
            ranking::medallists(&all, &kept)
        } else {
            ranking::medal_table(&all, &kept, self.by, self.order)
        };
        self.output.show(context, listing)
    }
}
