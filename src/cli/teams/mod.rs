//! Commands for tournaments in which teams meet in matches.

mod lineup;
mod matches;
mod presence;
mod squads;

use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Enter teams and keep their squads, in a tournament made with --boards
    #[command(subcommand, after_help = "Example:\n  toguz team add Almaty Dana Bolat Aidos Zere")]
    Team(Team),
    Lineup(lineup::Args),
    Matches(matches::Args),
}

#[derive(Debug, clap::Subcommand)]
pub enum Team {
    #[command(flatten)]
    Squads(squads::Command),
    #[command(flatten)]
    Presence(presence::Command),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        tournament.check_is_of_teams()?;
        match self {
            Self::Team(Team::Squads(command)) => command.run(context, &tournament),
            Self::Team(Team::Presence(command)) => command.run(context, &tournament),
            Self::Lineup(args) => args.run(context, &tournament),
            Self::Matches(args) => args.run(context, &tournament),
        }
    }
}
