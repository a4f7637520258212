//! Writing a tournament as TRF-2026.

mod byes;
mod heading;
mod losses;
mod players;
mod record;
mod rulings;
mod teams;

use super::line::MAX_PLAYERS;
use crate::error::{Error, Result};
use crate::standings::Standings;
use crate::text::{Message, msg};
use crate::tournament::{EventDetails, Tournament};

/// The text of a TRF file.
#[derive(Debug)]
pub struct Written {
    pub text: String,
    /// What the tournament holds and the file cannot say.
    pub warnings: Vec<Message>,
}

/// The pairing numbers are the players' places in the start list.
pub fn write(tournament: &Tournament, details: &EventDetails) -> Result<Written> {
    if tournament.entries.len() > MAX_PLAYERS {
        return Err(Error::too_large(msg!("trf-too-many-players", limit = MAX_PLAYERS)));
    }
    let mut lines = heading::lines(tournament, details)?;
    let standings = Standings::of(tournament)?;
    if tournament.is_of_teams() {
        lines.extend(teams::rules(tournament)?);
        lines.extend(players::lines(&standings));
        lines.extend(teams::squads(tournament, &standings));
        lines.extend(teams::rounds(tournament)?);
    } else {
        lines.extend(players::lines(&standings));
    }
    lines.extend(byes::lines(tournament));
    lines.extend(rulings::lines(tournament)?);
    // The standard asks for CR, and most programs look for LF.
    let text: String = lines.iter().flat_map(|line| [line.text.trim_end(), "\r\n"]).collect();
    Ok(Written { warnings: losses::warnings(&standings, &text), text })
}
