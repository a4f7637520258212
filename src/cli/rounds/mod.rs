//! Commands that pair rounds.

mod advance;
mod apart;
mod bracket;
mod forfeit;
mod hold;
mod lots;
mod pair;
mod pairings;
mod postpone;
mod qualify;
mod seat;
mod unpair;

use super::Context;
use crate::error::Result;
use crate::text::msg;
use crate::tournament::{EntryId, Tournament};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Pair(pair::Args),
    Pairings(pairings::Args),
    Hold(hold::Args),
    Seat(seat::Args),
    Postpone(postpone::Args),
    Forfeit(forfeit::Args),
    Unpair(unpair::Args),
    /// Keep players of one club, region or group from meeting in a Swiss
    #[command(subcommand, after_help = "Example:\n  toguz apart add --clubs --to 2")]
    Apart(apart::Command),
    Lots(lots::Args),
    Bracket(bracket::Args),
    Advance(advance::Args),
    Qualify(Box<qualify::Args>),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Pair(args) => args.run(context),
            Self::Pairings(args) => args.run(context),
            Self::Hold(args) => args.run(context),
            Self::Seat(args) => args.run(context),
            Self::Postpone(args) => args.run(context),
            Self::Forfeit(args) => args.run(context),
            Self::Unpair(args) => args.run(context),
            Self::Apart(command) => command.run(context),
            Self::Lots(args) => args.run(context),
            Self::Bracket(args) => args.run(context),
            Self::Advance(args) => args.run(context),
            Self::Qualify(args) => args.run(context),
        }
    }
}

/// The player, or where teams meet the team.
pub(super) fn id(tournament: &Tournament, typed: &str) -> Result<EntryId> {
    Ok(tournament.competitor(tournament.find_competitor(typed)?).id)
}

fn ids(tournament: &Tournament, typed: &[String]) -> Result<Vec<EntryId>> {
    typed.iter().map(|one| id(tournament, one)).collect()
}

/// Exit 1 means that nothing changed, so a listing that fails after a change is only a warning.
fn shown_after_change(context: &Context, shown: Result<()>) {
    if let Err(error) = shown {
        context.warn(&msg!("pair-stored-not-shown", cause = error.message().clone()));
    }
}
