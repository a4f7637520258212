//! `toguz player add`.

use crate::cli::players::doubles::{self, Remedied};
use crate::cli::players::facts::{FactFlags, fixed_board};
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::AddPlayer;
use crate::tournament::Speed;
use crate::tournament::settings::entry::ByePoints;

/// Enter one player. After round 1 is paired it is a late entry
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz player add \"Жусанбаев Әділ\" --rating 1850 --club Отау --born 2011 --sex m"
)]
pub struct Args {
    /// The full name
    name: String,

    #[command(flatten)]
    facts: FactFlags,

    /// The board at which the player always sits, or `none`
    #[arg(long, value_name = "N", value_parser = fixed_board)]
    board: Option<String>,

    /// What each round scores that a late entry missed [default: the tournament's setting]
    #[arg(long, value_parser = values::coded::<ByePoints>())]
    late_points: Option<ByePoints>,

    /// Make a new person, though another tournament of the event has one of this name
    #[arg(long)]
    new: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { name, facts, board, late_points, new } = self;
        let player =
            AddPlayer::new(context.tournament_id()?, facts.with_name(Some(name), Speed::Classic));
        let found = context.run(&AddPlayer { board, late_points, new, ..player })?;
        doubles::warn(context, &found, Remedied::In(&*context.tournament()?));
        Ok(())
    }
}
