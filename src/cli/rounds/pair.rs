//! `toguz pair`.

use super::pairings::Layout;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::rounds::{self, Orders};
use crate::tournament::Round;

/// Pair the next round and print it
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz pair\n  toguz pair --dry-run --board 3 12 --bye Dana")]
pub struct Args {
    /// Refuse unless this is the next round
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// Pair every tournament that is ready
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

    #[command(flatten)]
    layout: Layout,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        self.layout.output.format()?;
        let orders = Orders {
            round: self.round,
            all_rounds: self.all_rounds,
            boards: self
                .board
                .chunks_exact(2)
                .map(|two| (two[0].clone(), two[1].clone()))
                .collect(),
            bye: self.bye,
            force: self.force,
            allow_breach: self.allow_breach,
            dry_run: self.dry_run,
        };
        let paired = if self.all {
            context.report(rounds::pair_all(&context.desk, &orders)?)
        } else {
            vec![context.report(rounds::pair(&context.desk, &orders)?)]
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
