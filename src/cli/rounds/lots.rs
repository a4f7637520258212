//! `toguz lots`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::rounds;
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
        let tournament = context.report(match &self.order[..] {
            [] => rounds::draw_lots(&context.desk)?,
            order => rounds::record_lots(&context.desk, order)?,
        });
        let shown = self.output.show(context, report::rounds::seeds(&tournament));
        super::shown_after_change(context, shown);
        Ok(())
    }
}
