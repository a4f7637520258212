//! One team: its squad, its officials, and its coming and going.

use serde::Deserialize;
use serde_json::json;

use super::{Chosen, OfTeams};
use crate::desk::page::{Page, Reply, address};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::rounds::Mark;
use crate::ops::teams::{EditTeam, Member, RemoveTeam};
use crate::text::{Message, msg};
use crate::tournament::{ByeKind, Entry, EntryId, Round, System, limits};

pub fn page(visit: &Visit, OfTeams(tournament): OfTeams, chosen: Chosen) -> Result<Page> {
    let squad = tournament.squad(tournament.find_squad(chosen.team)?);
    let (team, regulars, next) = (squad.team, squad.regulars(), tournament.next_round());
    let member = |entry: &&Entry| {
        json!({
            "id": entry.id,
            "name": entry.name(),
            "rating": entry.rating,
            "board": regulars.iter().position(|&seat| seat == Some(entry.id)).map(|at| at + 1),
            "has_left": !entry.is_in(next),
            "is_disqualified": entry.disqualified.is_some(),
        })
    };
    let booked = tournament.byes.iter().filter(|&(&(_, id), kind)| {
        id == team.id && !matches!(kind, ByeKind::Pairing | ByeKind::Free)
    });
    let byes = booked.map(|(&(round, _), kind)| {
        (round, visit.say(&msg!("player-note-bye", bye = kind.name(), round = round)))
    });
    let met = tournament.paired_rounds().filter(|(_, paired)| paired.match_of(team.id).is_some());
    let last = tournament.total_rounds().unwrap_or(Round(limits::ROUNDS.min(next.0 + 9)));
    let free = tournament.unattached().map(|entry| (entry.id, entry.entrant().name_and_number()));
    let facts = json!({
        "id": team.id,
        "number": team.number,
        "captain": team.captain,
        "coach": team.coach,
        "withdrawn_from": team.withdrawn_from,
        "disqualified": team.disqualified,
        "seen": Mark::of_team(team),
        "round": squad.current_round(),
    });
    Ok(Page::new("team.html", Message::verbatim(&team.name))
        .with("team", &facts)
        .with("members", &Vec::from_iter(squad.players.iter().map(member)))
        .with("free", &Vec::from_iter(free))
        .with("byes", &Vec::from_iter(byes))
        .with("is_swiss", &(tournament.settings.system == System::Swiss))
        .with("met_in", &Vec::from_iter(met.map(|(round, _)| [round; 2])))
        .with("to_come", &Vec::from_iter((next.0..=last.0).map(|round| [round; 2]))))
}

/// A blank clears the captain or the coach, so it must not read as a field that was left out.
pub fn edit(visit: &Visit, Form(action): Form<EditTeam>) -> Result<Reply> {
    let [name, captain, coach] =
        ["name", "captain", "coach"].map(|field| visit.fields.get(field).map(String::from));
    visit.run(&EditTeam { name, captain, coach, ..action })
}

/// One step in arranging a squad.
#[derive(Deserialize)]
pub struct Step {
    /// The place, from 0, of one who changes places with the next.
    swap: Option<usize>,
    without: Option<EntryId>,
    entered: Option<EntryId>,
    newcomer: Option<String>,
}

pub fn arrange(
    visit: &Visit,
    OfTeams(tournament): OfTeams,
    Form(action): Form<EditTeam>,
    Form(step): Form<Step>,
) -> Result<Reply> {
    let mut players = tournament.find_squad(action.team)?.squad.clone();
    if let Some([upper, lower, ..]) = step.swap.and_then(|place| players.get_mut(place..)) {
        std::mem::swap(upper, lower);
    }
    players.retain(|&player| Some(player) != step.without);
    let entered = players.into_iter().chain(step.entered).map(Member::Entered);
    let squad = entered.chain(step.newcomer.as_deref().map(Member::named)).collect();
    visit.run(&EditTeam { squad: Some(squad), ..action })
}

pub fn remove(visit: &Visit, Form(action): Form<RemoveTeam>) -> Result<Reply> {
    Ok(visit.run(&action)?.then(address(action.tournament, "teams")))
}
