//! `toguz penalty` and `toguz bonus`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops;
use crate::tournament::{Points, Round};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,

    /// How many points
    #[arg(value_parser = some_points)]
    points: Points,

    /// Why, for the log and the standings
    #[arg(long, value_name = "TEXT")]
    reason: String,

    /// The round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,
}

impl Args {
    pub fn take(self, context: &Context) -> Result<()> {
        Self { points: Points::ZERO - self.points, ..self }.give(context)
    }

    pub fn give(self, context: &Context) -> Result<()> {
        context.report(ops::results::adjust(
            &context.desk,
            &self.player,
            self.points,
            &self.reason,
            self.round,
        )?);
        Ok(())
    }
}

fn some_points(text: &str) -> Result<Points, &'static str> {
    Some(values::game_points(text)?)
        .filter(|&points| points > Points::ZERO)
        .ok_or("give more than 0 points")
}
