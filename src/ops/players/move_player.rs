//! Moving a player to another tournament.

use serde::Deserialize;

use super::{about, admission, presence, remove, withdraw};
use crate::error::{Error, Result};
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{EntryId, TournamentId};

/// Enters a player elsewhere, and removes them here. One who has been paired here is withdrawn.
#[derive(Debug, Clone, Deserialize)]
pub struct MovePlayer {
    pub tournament: TournamentId,
    pub player: EntryId,
    pub to: TournamentId,
    /// `None` follows the other tournament's setting.
    pub late_points: Option<ByePoints>,
}

impl Action for MovePlayer {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let (mut from, mut to) = (change.load(self.tournament)?, change.load(self.to)?);
        let entry = from.find_entry(self.player)?.clone();
        if to.entries.iter().any(|other| other.person.id == entry.person.id) {
            let message = msg!("person-is-entered", name = entry.name(), tournaments = &to.name);
            return Err(Error::refused(message).at("to"));
        }
        presence::check_not_disqualified(entry.entrant())?;
        let mut done = Done::new(msg!(
            "log-player-moved",
            name = entry.name(),
            from = &from.name,
            to = &to.name
        ));
        let is_present = from.is_available(&entry, from.next_round())
            && (entry.checked_in || !from.rounds.is_empty());
        if !presence::paired(&from).contains(&entry.id) {
            remove::take_out(&mut from, std::slice::from_ref(&entry))?;
        } else if let next = from.next_round()
            && entry.is_in(next)
        {
            let left = withdraw::leave(&mut from, entry.id, next);
            let lines = [left.summary].into_iter().chain(left.notes);
            done = done.noting(lines.map(|line| about(&from.name, line))).warning(left.warnings);
        }
        let speed = to.settings.speed;
        let rating = if speed == from.settings.speed {
            entry.rating
        } else {
            entry.person.ratings.for_entry(speed)
        };
        let (ids, late) =
            admission::enter(change, &mut to, vec![(entry.person, rating)], self.late_points)
                .map_err(|error| error.at("to"))?;
        to.entry_mut(ids[0]).checked_in |= is_present;
        change.save(&from)?;
        change.save(&to)?;
        Ok(done.noting(late.map(|line| about(&to.name, line))))
    }
}
