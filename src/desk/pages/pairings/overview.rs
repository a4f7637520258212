//! The next round of every tournament: those to pair, and those to print.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::choices;
use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::{Remedy, Result};
use crate::ops::OpenEvent;
use crate::ops::rounds::{self, Due, Orders, PairAll};
use crate::pairing::Progress;
use crate::report::status;
use crate::text::msg;
use crate::tournament::{Round, Tournament, TournamentId};

pub fn page(visit: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    let open = in_play(&event)?;
    let due = due(&open);
    let row = |(tournament, progress): &(Arc<Tournament>, Progress)| {
        let can_pair = matches!(progress.next_step(tournament), Remedy::Pair(_));
        let doubts = if can_pair { rounds::doubts(tournament) } else { Vec::new() };
        let latest = tournament.rounds.last();
        json!({
            "id": tournament.id,
            "name": tournament.name,
            "state": visit.say(&status::state(progress).1),
            "pair": can_pair.then(|| tournament.next_round()),
            "is_ready": due.contains_key(&tournament.id),
            "doubts": doubts.iter().map(|doubt| visit.say(doubt)).collect::<Vec<_>>(),
            "held": tournament.held_round(),
            "is_fresh": !can_pair && latest.is_some_and(|round| !round.has_begun()),
        })
    };
    let rows: Vec<_> = open.iter().map(row).collect();
    Ok(Page::new("overview.html", msg!("desk-tab-pairings")).with("rows", &rows))
}

#[derive(Deserialize)]
pub struct Filled {
    /// The round that each ticked tournament was seen to be ready for.
    #[serde(default)]
    rounds: BTreeMap<TournamentId, Round>,
    /// Without ticks to choose by, all that are due are meant.
    #[serde(default)]
    by_ticks: bool,
    #[serde(default)]
    orders: Orders,
}

pub fn pair(visit: &Visit, event: Arc<OpenEvent>, Form(filled): Form<Filled>) -> Result<Reply> {
    let Filled { mut rounds, by_ticks, orders } = filled;
    if rounds.is_empty() && !by_ticks {
        rounds = due(&in_play(&event)?);
    }
    let due = rounds.into_iter().map(|(tournament, round)| Due { tournament, round: Some(round) });
    Ok(visit.run(&PairAll { due: due.collect(), orders })?.then("/pairings"))
}

/// The round of each tournament that is ready, and whose players are not at another.
fn due(open: &[(Arc<Tournament>, Progress)]) -> BTreeMap<TournamentId, Round> {
    let waiting = rounds::waiting_their_turn(open.iter().map(|(tournament, _)| &**tournament));
    let ready = open.iter().filter_map(|(tournament, progress)| match progress {
        Progress::Ready(round) if !waiting.contains(&tournament.id) => {
            Some((tournament.id, *round))
        }
        _ => None,
    });
    ready.collect()
}

fn in_play(event: &OpenEvent) -> Result<Vec<(Arc<Tournament>, Progress)>> {
    let mut found = Vec::new();
    for (id, _) in choices::tournaments(event)? {
        let tournament = event.tournament(id)?;
        let progress = Progress::of(&tournament);
        found.extend((progress != Progress::Finished).then_some((tournament, progress)));
    }
    Ok(found)
}
