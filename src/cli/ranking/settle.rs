//! `toguz settle`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::ranking::{ReopenTie, SettleTie};
use crate::tournament::{DecisionMethod, Round};

/// Record the play-off, lots or decision that orders players or teams whom the tie-breaks leave level
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  toguz settle 7 3 --by play-off --note \"blitz, 2-1\"\n  toguz settle 7 --draw-lots"
)]
#[command(group = clap::ArgGroup::new("how").required(true))]
pub struct Args {
    /// The tied players, best first: start numbers, names, or parts of names
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<String>,

    /// How the order was reached
    #[arg(long, group = "how", value_name = "METHOD", value_parser = values::coded::<DecisionMethod>())]
    by: Option<DecisionMethod>,

    /// Let toguz draw the order: of these players, or of the whole tie if one is named
    #[arg(long, group = "how")]
    draw_lots: bool,

    /// Take back the decision that names these players
    #[arg(long, group = "how", conflicts_with = "note")]
    cancel: bool,

    /// A remark to show with the standings, such as the score of the play-off
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,

    /// The round after which the tie stands [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { players, by, draw_lots, cancel, note, round } = self;
        let chosen = context.tournament()?;
        let find =
            |query: &String| chosen.find_competitor(query).map(|found| chosen.competitor(found).id);
        let (tournament, players) = (chosen.id, players.iter().map(find).collect::<Result<_>>()?);
        if cancel {
            return context.run(&ReopenTie { tournament, players, round });
        }
        let method = by.unwrap_or(DecisionMethod::Lots);
        context.run(&SettleTie { tournament, players, method, draw: draw_lots, round, note })
    }
}
