//! The event at a glance: each tournament, how far it is, and its next step.

use serde::Serialize;

use super::start;
use crate::desk::page::{Page, address};
use crate::desk::visit::Visit;
use crate::error::{Remedy, Result};
use crate::ops::rounds::waiting_their_turn;
use crate::pairing::Progress;
use crate::report::status;
use crate::text::{Message, msg};
use crate::tournament::{Round, Tournament, TournamentId};

/// An event with more is an archive. It shows its latest, and the rest are found by name.
const MOST_CARDS: usize = 60;
const LATEST_CARDS: usize = 24;

#[derive(Serialize)]
struct Card {
    id: TournamentId,
    name: String,
    at: String,
    system: String,
    players: usize,
    stage: &'static str,
    state: String,
    /// The results that are in, and the boards, of the round in play.
    share: Option<(usize, usize)>,
    reminders: Vec<String>,
    step: Step,
}

#[derive(Serialize)]
struct Step {
    label: String,
    page: String,
    /// The round that one click pairs.
    pairs: Option<Round>,
}

pub fn page(visit: &Visit) -> Result<Page> {
    let Some(event) = visit.desk.opened() else { return start::page(visit) };
    let mut headings = event.headings()?;
    headings.retain(|heading| visit.role.covers(heading.id));
    let count = headings.len();
    let found = visit.found(headings, |heading| heading.name.clone());
    let latest = &found[if found.len() > MOST_CARDS { found.len() - LATEST_CARDS } else { 0 }..];
    let latest = latest.iter().map(|heading| event.tournament(heading.id));
    let latest = latest.collect::<Result<Vec<_>>>()?;
    let waiting =
        waiting_their_turn(latest.iter().map(AsRef::as_ref).filter(|one| !one.is_finished()));
    let mut cards = Vec::from_iter(latest.iter().map(|tournament| card(visit, tournament)));
    cards.sort_by_key(|card| card.stage == "finished");
    let ready =
        cards.iter().filter(|card| card.step.pairs.is_some() && !waiting.contains(&card.id));
    let ready = Vec::from_iter(ready.map(|card| card.id));
    let just_paired = cards.iter().filter(|card| matches!(card.share, Some((0, _))));
    let just_paired = Vec::from_iter(just_paired.map(|card| card.id));
    let is_hall_closed = !visit.desk.hall.borrow().is_open && !visit.desk.assistants().is_empty();
    Ok(Page::new("home.html", msg!("desk-tab-home"))
        .with("cards", &cards)
        .with("count", &count)
        .with("ready", &ready)
        .with("playing", &cards.iter().filter(|card| card.share.is_some()).count())
        .with("just_paired", &just_paired)
        .with("is_hall_closed", &is_hall_closed))
}

fn card(visit: &Visit, tournament: &Tournament) -> Card {
    let progress = Progress::of(tournament);
    let (stage, state) = status::state(&progress);
    let share = match &progress {
        Progress::Playing { round, boards } => {
            tournament.round(*round).map(|all| (all.boards.len() - boards.len(), all.boards.len()))
        }
        _ => None,
    };
    let (label, page) = step(visit, tournament, &progress);
    let pairs = (matches!(progress, Progress::Ready(_)) && visit.is_chief())
        .then(|| tournament.next_round());
    Card {
        id: tournament.id,
        name: tournament.name.clone(),
        at: address(tournament.id, ""),
        system: visit.say(&tournament.settings.system.name()),
        players: tournament.entries.len(),
        stage,
        state: visit.say(&state),
        share,
        reminders: status::reminders(tournament).iter().map(|line| visit.say(line)).collect(),
        step: Step { label: visit.say(&label), page, pairs },
    }
}

/// The core names the next step. An assistant's part in it is the roll or the results.
fn step(visit: &Visit, tournament: &Tournament, progress: &Progress) -> (Message, String) {
    let (label, page) = match progress.next_step(tournament) {
        Remedy::Enter(Some(round)) => {
            return (msg!("desk-remedy-enter-results"), format!("results?round={round}"));
        }
        Remedy::Enter(None) => (msg!("desk-remedy-enter-results"), "results"),
        _ if matches!(progress, Progress::CheckIn { .. }) => {
            (msg!("desk-tab-check-in"), "check-in")
        }
        _ if !visit.is_chief() && tournament.rounds.is_empty() => {
            (msg!("desk-tab-check-in"), "check-in")
        }
        _ if !visit.is_chief() => (msg!("desk-tab-results"), "results"),
        Remedy::Pair(_) => (msg!("desk-home-pair", round = tournament.next_round()), "pairings"),
        Remedy::NameWinner => (msg!("desk-home-name-winner"), "bracket"),
        Remedy::Publish => (msg!("desk-home-close"), "closing"),
        _ if tournament.is_of_teams() => (msg!("title-team-list"), "teams"),
        _ => (msg!("desk-remedy-enter-players"), "players"),
    };
    (label, page.into())
}
