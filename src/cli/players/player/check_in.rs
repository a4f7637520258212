//! `toguz player check-in`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::{self, Arrivals};
use crate::tournament::settings::entry::ByePoints;

/// Mark players as present. From the first check-in on, only they are paired
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz player check-in 3 7 Жусанбаев\n  toguz player check-in --club Отау"
)]
pub struct Args {
    /// Start numbers, names, or parts of names
    #[arg(value_name = "PLAYER", required_unless_present_any = ["club", "all"])]
    players: Vec<String>,

    /// Everyone of this club
    #[arg(long)]
    club: Option<String>,

    /// Everyone
    #[arg(long)]
    all: bool,

    /// What each round scores that a late entry missed [default: the tournament's setting]
    #[arg(long, value_parser = values::coded::<ByePoints>())]
    late_points: Option<ByePoints>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { players, club, all, late_points } = self;
        let arrivals = Arrivals { players, club, everyone: all, late_points };
        context.report(players::check_in(&context.desk, &arrivals)?);
        Ok(())
    }
}
