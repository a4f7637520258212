//! Bringing teams into a tournament, and players into their squads.

use rustc_hash::FxHashMap;

use super::{admission, presence};
use crate::error::{Error, Remedy, Result};
use crate::formats::entry_list::Place;
use crate::ops::{Change, one_line};
use crate::text::{Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{EntryId, PersonId, Round, StartNumber, System, Team, Tournament, limits};

struct Placed {
    person: PersonId,
    team: String,
    board: Option<u16>,
    coach: Option<String>,
}

/// What to tell of squads that were gathered.
#[derive(Default)]
pub struct Gathered {
    /// How many squads are new or have changed.
    pub count: usize,
    pub notes: Vec<Message>,
    pub warnings: Vec<Message>,
}

/// Puts players who have entered into their teams, by board and else as listed, and adds the teams
/// that are new. Members who are not listed stay, behind the others.
pub fn gather(
    change: &mut Change<'_>,
    tournament: &mut Tournament,
    people: impl Iterator<Item = (PersonId, Place)>,
    late_points: Option<ByePoints>,
) -> Result<Gathered> {
    let mut gathered = Gathered::default();
    let with_team =
        |(person, Place { team, board, coach })| Some(Placed { person, team: team?, board, coach });
    let mut placed: Vec<Placed> = people.filter_map(with_team).collect();
    if placed.is_empty() {
        return Ok(gathered);
    }
    tournament.check_is_of_teams()?;
    placed.sort_by_cached_key(|one| (key_of(&one.team), one.board.unwrap_or(u16::MAX)));
    let entries: FxHashMap<_, _> =
        tournament.entries.iter().map(|it| (it.person.id, it.id)).collect();
    let moved: FxHashMap<EntryId, String> =
        placed.iter().map(|one| (entries[&one.person], key_of(&one.team))).collect();
    // Those whom the list moves leave their old teams first, so that two can trade places.
    let before = tournament.teams.clone();
    for team in &before {
        let key = key_of(&team.name);
        let mut staying = team.squad.clone();
        staying.retain(|player| moved.get(player).is_none_or(|to| *to == key));
        if staying != team.squad {
            check_squad(tournament, team, &staying)?;
            tournament.find_squad_mut(team.id)?.set_squad(staying);
        }
    }
    let mut new_teams = Vec::new();
    for members in placed.chunk_by(|a, b| key_of(&a.team) == key_of(&b.team)) {
        let key = key_of(&members[0].team);
        let mut squad: Vec<EntryId> = members.iter().map(|one| entries[&one.person]).collect();
        let coach = members.iter().find_map(|one| one.coach.clone());
        match tournament.teams.iter_mut().find(|team| key_of(&team.name) == key) {
            Some(team) => {
                squad.extend(team.squad.iter().filter(|player| !moved.contains_key(player)));
                team.squad = squad;
                team.coach = team.coach.take().or(coach);
            }
            None => new_teams.push(Team {
                squad,
                coach,
                ..new_team(change, tournament, &members[0].team)?
            }),
        }
    }
    let late = admit(tournament, new_teams, late_points)?;
    let mut changed = Vec::new();
    for team in &tournament.teams {
        let of_team = |error: Error| error.of_file(team.name.as_str());
        Team::check_size(team.squad.len()).map_err(of_team)?;
        if !before.iter().any(|old| old.id == team.id && old.squad == team.squad) {
            let count = team.squad.len();
            gathered.count += 1;
            changed.push(team.id);
            gathered.notes.push(msg!("team-gathered", name = &team.name, count = count));
            gathered.warnings.extend(short_squad(tournament, team));
        }
    }
    changed.into_iter().for_each(|team| tournament.reseat_ahead(team));
    gathered.notes.extend(late);
    Ok(gathered)
}

/// Case and punctuation do not make another team. A letter does: clubs have teams A and Ә.
fn key_of(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

/// A team that is not in the tournament yet, with a name that no other has.
pub fn new_team(change: &mut Change<'_>, tournament: &Tournament, name: &str) -> Result<Team> {
    let name = free_name(tournament, name, None)?;
    let team = Team::new(change.new_entry_id()?, StartNumber(0), name);
    Ok(Team { first_round: tournament.next_round(), ..team })
}

pub fn free_name(tournament: &Tournament, typed: &str, own: Option<EntryId>) -> Result<String> {
    let name = one_line(typed).map_err(|error| error.at("name"))?;
    let name = name.ok_or_else(|| Error::invalid(msg!("team-no-name")).at("name"))?;
    tournament.check_team_name_is_free(&name, own).map_err(|error| error.at("name"))?;
    Ok(name)
}

/// Adds teams and numbers them. Gives what to say of a late entry.
pub fn admit(
    tournament: &mut Tournament,
    teams: Vec<Team>,
    late_points: Option<ByePoints>,
) -> Result<Option<Message>> {
    if !teams.is_empty() {
        check_field_can_change(tournament)?;
        admission::check_round_is_left(tournament)?;
    }
    if tournament.teams.len() + teams.len() > limits::TEAMS {
        return Err(Error::too_large(msg!("teams-too-many", limit = limits::TEAMS)));
    }
    let ids: Vec<EntryId> = teams.iter().map(|team| team.id).collect();
    tournament.admit_teams(teams);
    Ok(admission::score_missed_rounds(tournament, &ids, late_points))
}

/// A round robin's table and a knockout's bracket rest on the whole field.
pub fn check_field_can_change(tournament: &Tournament) -> Result<()> {
    if tournament.settings.system == System::Swiss || tournament.rounds.is_empty() {
        return Ok(());
    }
    Err(Error::refused(msg!("teams-fixed", tournament = &tournament.name))
        .hint(Remedy::Unpair(Round::FIRST)))
}

/// Refuses a squad with a player of another team, or without one who has played for this one.
pub fn check_squad(tournament: &Tournament, team: &Team, squad: &[EntryId]) -> Result<()> {
    for (place, &player) in squad.iter().enumerate() {
        let name = tournament.find_entry(player)?.name();
        if squad[..place].contains(&player) {
            return Err(Error::invalid(msg!("hand-named-twice", name = name))
                .hint(msg!("hand-named-twice-hint")));
        }
        if let Some(other) = tournament.team_of(player).filter(|other| other.id != team.id) {
            return Err(Error::refused(msg!("team-player-taken", name = name, team = &other.name))
                .hint(msg!("team-player-taken-hint")));
        }
    }
    let paired = presence::paired(tournament);
    match team.squad.iter().find(|&player| paired.contains(player) && !squad.contains(player)) {
        Some(&player) => {
            let entry = tournament.entry(player);
            Err(Error::refused(msg!("team-player-played", name = entry.name(), team = &team.name))
                .hint(Remedy::Withdraw(entry.player())))
        }
        None => Ok(()),
    }
}

/// A warning of a squad that cannot fill the boards.
pub fn short_squad(tournament: &Tournament, team: &Team) -> Option<Message> {
    let empty = tournament.squad(team).regulars().iter().filter(|seat| seat.is_none()).count();
    (empty > 0).then(|| msg!("team-short", name = &team.name, count = empty))
}
