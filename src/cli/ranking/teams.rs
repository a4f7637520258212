//! `toguz teams`.

use super::span::Span;
use super::table::Keep;
use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::report::ranking;
use crate::standings::team_sums::TeamScoring;
use crate::tournament::settings::ranking::{Affiliation, Measure, Scorers, Sum};

/// Show team standings from the players' results, in one tournament or across several
///
/// The defaults are the tournament's settings --teams, --team-lineup and --team-score.
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  toguz teams --by club --lineup 4\n  toguz teams --all --by region --lineup 1"
)]
pub struct Args {
    #[command(flatten)]
    span: Span,

    /// Every tournament of the event, taken together
    #[arg(long, conflicts_with = "tournaments")]
    all: bool,

    /// What makes a team
    #[arg(long, value_parser = values::coded::<Affiliation>())]
    by: Option<Affiliation>,

    /// Who counts in each tournament: `all`, the best so many such as `4`, or men and women such as `3m+3f`
    #[arg(long, value_name = "WHO", value_parser = values::scorers)]
    lineup: Option<Scorers>,

    /// Choose the line-up once from all the tournaments, not once from each
    #[arg(long)]
    pooled: bool,

    /// What is added up
    #[arg(long, value_name = "WHAT", value_parser = values::coded::<Measure>())]
    score: Option<Measure>,

    /// List every result that counts, in place of the teams
    #[arg(long)]
    players: bool,

    #[command(flatten)]
    keep: Keep,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournaments = self.span.load(context, self.all)?;
        let usual = ranking::team_scoring(&tournaments);
        let scoring = TeamScoring {
            by: self.by.unwrap_or(usual.by),
            lineup: self.lineup.unwrap_or(usual.lineup),
            score: self.score.unwrap_or(usual.score),
            pooled: self.pooled,
        };
        self.output.format()?;
        self.keep.if_asked(context, &tournaments, Sum::Teams(scoring))?;
        let report = if self.players { ranking::team_players } else { ranking::teams };
        self.output.show(context, report(&ranking::rank_each(&tournaments)?, scoring))
    }
}
