//! `toguz seat`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::rounds::{Move, Rearrange};
use crate::tournament::Round;
use crate::tournament::settings::entry::ByePoints;

/// Change a paired round of a Swiss by hand. The other boards stay as they are
///
/// Where teams meet, name teams in place of players.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz seat swap 4 Dana")]
pub struct Args {
    /// The round [default: the latest]
    #[arg(long, global = true, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// Make the change even if it breaks a rule or throws a result away
    #[arg(long, global = true)]
    force: bool,

    #[command(subcommand)]
    change: Change,
}

#[derive(Debug, clap::Subcommand)]
enum Change {
    /// Give each of two players the other's opponent or bye
    #[command(after_help = "Example:\n  toguz seat swap 4 Dana")]
    Swap {
        /// A start number, a name or a part of one
        player: String,
        /// The player to trade with
        other: String,
    },
    /// Seat two players together. Those whom they leave play each other
    #[command(after_help = "Example:\n  toguz seat pair 4 Dana")]
    Pair {
        /// The player who has White
        white: String,
        /// The player who has Black
        black: String,
    },
    /// Give a player the bye. Their opponent plays the one who had it
    #[command(after_help = "Example:\n  toguz seat bye 17")]
    Bye {
        /// A start number, a name or a part of one
        player: String,
    },
    /// Pair a latecomer with the player who has the bye
    #[command(after_help = "Example:\n  toguz seat late Dana")]
    Late {
        /// A start number, a name or a part of one
        player: String,
    },
    /// Take a player out of the round. Their opponent plays the one who has the bye, or takes it
    #[command(after_help = "Example:\n  toguz seat out 17 --points half")]
    Out {
        /// A start number, a name or a part of one
        player: String,
        /// What the round scores for them
        #[arg(long, default_value = "zero", value_parser = values::coded::<ByePoints>())]
        points: ByePoints,
    },
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let none = ByePoints::default();
        let (how, player, other, points) = match self.change {
            Change::Swap { player, other } => (Move::Swap, player, Some(other), none),
            Change::Pair { white, black } => (Move::Pair, white, Some(black), none),
            Change::Bye { player } => (Move::Bye, player, None, none),
            Change::Late { player } => (Move::Late, player, None, none),
            Change::Out { player, points } => (Move::Out, player, None, points),
        };
        let tournament = context.tournament()?;
        context.run(&Rearrange {
            tournament: tournament.id,
            round: self.round,
            how,
            player: super::id(&tournament, &player)?,
            other: super::ids(&tournament, other.as_slice())?.pop(),
            points,
            force: self.force,
            seen: None,
        })
    }
}
