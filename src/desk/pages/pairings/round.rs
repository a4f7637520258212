//! One round's boards, under the next step.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde_json::{Value, json};

use super::choices;
use crate::desk::fields::Fields;
use crate::desk::page::Page;
use crate::desk::remedy::{self, Offer};
use crate::desk::visit::{Form, Visit};
use crate::error::{Remedy, Result};
use crate::ops::rounds::{self, Mark};
use crate::pairing::Progress;
use crate::report;
use crate::text::msg;
use crate::tournament::{Competitor, EntryId, Round, System, Tournament};

#[derive(Deserialize)]
pub struct Wanted {
    round: Option<Round>,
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
        .with("can_draw_lots", &(tournament.competitor_count() > 1))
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
    let shown = json!({
        "round": round,
        "last": tournament.rounds.len(),
        "is_fresh": !tournament.rounds[round.index()].has_begun(),
        "seen": Mark::of_seats(&tournament, round),
        "unseated": unseated(&tournament, round),
    });
    let matches = tournament.is_of_teams().then(|| report::rounds::matches(&tournament, round));
    let listings = matches.into_iter().chain([report::rounds::pairings(&tournament, round)]);
    let page = page.with("shown", &shown).names_lead_to(format!("pairings/{round}/"));
    Ok(listings.fold(page, Page::listing))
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
        let doubts = Vec::from_iter(rounds::doubts(tournament).iter().map(|line| visit.say(line)));
        let is_awaited = tournament.awaited(round).next().is_some();
        return json!({
            "state": state,
            "pair": round,
            "players": players,
            "doubts": doubts,
            "is_awaited": is_awaited,
        });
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
