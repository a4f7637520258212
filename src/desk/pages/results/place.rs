//! The board that an address names, if the visitor may see it.

use serde::Deserialize;

use crate::desk::visit::Visit;
use crate::error::{Error, Result};
use crate::ops::games::{BoardSheets, SheetsOfBoard};
use crate::text::msg;
use crate::tournament::{BoardNumber, Round, Tournament, TournamentId};

#[derive(Deserialize)]
pub struct Place {
    tournament: TournamentId,
    round: Round,
    board: BoardNumber,
}

impl Place {
    pub fn find(&self, visit: &Visit) -> Result<BoardSheets> {
        let &Self { tournament, round, board } = self;
        let place = visit.event()?.ask(&SheetsOfBoard { tournament, round: Some(round), board })?;
        match round.index() < rounds_shown(visit, &place.tournament) {
            true => Ok(place),
            false => Err(Error::not_found(msg!("round-closed", round = round))),
        }
    }
}

/// A round that is held back is for the chief alone.
pub fn rounds_shown(visit: &Visit, tournament: &Tournament) -> usize {
    let held = tournament.held_round().filter(|_| !visit.is_chief());
    held.map_or(tournament.rounds.len(), Round::index)
}
