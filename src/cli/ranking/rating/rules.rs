//! `toguz rating rules`.

use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::ops::ranking::ratings::SetRatingRules;
use crate::report::ranking;
use crate::tournament::settings::ranking::{RatingFormula, RatingRules};

/// Show or change the rules by which all the file's tournaments are rated
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz rating rules --formula kazakhstan --first-games 9")]
pub struct Args {
    /// One formula for every tournament [default: each its own]
    #[arg(long, value_parser = values::coded::<RatingFormula>())]
    formula: Option<RatingFormula>,

    /// One K for every tournament [default: the formula's]
    #[arg(long, value_name = "N")]
    k_factor: Option<u16>,

    /// Rate a newcomer by their performance in this many games against rated players [default: never]
    #[arg(long, value_name = "N")]
    first_games: Option<u16>,

    /// Mark as inactive whoever has not played for this many months [default: 12]
    #[arg(long, value_name = "N")]
    inactive_months: Option<u16>,

    /// Put every rule that is not given here back to its default
    #[arg(long)]
    reset: bool,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        self.output.format()?;
        let event = context.event()?;
        let number = self.k_factor.or(self.first_games).or(self.inactive_months);
        if self.reset || self.formula.is_some() || number.is_some() {
            let old = if self.reset { RatingRules::default() } else { event.details()?.ratings };
            context.run(&SetRatingRules {
                formula: self.formula.or(old.formula),
                k_factor: self.k_factor.or(old.k_factor),
                first_games: self.first_games.or(old.first_games),
                inactive_months: self.inactive_months.or(old.inactive_months),
            })?;
        }
        self.output.show(context, ranking::rating_rules(event.details()?.ratings))
    }
}
