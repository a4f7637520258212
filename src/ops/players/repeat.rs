//! A new tournament with the people and settings of an earlier one, as a club plays each month.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::admission;
use crate::error::Result;
use crate::ops::{Action, Change, Done, tournaments};
use crate::text::msg;
use crate::tournament::settings::Changes;
use crate::tournament::settings::entry::Seeding;
use crate::tournament::settings::table::Setting;
use crate::tournament::{Settings, Tournament, TournamentId};

/// The settings that belong to one running of a tournament, and are not passed on.
const OF_ONE_RUNNING: [&str; 4] = ["date", "timetable", "first-colour", "check-in"];

/// Makes a tournament like this one. Its players start from the ratings that they have now.
#[derive(Debug, Clone, Deserialize)]
pub struct RepeatTournament {
    pub tournament: TournamentId,
    pub name: String,
    /// What is to differ.
    #[serde(default)]
    pub settings: Changes,
}

impl Action for RepeatTournament {
    type Outcome = TournamentId;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<TournamentId>> {
        let earlier = change.view(self.tournament)?;
        let mut tournament =
            Tournament::new(&self.name, passed_on(&earlier.settings, &OF_ONE_RUNNING)?);
        tournament.settings.ranking.categories.clone_from(&earlier.settings.ranking.categories);
        tournament.settings.ranking.prizes.clone_from(&earlier.settings.ranking.prizes);
        // A group gives no medals because of its final, to which the new tournament does not lead.
        tournament.settings.ranking.no_medals &= change.finals_of(earlier.id)?.is_empty();
        self.settings.apply(&mut tournament.settings)?;
        let speed = tournament.settings.speed;
        let entering = earlier.entries.iter().filter(|entry| entry.disqualified.is_none());
        let people =
            entering.map(|entry| (entry.person.clone(), entry.person.ratings.for_entry(speed)));
        admission::enter(change, &mut tournament, people.collect(), None)?;
        let guests =
            earlier.entries.iter().filter(|it| earlier.settings.ranking.guests.contains(&it.id));
        let guests: FxHashSet<_> = guests.map(|guest| guest.person.id).collect();
        let again = tournament.entries.iter().filter(|entry| guests.contains(&entry.person.id));
        tournament.settings.ranking.guests = again.map(|guest| guest.id).collect();
        admission::copy_teams(change, &earlier, &mut tournament)?;
        let warnings = tournaments::add(change, &mut tournament)?;
        let summary = msg!(
            "log-tournament-repeated",
            name = &tournament.name,
            earlier = &earlier.name,
            count = tournament.entries.len()
        );
        Ok(Done::with(summary, tournament.id).warning(warnings))
    }
}

/// Only what the arbiter chose is passed on, and nothing that was drawn or has happened since.
pub(super) fn passed_on(earlier: &Settings, but: &[&str]) -> Result<Settings> {
    let was_drawn = earlier.entry.seeding == Seeding::Kept;
    let chosen = Setting::all()
        .filter(|setting| !(but.contains(&setting.flag) || was_drawn && setting.flag == "seeding"));
    let changes = chosen.filter_map(|setting| Some((setting.flag, setting.read(earlier)?)));
    tournaments::new_settings(&changes.collect(), earlier.alphabet)
}
