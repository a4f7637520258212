//! Start numbers by lot.

use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::text::{Message, msg};
use crate::tournament::{Entry, Tournament};

/// Draws the start numbers. Gives the tournament in its new order.
pub fn draw_lots(desk: &Desk) -> Result<Done<Tournament>> {
    renumber(desk, |tournament| {
        fastrand::shuffle(&mut tournament.entries);
        Ok(msg!("log-lots-drawn", tournament = &tournament.name))
    })
}

/// Records lots that were drawn in the hall: every player, from number 1.
pub fn record_lots(desk: &Desk, order: &[String]) -> Result<Done<Tournament>> {
    renumber(desk, |tournament| {
        let mut drawn = FxHashMap::default();
        for (place, query) in order.iter().enumerate() {
            let entry = tournament.find_player(query)?;
            if drawn.insert(entry.id, place).is_some() {
                return Err(super::faults::named_twice(entry.name()));
            }
        }
        let missing = tournament.entries.iter().filter(|entry| !drawn.contains_key(&entry.id));
        let names: Vec<&str> = missing.map(Entry::name).collect();
        if !names.is_empty() {
            return Err(Error::new(msg!("lots-incomplete", names = names))
                .hint(msg!("lots-incomplete-hint")));
        }
        tournament.entries.sort_by_key(|entry| drawn[&entry.id]);
        Ok(msg!("log-lots-recorded", tournament = &tournament.name))
    })
}

fn renumber(
    desk: &Desk,
    order: impl FnOnce(&mut Tournament) -> Result<Message>,
) -> Result<Done<Tournament>> {
    desk.change_tournament(|tournament, _| {
        if !tournament.rounds.is_empty() {
            return Err(
                Error::new(msg!("lots-too-late")).hint(Message::verbatim("toguz unpair --round 1"))
            );
        }
        super::readiness::check_field(tournament, tournament.entries.len())?;
        let summary = order(tournament)?;
        tournament.keep_order();
        Ok(Done::with(summary, tournament.clone()))
    })
}
