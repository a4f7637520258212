//! A tournament's start list, and the page of each player.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::{facts, likely_doubles, suggesting};
use crate::desk::page::{Page, Reply, address};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::players::{EditPlayer, MovePlayer, RemovePlayer, RepeatTournament, as_entered};
use crate::report::players::start_list;
use crate::text::{Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{ByeKind, EntryId, System, Tournament, limits};

pub fn page(_: &Visit, event: Arc<OpenEvent>, tournament: Arc<Tournament>) -> Result<Page> {
    let people: Vec<_> = tournament.entries.iter().map(|entry| &entry.person).collect();
    let page = Page::new("players.html", msg!("title-start-list"))
        .with("count", &people.len())
        .with("doubles", &likely_doubles(&event, &people)?.len())
        .with("has_begun", &!tournament.rounds.is_empty())
        .with("is_of_teams", &tournament.is_of_teams())
        .with("awaited", &tournament.awaited(tournament.next_round()).count())
        .with("late_points", &tournament.settings.entry.late_points)
        .listing(start_list(&tournament, &tournament.entries));
    Ok(suggesting(page, people.into_iter()))
}

#[derive(Deserialize)]
pub struct Chosen {
    player: EntryId,
}

pub fn player(
    visit: &Visit,
    event: Arc<OpenEvent>,
    tournament: Arc<Tournament>,
    Form(chosen): Form<Chosen>,
) -> Result<Reply> {
    // Listings link a team as they link a player.
    if let Some(team) = tournament.team(chosen.player) {
        return Ok(Reply::to(address(tournament.id, format!("teams/{}", team.id))));
    }
    let entry = tournament.find_entry(chosen.player)?;
    let next = tournament.next_round();
    let last = tournament.total_rounds().map_or(limits::ROUNDS.min(next.0 + 9), |last| last.0);
    let is_requested = |kind| {
        [ByePoints::Zero, ByePoints::Half, ByePoints::Full].map(ByeKind::from).contains(&kind)
    };
    let byes =
        tournament.byes.iter().filter(|&(&(_, id), &kind)| id == entry.id && is_requested(kind));
    let byes: Vec<_> = byes
        .map(|(&(round, _), kind)| {
            json!([round, visit.say(&msg!("player-note-bye", bye = kind.name(), round = round))])
        })
        .collect();
    let mut others = event.headings()?;
    others.retain(|other| other.id != tournament.id);
    let has_played = tournament.boards().any(|(_, board)| board.side_of(entry.id).is_some());
    let page = Page::new("player.html", Message::verbatim(entry.person.full_name()))
        .with(
            "player",
            &json!({
                "id": entry.id,
                "person": entry.person.id,
                "number": entry.number,
                "board": entry.fixed_board,
                "withdrawn_from": entry.withdrawn_from,
                "disqualified": entry.disqualified,
                "has_played": has_played,
            }),
        )
        .with("facts", &facts(&as_entered(entry)))
        .with("byes", &byes)
        .with(
            "has_byes",
            &(tournament.settings.system == System::Swiss && !tournament.is_of_teams()),
        )
        .with("next", &next)
        .with("rounds", &Vec::from_iter((1..=last).map(|round| [round; 2])))
        .with("others", &Vec::from_iter(others.iter().map(|other| (other.id, &other.name))));
    Ok(suggesting(page, tournament.entries.iter().map(|entry| &entry.person)).into())
}

/// A blank board lifts a fixed one, so it must not read as a field that was left out.
pub fn edit(visit: &Visit, Form(action): Form<EditPlayer>) -> Result<Reply> {
    visit.run(&EditPlayer { board: visit.fields.get("board").map(Into::into), ..action })
}

pub fn remove(visit: &Visit, Form(action): Form<RemovePlayer>) -> Result<Reply> {
    Ok(visit.run(&action)?.then(address(action.tournament, "players")))
}

pub fn move_away(visit: &Visit, Form(action): Form<MovePlayer>) -> Result<Reply> {
    Ok(visit.run(&action)?.then(address(action.to, "players")))
}

pub fn repeat(visit: &Visit, Form(action): Form<RepeatTournament>) -> Result<Reply> {
    visit.run_for(&action).map(|(reply, made)| reply.then(address(made, "players")))
}
