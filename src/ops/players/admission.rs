//! Bringing people into a tournament, on time or late.

use rustc_hash::FxHashMap;

use super::presence;
use crate::error::{Error, Remedy, Result};
use crate::formats::entry_list::values;
use crate::ops::Change;
use crate::text::{Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{
    BoardNumber, ByeKind, Entry, EntryId, Person, Rating, StartNumber, System, Tournament, limits,
};

/// In a field smaller than this, the seeding decides next to nothing.
const SEEDED_FIELD: usize = 4;

/// Enters people, each with a rating. Gives their entries' ids, and what to say of a late entry.
pub fn enter(
    change: &mut Change<'_>,
    tournament: &mut Tournament,
    people: Vec<(Person, Option<Rating>)>,
    late_points: Option<ByePoints>,
) -> Result<(Vec<EntryId>, Option<Message>)> {
    if people.is_empty() {
        return Ok((Vec::new(), None));
    }
    check_room(tournament, people.len())?;
    let mut entries = Vec::with_capacity(people.len());
    for (person, rating) in people {
        let mut entry = Entry::new(change.new_entry_id()?, person, StartNumber(0), rating);
        entry.first_round = tournament.next_round();
        entry.checked_in = !tournament.rounds.is_empty();
        entries.push(entry);
    }
    let ids: Vec<EntryId> = entries.iter().map(|entry| entry.id).collect();
    tournament.admit(entries);
    let note = score_missed_rounds(tournament, &ids, late_points);
    Ok((ids, note))
}

/// Refuses newcomers whom the tournament cannot take.
pub fn check_room(tournament: &Tournament, newcomers: usize) -> Result<()> {
    check_open(tournament)?;
    // Start numbers from a file can have gaps, and each newcomer may take one past the last.
    let highest = tournament.entries.last().map_or(0, |entry| entry.number.0.into());
    if tournament.entries.len().max(highest) + newcomers > limits::PLAYERS {
        let message =
            msg!("players-too-many", tournament = &tournament.name, limit = limits::PLAYERS);
        return Err(Error::too_large(message).hint(msg!("players-too-many-hint")));
    }
    Ok(())
}

/// Refuses a late entry that could never be paired.
pub fn check_open(tournament: &Tournament) -> Result<()> {
    check_field_can_change(tournament)?;
    // A squad can take a player for a round that is already paired.
    if tournament.is_of_teams() { Ok(()) } else { check_round_is_left(tournament) }
}

pub fn check_round_is_left(tournament: &Tournament) -> Result<()> {
    if !presence::has_round_to_pair(tournament) {
        let (name, rounds) = (&tournament.name, tournament.next_round());
        return Err(Error::refused(msg!("late-after-last", tournament = name)).hint(msg!(
            "late-after-last-hint",
            tournament = name,
            rounds = rounds
        )));
    }
    Ok(())
}

/// A round robin's table and a knockout's bracket rest on the whole field, unless it is of teams.
pub fn check_field_can_change(tournament: &Tournament) -> Result<()> {
    if tournament.settings.system == System::Swiss
        || tournament.rounds.is_empty()
        || tournament.is_of_teams()
    {
        return Ok(());
    }
    Err(Error::refused(msg!("players-fixed", tournament = &tournament.name))
        .hint(msg!("players-fixed-hint", tournament = &tournament.name)))
}

/// Gives late entries their score for the rounds already paired, and says so.
pub fn score_missed_rounds(
    tournament: &mut Tournament,
    late: &[EntryId],
    points: Option<ByePoints>,
) -> Option<Message> {
    let are_paired = tournament.competitor_of(*late.first()?).is_some();
    let latest = tournament.latest_round().filter(|_| are_paired)?;
    let kind = ByeKind::from(points.unwrap_or(tournament.settings.entry.late_points));
    // An absence already counts as a zero-point bye, and leaves the earlier rounds as they were shown.
    if kind != ByeKind::Zero {
        for key in
            latest.and_before().flat_map(|round| late.iter().map(move |&entry| (round, entry)))
        {
            tournament.byes.entry(key).or_insert(kind);
        }
    }
    Some(msg!(
        "late-entry",
        count = late.len(),
        round = latest.next(),
        missed = latest,
        bye = kind.name()
    ))
}

/// Fixes a player's board as typed, unless someone who is still playing has it. A blank lifts it.
pub fn seat(tournament: &mut Tournament, player: EntryId, typed: Option<&str>) -> Result<()> {
    let Some(typed) = typed else { return Ok(()) };
    let board = match typed.trim().parse() {
        Ok(number @ 1..) => Some(BoardNumber(number)),
        _ if values::says_none(typed) => None,
        _ => return Err(Error::invalid(msg!("player-not-board")).at("board")),
    };
    let next = tournament.next_round();
    let mut others =
        tournament.entries.iter().filter(|other| other.id != player && other.is_in(next));
    if let Some(board) = board
        && let Some(holder) = others.find(|other| other.fixed_board == Some(board))
    {
        return Err(Error::refused(msg!(
            "player-board-taken",
            board = board,
            name = holder.name()
        ))
        .at("board")
        .hint(Remedy::FreeBoard(holder.player())));
    }
    tournament.entry_mut(player).fixed_board = board;
    Ok(())
}

/// Gives a tournament the teams of an earlier one, each with those of its squad who have entered.
pub fn copy_teams(
    change: &mut Change<'_>,
    earlier: &Tournament,
    to: &mut Tournament,
) -> Result<()> {
    let now: FxHashMap<_, _> = to.entries.iter().map(|entry| (entry.person.id, entry.id)).collect();
    let renamed: FxHashMap<_, _> = earlier
        .entries
        .iter()
        .filter_map(|entry| Some((entry.id, *now.get(&entry.person.id)?)))
        .collect();
    for team in earlier.teams.iter().filter(|_| to.settings.matches.boards.is_some()) {
        let squad = team.squad.iter().filter_map(|player| renamed.get(player).copied()).collect();
        to.teams.push(team.entered_anew(change.new_entry_id()?, squad));
    }
    to.renumber_teams();
    Ok(())
}

/// A warning of the fields that are about to be seeded with no rating at all.
pub fn unrated<'a>(tournaments: impl IntoIterator<Item = &'a Tournament>) -> Option<Message> {
    let is_unrated = |tournament: &&Tournament| {
        tournament.rounds.is_empty()
            && tournament.entries.len() >= SEEDED_FIELD
            && tournament.entries.iter().all(|entry| entry.rating.is_none())
    };
    let names: Vec<&String> =
        tournaments.into_iter().filter(is_unrated).map(|it| &it.name).collect();
    (!names.is_empty()).then(|| msg!("players-all-unrated", tournaments = names))
}
