//! `toguz pairings`.

use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::report;
use crate::text::msg;
use crate::tournament::{Round, Tournament};

/// List the boards of a round
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  toguz pairings\n  toguz pairings --all --by-name -o wall.html"
)]
pub struct Args {
    /// The round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// Every tournament
    #[arg(long)]
    all: bool,

    /// Every round that is paired
    #[arg(long, conflicts_with = "round")]
    all_rounds: bool,

    #[command(flatten)]
    layout: Layout,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournaments = context.tournaments(self.all)?;
        let (mut rounds, mut refusals) = (Vec::new(), Vec::new());
        for tournament in &tournaments {
            match tournament.find_round(self.round.or(tournament.latest_round_with_games())) {
                Ok((last, _)) if self.all_rounds => {
                    rounds.extend(last.and_before().map(|round| (tournament, round)));
                }
                Ok((round, _)) => rounds.push((tournament, round)),
                Err(error) => refusals.push((tournament, error)),
            }
        }
        if rounds.is_empty() {
            return Err(refusals.remove(0).1);
        }
        for (tournament, error) in refusals {
            let cause = error.message().clone();
            context.warn(&msg!("pairings-left-out", tournament = &tournament.name, cause = cause));
        }
        self.layout.show(context, rounds, self.all)
    }
}

/// How rounds are listed.
#[derive(Debug, clap::Args)]
pub(super) struct Layout {
    /// List the players in alphabetical order, each with their board
    #[arg(long)]
    by_name: bool,

    #[command(flatten)]
    pub output: Output,
}

impl Layout {
    pub fn show<'t>(
        &self,
        context: &Context,
        rounds: impl IntoIterator<Item = (&'t Tournament, Round)>,
        all: bool,
    ) -> Result<()> {
        let list = if self.by_name { report::rounds::by_name } else { report::rounds::pairings };
        let listings: Vec<_> =
            rounds.into_iter().map(|(tournament, round)| list(tournament, round)).collect();
        self.output.show_each(context, &listings, all)
    }
}
