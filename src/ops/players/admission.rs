//! Bringing people into a tournament, on time or late.

use crate::error::{Error, Result};
use crate::ops::Change;
use crate::text::{Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{
    ByeKind, Entry, EntryId, Person, Rating, StartNumber, System, Tournament, limits,
};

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
        return Err(Error::new(message).hint(msg!("players-too-many-hint")));
    }
    Ok(())
}

/// Refuses a late entry that could never be paired.
pub fn check_open(tournament: &Tournament) -> Result<()> {
    check_field_can_change(tournament)?;
    if tournament.total_rounds().is_some_and(|last| tournament.next_round() > last) {
        let hint = format!("toguz tournament set --rounds {}", tournament.next_round());
        return Err(Error::new(msg!("late-after-last", tournament = &tournament.name))
            .hint(msg!("late-after-last-hint", command = hint)));
    }
    Ok(())
}

/// A round robin's table and a knockout's bracket rest on the whole field.
pub fn check_field_can_change(tournament: &Tournament) -> Result<()> {
    if tournament.settings.system == System::Swiss || tournament.rounds.is_empty() {
        return Ok(());
    }
    Err(Error::new(msg!("players-fixed", tournament = &tournament.name))
        .hint(msg!("players-fixed-hint")))
}

pub fn check_list_room(people: usize) -> Result<()> {
    if people > limits::PEOPLE {
        return Err(Error::new(msg!("people-too-many", limit = limits::PEOPLE))
            .hint(msg!("people-too-many-hint")));
    }
    Ok(())
}

/// Gives late entries their score for the rounds already paired, and says so.
pub fn score_missed_rounds(
    tournament: &mut Tournament,
    late: &[EntryId],
    points: Option<ByePoints>,
) -> Option<Message> {
    let latest = tournament.latest_round().filter(|_| !late.is_empty())?;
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
