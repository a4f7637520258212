//! What a page showed, in a few characters.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, View};
use crate::text::msg;
use crate::tournament::{Lineup, PairedRound, Round, Team, Tournament};

/// A digest of something too long for a form to carry back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark(u32);

impl Mark {
    /// Who sits where, in this round and those after it.
    pub fn of_seats(tournament: &Tournament, first: Round) -> Self {
        let meetings = tournament.rounds.iter().skip(first.index()).flat_map(PairedRound::meetings);
        let seats: Vec<_> = meetings.map(|b| (b.number, b.white, b.black)).collect();
        Self::of((seats, Vec::from_iter(tournament.byes_in(first))))
    }

    pub fn of_start_list(tournament: &Tournament) -> Self {
        Self::of(Vec::from_iter(tournament.competitors().map(|entrant| entrant.id)))
    }

    pub fn of_separations(tournament: &Tournament) -> Self {
        Self::of(format!("{:?}", tournament.separations))
    }

    pub fn of_team(team: &Team) -> Self {
        Self::of((&team.name, &team.captain, &team.coach, &team.squad))
    }

    pub fn of_lineup(lineup: &Lineup) -> Self {
        Self::of(lineup)
    }

    fn of(facts: impl Hash) -> Self {
        Self(FxBuildHasher.hash_one(facts) as u32)
    }

    /// Refuses if the user saw something else, and points to what is there now.
    pub(in crate::ops) fn check(self, seen: Option<Self>, now: View) -> Result<()> {
        match seen {
            Some(seen) if seen != self => Err(Error::stale(msg!("changed-since-shown")).hint(now)),
            _ => Ok(()),
        }
    }
}
