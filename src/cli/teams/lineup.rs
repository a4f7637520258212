//! `toguz lineup`.

use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::ops::teams::NameLineup;
use crate::tournament::{EntryId, Round, Squad, Tournament};
use crate::{people, report};

/// Name who plays for a team, or show it
///
/// A team that names nobody plays its first players who are present and fit the boards.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz lineup Almaty Dana Aidos - Zere\n  toguz lineup Almaty")]
pub struct Args {
    /// A pairing number, a name, or a part of a name
    team: String,

    /// The players from board 1 down. `-` is an empty board [default: show the line-up]
    #[arg(value_name = "PLAYER")]
    players: Vec<String>,

    /// The round [default: the one that the team is playing, or else the next]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// Go back to the usual line-up
    #[arg(long, conflicts_with = "players")]
    usual: bool,

    /// Change a board that has a result, which then stands for the new player
    #[arg(long)]
    correct: bool,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context, tournament: &Tournament) -> Result<()> {
        let squad = tournament.squad(tournament.find_team(&self.team)?);
        if self.players.is_empty() && !self.usual {
            let round = self.round.unwrap_or_else(|| squad.current_round());
            return self.output.show(context, report::teams::lineup(tournament, squad.team, round));
        }
        let seats = self.players.iter().map(|typed| seat(tournament, &squad, typed));
        context.run(&NameLineup {
            tournament: tournament.id,
            team: squad.team.id,
            round: self.round,
            seats: seats.collect::<Result<_>>()?,
            correct: self.correct,
            // Whoever types commands is the arbiter, and is warned.
            overrule: true,
            seen: None,
        })
    }
}

/// A part of a name need only be unambiguous within the squad.
fn seat(tournament: &Tournament, squad: &Squad<'_>, typed: &str) -> Result<Option<EntryId>> {
    if ["-", "–", "—"].contains(&typed.trim()) {
        return Ok(None);
    }
    let anywhere = tournament.find_player(typed).map(|entry| entry.id);
    match people::named(typed, squad.players.iter().map(|entry| &entry.person))[..] {
        [index] if anywhere.is_err() => Ok(Some(squad.players[index].id)),
        _ => anywhere.map(Some),
    }
}
