//! Carrying a tournament's rating changes into the event's list of people.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done};
use crate::standings::rating_change::{RatingChange, moved};
use crate::text::{Message, msg};
use crate::tournament::{PersonId, Rating, Speed, Tournament, TournamentId};

/// A person's rating at one speed, before and after.
type Moves = FxHashMap<PersonId, (Rating, Rating)>;

/// Adds each player's change to their rating at the tournament's speed. Run again after a
/// correction, it adds only the difference. Entries of tournaments that have begun keep theirs.
#[derive(Debug, Clone, Deserialize)]
pub struct ApplyRatings {
    pub tournament: TournamentId,
}

impl Action for ApplyRatings {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let mut tournament = change.load(self.tournament)?;
        if !tournament.is_finished() {
            return Err(Error::refused(msg!("ratings-unfinished", tournament = &tournament.name))
                .hint(View::Status));
        }
        let moves = move_ratings(&mut tournament);
        if moves.is_empty() {
            return Ok(Done::new(msg!("ratings-nothing-to-carry")));
        }
        change.save(&tournament)?;
        let (name, speed) = (&tournament.name, tournament.settings.speed);
        let summary = msg!(
            "log-ratings-carried",
            tournament = name,
            count = moves.len(),
            speed = speed.name()
        );
        Ok(Done::new(summary).noting(reseed_waiting(change, speed, &moves)?))
    }
}

fn move_ratings(tournament: &mut Tournament) -> Moves {
    let results = RatingChange::all(tournament);
    let (speed, carried) =
        (tournament.settings.speed, &mut tournament.settings.ranking.ratings_carried);
    let mut moves = Moves::default();
    for (entry, result) in tournament.entries.iter_mut().zip(results) {
        let change = result.change.unwrap_or(0);
        let owed = change - carried.get(&entry.id).copied().unwrap_or(0);
        let Some(old) = entry.person.ratings[speed].or(entry.rating).filter(|_| owed != 0) else {
            continue;
        };
        let new = moved(old, owed);
        entry.person.ratings[speed] = Some(new);
        carried.insert(entry.id, change);
        moves.insert(entry.person.id, (old, new));
    }
    moves
}

/// Gives the new ratings to the tournaments of this speed that have not begun. An entry whose
/// rating was set apart from its person's stays as it is.
fn reseed_waiting(change: &mut Change<'_>, speed: Speed, moves: &Moves) -> Result<Vec<Message>> {
    let mut notes = Vec::new();
    for heading in change.headings()? {
        let mut tournament = change.load(heading.id)?;
        if tournament.settings.speed != speed || !tournament.rounds.is_empty() {
            continue;
        }
        let mut count = 0_usize;
        for entry in &mut tournament.entries {
            if let Some(&(_, new)) =
                moves.get(&entry.person.id).filter(|(old, _)| entry.rating == Some(*old))
            {
                entry.rating = Some(new);
                count += 1;
            }
        }
        if count > 0 {
            tournament.renumber();
            change.save(&tournament)?;
            notes.push(msg!("ratings-reseeded", tournament = heading.name, count = count));
        }
    }
    Ok(notes)
}
