//! `toguz pair`.

use super::pairings::Layout;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::rounds::{Couple, Due, Orders, PairAll, PairRound};
use crate::tournament::Round;

/// Pair the next round and print it
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz pair\n  toguz pair --dry-run --board 3 12 --bye Dana")]
pub struct Args {
    /// Refuse unless this is the next round
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// Pair every tournament that is ready, or every such one whose name holds what -t gives
    #[arg(long, conflicts_with_all = ["board", "bye"])]
    all: bool,

    /// Open the whole schedule of a round robin, to be played in any order
    #[arg(long)]
    all_rounds: bool,

    /// Show the round, and store nothing
    #[arg(long)]
    dry_run: bool,

    /// Seat these two together, and pair the rest. Can be repeated
    #[arg(long, num_args = 2, value_names = ["WHITE", "BLACK"])]
    board: Vec<String>,

    /// Give this player the bye of an odd field
    #[arg(long, value_name = "PLAYER")]
    bye: Option<String>,

    /// Take --board and --bye even if they break a rule
    #[arg(long)]
    force: bool,

    /// If no legal round exists, take the least breach of the rules that gives one
    #[arg(long)]
    allow_breach: bool,

    /// Keep the round off the site and the hall's screen, until `hold --release`
    #[arg(long)]
    hold: bool,

    #[command(flatten)]
    layout: Layout,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        self.layout.output.format()?;
        let Self { round, all_rounds, force, allow_breach, hold, dry_run, .. } = self;
        let mut orders = Orders { all_rounds, force, allow_breach, hold, ..Orders::default() };
        let paired = if self.all {
            let due = context
                .tournament_ids(true)?
                .into_iter()
                .map(|tournament| Due { tournament, round });
            context.run_or_preview(&PairAll { due: due.collect(), orders }, dry_run)?
        } else {
            let tournament = context.tournament()?;
            let seated = super::ids(&tournament, &self.board)?;
            orders
                .boards
                .extend(seated.chunks_exact(2).map(|two| Couple { white: two[0], black: two[1] }));
            orders.bye = super::ids(&tournament, self.bye.as_slice())?.pop();
            context
                .run_or_preview(&PairRound { tournament: tournament.id, round, orders }, dry_run)?
        };
        let rounds = paired
            .iter()
            .flat_map(|paired| paired.rounds.iter().map(|&round| (&paired.tournament, round)));
        let shown = self.layout.show(context, rounds, self.all);
        if self.dry_run {
            return shown;
        }
        super::shown_after_change(context, shown);
        Ok(())
    }
}
