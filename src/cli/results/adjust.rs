//! `toguz penalty` and `toguz bonus`.

use crate::cli::{Context, rounds, values};
use crate::error::Result;
use crate::ops::results::AdjustPoints;
use crate::tournament::{Points, Round};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A start number, a name, or a part of a name; a team's, where teams are ranked
    player: String,

    /// How many points
    #[arg(value_parser = some_points)]
    points: Points,

    /// Why, for the log and the standings
    #[arg(long, value_name = "TEXT")]
    reason: String,

    /// For a team: game points, not match points
    #[arg(long)]
    game_points: bool,

    /// The round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,
}

impl Args {
    pub fn run(self, context: &Context, bonus: bool) -> Result<()> {
        let tournament = context.tournament()?;
        context.run(&AdjustPoints {
            tournament: tournament.id,
            player: rounds::id(&tournament, &self.player)?,
            round: self.round,
            points: self.points.to_string(),
            bonus,
            game_points: self.game_points,
            reason: self.reason,
            seen: None,
        })
    }
}

fn some_points(text: &str) -> Result<Points, &'static str> {
    Some(values::game_points(text)?)
        .filter(|&points| points > Points::ZERO)
        .ok_or("give more than 0 points")
}
