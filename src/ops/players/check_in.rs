//! Check-in, so that only those who are present are paired.

use rustc_hash::FxHashSet;

use super::{admission, remove};
use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::text::{Message, fold, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Entry, EntryId, Tournament};

/// How many players a summary names before it only counts them.
const NAMED: usize = 12;

/// Who has come.
#[derive(Debug, Clone, Default)]
pub struct Arrivals {
    pub players: Vec<String>,
    /// Everyone of the club with this name, or this part of a name.
    pub club: Option<String>,
    pub everyone: bool,
    /// For those who come after round 1 is paired. `None` follows the tournament's setting.
    pub late_points: Option<ByePoints>,
}

/// Marks players as present. The first check-in turns the setting on.
pub fn check_in(desk: &Desk, arrivals: &Arrivals) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let begins = !tournament.settings.entry.check_in;
        if begins && !tournament.rounds.is_empty() {
            return Err(Error::new(msg!("check-in-too-late", tournament = &tournament.name))
                .hint(msg!("check-in-too-late-hint")));
        }
        tournament.settings.entry.check_in = true;
        let (chosen, paired, next) =
            (arrivals.among(tournament)?, remove::paired(tournament), tournament.next_round());
        let mut late = Vec::new();
        for entry in tournament
            .entries
            .iter_mut()
            .filter(|entry| chosen.contains(&entry.id) && !entry.checked_in)
        {
            entry.checked_in = true;
            if next > entry.first_round && !paired.contains(&entry.id) {
                entry.first_round = next;
                late.push(entry.id);
            }
        }
        if !late.is_empty() {
            admission::check_open(tournament)?;
        }
        let summary = match names(tournament, &chosen) {
            names if names.len() <= NAMED => msg!("log-checked-in", names = names),
            names => msg!("log-checked-in-many", count = names.len()),
        };
        Ok(Done::new(summary)
            .noting(begins.then(|| msg!("check-in-begins")))
            .noting(admission::score_missed_rounds(tournament, &late, arrivals.late_points))
            .noting([count(tournament)]))
    })
}

/// Takes a check-in back, for players who have not been paired.
pub fn check_out(desk: &Desk, players: &[String]) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let (chosen, paired) = (find_each(tournament, players)?, remove::paired(tournament));
        for entry in tournament.entries.iter_mut().filter(|entry| chosen.contains(&entry.id)) {
            let message = match (paired.contains(&entry.id), tournament.settings.entry.check_in) {
                (true, _) => msg!("player-has-games", name = entry.name()),
                (false, false) => msg!("check-in-unused", tournament = &tournament.name),
                (false, true) => {
                    entry.checked_in = false;
                    continue;
                }
            };
            return Err(Error::new(message)
                .hint(Message::verbatim(format!("toguz player withdraw {}", entry.number))));
        }
        Ok(Done::new(msg!("log-checked-out", names = names(tournament, &chosen)))
            .noting([count(tournament)]))
    })
}

impl Arrivals {
    fn among(&self, tournament: &Tournament) -> Result<FxHashSet<EntryId>> {
        let mut chosen = find_each(tournament, &self.players)?;
        let club = self.club.as_deref().map(|query| find_club(tournament, query)).transpose()?;
        let has_come = |entry: &&Entry| {
            self.everyone || (club.is_some() && entry.person.club.as_deref().map(fold::key) == club)
        };
        chosen.extend(tournament.entries.iter().filter(has_come).map(|entry| entry.id));
        Ok(chosen)
    }
}

fn find_each(tournament: &Tournament, players: &[String]) -> Result<FxHashSet<EntryId>> {
    players.iter().map(|player| Ok(tournament.find_player(player)?.id)).collect()
}

/// The key of the one club that fits, however each of its players spelled it.
fn find_club(tournament: &Tournament, query: &str) -> Result<String> {
    let mut clubs: Vec<&str> =
        tournament.entries.iter().filter_map(|entry| entry.person.club.as_deref()).collect();
    let mut seen = FxHashSet::default();
    clubs.retain(|club| seen.insert(fold::key(club)));
    match fold::best_matches(query, clubs.iter().copied())[..] {
        [index] => Ok(fold::key(clubs[index])),
        _ => Err(Error::new(msg!("check-in-club-unknown", query = query))
            .with_details(clubs.into_iter().map(Message::verbatim))),
    }
}

fn names(tournament: &Tournament, chosen: &FxHashSet<EntryId>) -> Vec<String> {
    tournament
        .entries
        .iter()
        .filter(|entry| chosen.contains(&entry.id))
        .map(|entry| entry.name().into())
        .collect()
}

fn count(tournament: &Tournament) -> Message {
    let present = tournament.entries.iter().filter(|entry| entry.checked_in).count();
    msg!("check-in-count", present = present, count = tournament.entries.len())
}
