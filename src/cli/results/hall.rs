//! Which tournament a slip is for, when none is named.

use std::sync::Arc;

use crate::cli::Context;
use crate::error::{Error, Result, View};
use crate::ops::results::{Slip, open_round};
use crate::text::{Message, msg};
use crate::tournament::{Round, Tournament, TournamentId};

/// The tournaments that slips may be for. They are kept by id, so a change of name moves nothing.
pub struct Hall<'a> {
    context: &'a Context,
    /// Each with the round that was asked for or fixed, if any.
    pub places: Vec<(TournamentId, Option<Round>)>,
}

impl<'a> Hall<'a> {
    /// The chosen tournament, or without `-t` all of them.
    pub fn of(context: &'a Context, round: Option<Round>) -> Result<Self> {
        let ids = context.tournament_ids(context.chosen.is_none())?;
        Ok(Self { context, places: ids.into_iter().map(|id| (id, round)).collect() })
    }

    pub fn has_several(&self) -> bool {
        self.places.len() > 1
    }

    /// The one tournament in which the slip's board is open, or else the one that has it at all.
    pub fn find(&self, slip: Slip) -> Result<(Arc<Tournament>, Round)> {
        let mut having = Vec::new();
        for &(id, round) in &self.places {
            let tournament = self.context.event()?.tournament(id)?;
            let is_open = slip.is_open_in(&tournament, round);
            if is_open.is_some() || !self.has_several() {
                having.push((tournament, round, is_open == Some(true)));
            }
        }
        let fits = |is_open: bool| is_open != slip.corrects;
        if having.iter().any(|&(.., is_open)| fits(is_open)) {
            having.retain(|&(.., is_open)| fits(is_open));
        }
        match &having[..] {
            [(tournament, round, _)] => {
                self.context.turn_to(tournament.id);
                Ok((Arc::clone(tournament), open_round(tournament, *round)?))
            }
            [] => Err(Error::not_found(msg!("hall-no-such-board")).hint(View::Status)),
            several => Err(Error::ambiguous(msg!("hall-several-boards", count = several.len()))
                .with_details(several.iter().map(|(held, ..)| Message::verbatim(&held.name)))
                .hint(msg!("tournament-choose-hint"))),
        }
    }
}
