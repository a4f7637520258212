//! `toguz player check-in`.

use crate::cli::players::choice::{self, Delegation};
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::CheckIn;
use crate::tournament::settings::entry::ByePoints;

/// Mark players as present. From the first check-in on, only they are paired
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz player check-in 3 7 Жусанбаев\n  toguz player check-in --club Отау"
)]
pub struct Args {
    /// Start numbers, names, or parts of names
    #[arg(value_name = "PLAYER", required_unless_present_any = ["club", "region", "federation", "all"])]
    players: Vec<String>,

    #[command(flatten)]
    delegation: Delegation,

    /// Everyone
    #[arg(long)]
    all: bool,

    /// What each round scores that a late entry missed [default: the tournament's setting]
    #[arg(long, value_parser = values::coded::<ByePoints>())]
    late_points: Option<ByePoints>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        let mut players = choice::players(&tournament, &self.players)?;
        let people: Vec<_> = tournament.entries.iter().map(|entry| &entry.person).collect();
        let chosen =
            if self.all { (0..people.len()).collect() } else { self.delegation.among(&people)? };
        players.extend(chosen.into_iter().map(|index| tournament.entries[index].id));
        context.run(&CheckIn { tournament: tournament.id, players, late_points: self.late_points })
    }
}
