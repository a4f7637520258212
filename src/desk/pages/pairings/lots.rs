//! Start numbers by lot.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use crate::desk::page::{Page, Reply, address};
use crate::desk::visit::{Form, Visit};
use crate::error::{Error, Result};
use crate::ops::rounds::{DrawLots, Mark};
use crate::text::msg;
use crate::tournament::{EntryId, Tournament, TournamentId};

pub fn page(_: &Visit, tournament: Arc<Tournament>) -> Result<Page> {
    let players = tournament.competitors().map(|entrant| (entrant.id, entrant.name));
    Ok(Page::new("lots.html", msg!("desk-lots"))
        .with("players", &players.collect::<Vec<_>>())
        .with("seen", &Mark::of_start_list(&tournament)))
}

#[derive(Deserialize)]
pub struct Filled {
    tournament: TournamentId,
    /// The number that each drew. With none, toguz draws.
    #[serde(default)]
    drawn: BTreeMap<EntryId, String>,
    seen: Option<Mark>,
}

pub fn draw(
    visit: &Visit,
    Form(Filled { tournament, drawn, seen }): Form<Filled>,
) -> Result<Reply> {
    let mut order = BTreeMap::new();
    for (&player, typed) in &drawn {
        let refuse = |message| Error::invalid(message).at(format!("drawn[{player}]"));
        let number = typed.trim().parse().ok().filter(|number| (1..=drawn.len()).contains(number));
        let number =
            number.ok_or_else(|| refuse(msg!("value-number", least = 1, most = drawn.len())))?;
        if order.insert(number, player).is_some() {
            return Err(refuse(msg!("desk-lot-twice", number = number)));
        }
    }
    let order = order.into_values().collect();
    Ok(visit.run(&DrawLots { tournament, order, seen })?.then(address(tournament, "pairings")))
}
