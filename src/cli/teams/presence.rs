//! The commands of `toguz team` for one that is away, leaves or forfeits.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::{BookByes, CancelBye, Disqualify, Reinstate, Rejoin, Withdraw};
use crate::ops::teams::{ForfeitIneligible, ForfeitMatch};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Round, Tournament};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Leave a team out of one round, or take that back
    #[command(after_help = "Example:\n  toguz team bye Almaty --round 3 --points half")]
    Bye {
        #[command(flatten)]
        team: Named,
        /// The round [default: the next]
        #[arg(long, value_name = "R", value_parser = values::round)]
        round: Option<Round>,
        /// What the round scores
        #[arg(long, default_value_t, value_parser = values::coded::<ByePoints>())]
        points: ByePoints,
        /// Take the bye back
        #[arg(long, conflicts_with = "points")]
        cancel: bool,
    },
    /// Withdraw a team from the next round on. Its matches stay
    #[command(after_help = "Example:\n  toguz team withdraw Almaty")]
    Withdraw {
        #[command(flatten)]
        team: Named,
        /// The first round that it misses, if it is a later one
        #[arg(long, value_name = "R", value_parser = values::round)]
        from: Option<Round>,
    },
    /// Take a withdrawal back
    #[command(after_help = "Example:\n  toguz team rejoin Almaty")]
    Rejoin(Named),
    /// Expel a team from the pairing and the standings. Its matches stand for its opponents
    #[command(after_help = "Example:\n  toguz team disqualify Almaty --reason \"false ages\"")]
    Disqualify {
        #[command(flatten)]
        team: Named,
        /// Why, for the log and the standings
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Take an expulsion back
    #[command(after_help = "Example:\n  toguz team reinstate Almaty")]
    Reinstate(Named),
    /// Enter a team's whole match as lost by forfeit
    #[command(after_help = "Example:\n  toguz team forfeit Almaty")]
    Forfeit {
        #[command(flatten)]
        team: Named,
        /// The round [default: the one that the team is playing, or else the latest]
        #[arg(long, value_name = "R", value_parser = values::round)]
        round: Option<Round>,
        /// Its later matches that are paired too
        #[arg(long)]
        onwards: bool,
        /// Replace the results that are already recorded
        #[arg(long)]
        force: bool,
    },
    /// Turn every game of a player who should not have played into a forfeit, and disqualify them
    #[command(after_help = "Example:\n  toguz team ineligible Dana --reason \"over age\"")]
    Ineligible {
        /// A start number, a name, or a part of a name
        player: String,
        /// Why, for the log
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
}

#[derive(Debug, clap::Args)]
pub struct Named {
    /// A pairing number, a name, or a part of a name
    team: String,
}

impl Command {
    pub fn run(self, context: &Context, within: &Tournament) -> Result<()> {
        let (tournament, next) = (within.id, within.next_round());
        let id = |named: Named| within.find_team(&named.team).map(|team| team.id);
        match self {
            Self::Bye { team, round, cancel: true, .. } => context.run(&CancelBye {
                tournament,
                player: id(team)?,
                round: round.unwrap_or(next),
            }),
            Self::Bye { team, round, points, .. } => {
                let (players, round) = (vec![id(team)?], round.unwrap_or(next));
                context.run(&BookByes { tournament, players, round, points })
            }
            Self::Withdraw { team, from } => {
                context.run(&Withdraw { tournament, player: id(team)?, from })
            }
            Self::Rejoin(team) => context.run(&Rejoin { tournament, player: id(team)? }),
            Self::Disqualify { team, reason } => {
                context.run(&Disqualify { tournament, player: id(team)?, reason })
            }
            Self::Reinstate(team) => context.run(&Reinstate { tournament, player: id(team)? }),
            Self::Forfeit { team, round, onwards, force } => {
                context.run(&ForfeitMatch { tournament, team: id(team)?, round, onwards, force })
            }
            Self::Ineligible { player, reason } => {
                let player = within.find_player(&player)?.id;
                context.run(&ForfeitIneligible { tournament, player, reason })
            }
        }
    }
}
