//! One round's boards, under the next step.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde_json::{Value, json};

use super::choices;
use crate::desk::fields::Fields;
use crate::desk::page::{self, Page, address};
use crate::desk::remedy::{self, Offer};
use crate::desk::visit::{Form, Visit};
use crate::error::{Remedy, Result};
use crate::ops::rounds::Mark;
use crate::pairing::Progress;
use crate::render::html::Table;
use crate::report::{self, Cell, Listing, Target};
use crate::text::msg;
use crate::tournament::{Competitor, EntryId, GameResult, Round, System, Tournament};

#[derive(Deserialize)]
pub struct Wanted {
    round: Option<Round>,
    #[serde(default)]
    by_name: bool,
}

pub fn page(
    visit: &Visit,
    tournament: Arc<Tournament>,
    Form(wanted): Form<Wanted>,
) -> Result<Page> {
    let progress = Progress::of(&tournament);
    let page = Page::new("pairings.html", msg!("desk-tab-pairings"))
        .with("system", &tournament.settings.system)
        .with("step", &next_step(visit, &tournament, &progress))
        .with("held", &tournament.held_round());
    let current = match progress {
        Progress::Playing { round, .. } => Some(round),
        _ => tournament.latest_round_with_games(),
    };
    // A round that someone has just taken back gives way to the current one.
    let Some(round) = wanted.round.filter(|&round| tournament.round(round).is_some()).or(current)
    else {
        let start_list = report::rounds::seeds(&tournament);
        return Ok(page.with("shown", &Value::Null).listing(start_list));
    };
    let list = if wanted.by_name { report::rounds::by_name } else { report::rounds::pairings };
    let listing = list(&tournament, round);
    if visit.query.get("format").is_some() {
        return Ok(page.listing(listing));
    }
    let paired = &tournament.rounds[round.index()];
    let shown = json!({
        "round": round,
        "last": tournament.rounds.len(),
        "by_name": wanted.by_name,
        "is_fresh": !paired.boards.iter().any(|board| board.result.is_some_and(GameResult::is_played)),
        "seen": Mark::of_seats(&tournament, round),
        "unseated": unseated(&tournament, round),
    });
    Ok(page.with("shown", &shown).with("boards", &table(visit, &tournament, round, listing)))
}

/// Either the round to pair, with those who could be seated first, or the page to go on to.
fn next_step(visit: &Visit, tournament: &Tournament, progress: &Progress) -> Value {
    let state = visit.say(&report::status::state(progress).1);
    let (step, round) = (progress.next_step(tournament), tournament.next_round());
    if let Remedy::Pair(_) = step {
        let is_swiss = tournament.settings.system == System::Swiss;
        let all = Competitor::all(tournament.competitor_count());
        let taken = all.filter(|&at| is_swiss && tournament.takes(at, round));
        let taken: FxHashSet<EntryId> = taken.map(|at| tournament.competitor(at).id).collect();
        let players = choices::competitors(tournament, |id| taken.contains(&id));
        return json!({"state": state, "pair": round, "players": players});
    }
    let link = match remedy::offer(&step, Some(tournament.id), ("", &Fields::default())) {
        Offer::Link(label, address) => Some((visit.say(&label), address)),
        Offer::Words(_) | Offer::Button(..) => None,
    };
    json!({"state": state, "pair": null, "link": link})
}

/// Those of a Swiss who came too late for the latest round, and could still be given a seat in it.
fn unseated(tournament: &Tournament, round: Round) -> Vec<(EntryId, String)> {
    if tournament.settings.system != System::Swiss || tournament.unless_latest(round).is_some() {
        return Vec::new();
    }
    let seated: FxHashSet<EntryId> =
        tournament.rounds[round.index()].pairs().flat_map(<[EntryId; 2]>::from).collect();
    let waiting = tournament.competitors().filter(|entrant| {
        let is_listed = entrant.first_round <= round && tournament.bye(round, entrant.id).is_some();
        entrant.is_in(round.next()) && !is_listed && !seated.contains(&entrant.id)
    });
    waiting.map(|entrant| (entrant.id, entrant.name_and_number())).collect()
}

/// Here a name leads to why that player sits where they do.
fn table(visit: &Visit, tournament: &Tournament, round: Round, mut listing: Listing) -> Table {
    let text = |row: &Vec<Cell>| {
        row.iter().map(|cell| cell.shown(visit.language)).collect::<Vec<_>>().join(" ")
    };
    listing.rows = visit.found(listing.rows, text);
    Table::new(&listing, visit.language, |target| match target {
        Target::Player(player) => {
            Some(address(tournament.id, format!("pairings/{player}?round={round}")))
        }
        other => page::link(tournament.id, other),
    })
}
