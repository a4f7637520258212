//! `toguz lots`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::rounds::DrawLots;
use crate::report;

/// Draw the start numbers by lot, or record the lots that the players drew
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz lots\n  toguz lots Dana Bolat Aidos Zere")]
pub struct Args {
    /// Every player, from the one who drew number 1 [default: toguz draws]
    #[arg(value_name = "PLAYER")]
    order: Vec<String>,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        self.output.format()?;
        let tournament = context.tournament()?;
        let order = super::ids(&tournament, &self.order)?;
        let drawn = context.run(&DrawLots { tournament: tournament.id, order, seen: None })?;
        let shown = self.output.show(context, report::rounds::seeds(&drawn));
        super::shown_after_change(context, shown);
        Ok(())
    }
}
