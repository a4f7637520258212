//! The buttons that pair a round, and take it back.

use serde::Deserialize;

use crate::desk::page::{Reply, address};
use crate::desk::visit::{Form, Visit};
use crate::error::{Error, Result};
use crate::ops::rounds::{Couple, Orders, PairRound, Unpair};
use crate::text::msg;
use crate::tournament::{EntryId, Round, TournamentId};

#[derive(Deserialize)]
pub struct Filled {
    tournament: TournamentId,
    round: Option<Round>,
    #[serde(default)]
    orders: Orders,
    /// One board and the bye, which the arbiter may fix first.
    white: Option<EntryId>,
    black: Option<EntryId>,
    bye: Option<EntryId>,
}

pub fn one(visit: &Visit, Form(filled): Form<Filled>) -> Result<Reply> {
    let Filled { tournament, round, mut orders, white, black, bye } = filled;
    let blank = |field| Error::invalid(msg!("hand-no-other")).at(field);
    match (white, black) {
        (Some(white), Some(black)) => orders.boards.push(Couple { white, black }),
        (Some(_), None) => return Err(blank("black")),
        (None, Some(_)) => return Err(blank("white")),
        (None, None) => {}
    }
    orders.bye = bye;
    Ok(visit.run(&PairRound { tournament, round, orders })?.then(address(tournament, "pairings")))
}

/// The page that sent it may be of a round that is gone now.
pub fn take_back(visit: &Visit, Form(unpair): Form<Unpair>) -> Result<Reply> {
    Ok(visit.run(&unpair)?.then(address(unpair.tournament, "pairings")))
}
