//! `toguz bye`.

use super::choice;
use crate::cli::{Context, values};
use crate::error::{Error, Remedy, Result};
use crate::ops::players::{BookByes, CancelBye};
use crate::text::msg;
use crate::tournament::Round;
use crate::tournament::settings::entry::ByePoints;

/// Leave players out of one round, or take that back
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz bye Жусанбаев --round 3 --points half\n  toguz bye 4 9 11\n  toguz bye 17 --round 3 --cancel"
)]
pub struct Args {
    /// Start numbers, names, or parts of names
    #[arg(value_name = "PLAYER", required_unless_present = "absent")]
    players: Vec<String>,

    /// Everyone who has not checked in
    #[arg(long, conflicts_with = "cancel")]
    absent: bool,

    /// The round [default: the next]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// What the round scores
    #[arg(long, default_value_t, value_parser = values::coded::<ByePoints>())]
    points: ByePoints,

    /// Take the bye back
    #[arg(long, conflicts_with = "points")]
    cancel: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        let mut players = choice::players(&tournament, &self.players)?;
        let round = self.round.unwrap_or(tournament.next_round());
        if self.absent && !tournament.settings.entry.check_in {
            return Err(Error::refused(msg!("bye-no-roll")).hint(Remedy::CheckIn));
        } else if self.absent {
            players.extend(tournament.awaited(round).map(|entry| entry.id));
        }
        match players[..] {
            [player] if self.cancel => {
                context.run(&CancelBye { tournament: tournament.id, player, round })
            }
            _ if self.cancel => Err(Error::invalid(msg!("bye-cancel-one"))),
            _ => context.run(&BookByes {
                tournament: tournament.id,
                players,
                round,
                points: self.points,
            }),
        }
    }
}
