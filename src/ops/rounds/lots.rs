//! Start numbers by lot.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::mark::Mark;
use super::{faults, readiness};
use crate::error::{Error, Remedy, Result, View};
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::{EntryId, Round, Tournament, TournamentId};

/// Draws the start numbers, or records the lots that were drawn in the hall.
#[derive(Debug, Clone, Deserialize)]
pub struct DrawLots {
    pub tournament: TournamentId,
    /// Every player or team, from number 1. With none, toguz draws.
    #[serde(default)]
    pub order: Vec<EntryId>,
    pub seen: Option<Mark>,
}

impl Action for DrawLots {
    type Outcome = Tournament;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<Tournament>> {
        change.edit(self.tournament, |tournament, _| {
            if !tournament.rounds.is_empty() {
                return Err(
                    Error::refused(msg!("lots-too-late")).hint(Remedy::Unpair(Round::FIRST))
                );
            }
            Mark::of_start_list(tournament).check(self.seen, View::Players)?;
            readiness::check_field(tournament, tournament.competitor_count())?;
            let summary = if self.order.is_empty() {
                match tournament.is_of_teams() {
                    true => fastrand::shuffle(&mut tournament.teams),
                    false => fastrand::shuffle(&mut tournament.entries),
                }
                msg!("log-lots-drawn", tournament = &tournament.name)
            } else {
                put_in_order(tournament, &self.order).map_err(|error| error.at("order"))?;
                msg!("log-lots-recorded", tournament = &tournament.name)
            };
            tournament.keep_order();
            Ok(Done::with(summary, tournament.clone()))
        })
    }
}

fn put_in_order(tournament: &mut Tournament, order: &[EntryId]) -> Result<()> {
    let mut drawn = FxHashMap::default();
    for (place, &player) in order.iter().enumerate() {
        let entry = tournament.find_rival(player)?;
        if drawn.insert(entry.id, place).is_some() {
            return Err(faults::named_twice(entry.name));
        }
    }
    let missing = tournament.competitors().filter(|entry| !drawn.contains_key(&entry.id));
    let names: Vec<&str> = missing.map(|entrant| entrant.name).collect();
    if !names.is_empty() {
        return Err(Error::invalid(msg!("lots-incomplete", names = names))
            .hint(msg!("lots-incomplete-hint")));
    }
    tournament.entries.sort_by_key(|entry| drawn.get(&entry.id));
    tournament.teams.sort_by_key(|team| drawn.get(&team.id));
    Ok(())
}
