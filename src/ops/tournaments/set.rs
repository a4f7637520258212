//! Changing settings.

use serde::Deserialize;

use super::schedule;
use super::vet::vet;
use crate::error::{Error, Remedy, Result, View};
use crate::ops::results::places;
use crate::ops::{Action, Change, Done};
use crate::pairing::acceleration;
use crate::text::{Message, msg};
use crate::tournament::settings::Changes;
use crate::tournament::settings::table::Setting;
use crate::tournament::{Settings, Tournament, TournamentId};

/// The settings that decide the start numbers.
const ORDER_OF_PLAYERS: [&str; 3] = ["alphabet", "seeding", "boards"];

/// Changes settings, in all of these tournaments or in none.
#[derive(Debug, Clone, Deserialize)]
pub struct ChangeSettings {
    pub tournament: TournamentId,
    /// Other tournaments that take the same changes.
    #[serde(default)]
    pub also: Vec<TournamentId>,
    #[serde(default)]
    pub settings: Changes,
    /// The values that were seen in the first tournament.
    #[serde(default)]
    pub was: Changes,
    /// Do it even if places or scores change.
    #[serde(default)]
    pub force: bool,
}

impl Action for ChangeSettings {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        self.check_what_was_seen(&change.view(self.tournament)?.settings)?;
        let mut done = Done::new(msg!("settings-unchanged"));
        let (mut names, mut values) = (Vec::new(), Vec::new());
        for &id in std::iter::once(&self.tournament).chain(&self.also) {
            change.edit(id, |tournament, _| {
                let (name, before) = (tournament.name.clone(), tournament.settings.clone());
                let about = |message| match self.also.is_empty() {
                    true => message,
                    false => msg!("pair-about", tournament = &name, message = message),
                };
                let (notes, warnings) =
                    self.set(tournament).map_err(|error| error.reworded(about))?;
                done.notes.extend(notes.into_iter().map(about));
                done.warnings.extend(warnings.into_iter().map(about));
                for setting in Setting::differing(&before, &tournament.settings) {
                    if values.iter().all(|(known, _): &(&Setting, _)| known.flag != setting.flag) {
                        values.push((setting, setting.read(&tournament.settings)));
                    }
                }
                names.extend((tournament.settings != before).then_some(name));
                Ok(())
            })?;
        }
        if !names.is_empty() {
            done.summary = summary(names, &values);
        }
        Ok(done)
    }
}

impl ChangeSettings {
    fn check_what_was_seen(&self, settings: &Settings) -> Result<()> {
        for setting in Setting::all() {
            let now = setting.read(settings).unwrap_or_default();
            if let (Some(was), Some(wanted)) =
                (self.was.get(setting.flag), self.settings.get(setting.flag))
                && was != now
                && wanted != now
            {
                let value = setting.in_words(Some(&now));
                return Err(Error::stale(msg!("value-now", value = value))
                    .at(setting.flag)
                    .hint(View::Log));
            }
        }
        Ok(())
    }

    /// Gives the notes and the warnings.
    fn set(&self, tournament: &mut Tournament) -> Result<(Vec<Message>, Vec<Message>)> {
        let (before, old_places) = (tournament.settings.clone(), places::of(tournament));
        let accelerated_by = acceleration::half_wins_so_far(tournament);
        self.settings.apply(&mut tournament.settings)?;
        let changed = Setting::differing(&before, &tournament.settings);
        if !tournament.rounds.is_empty() {
            check_nothing_rests_on(tournament, &before, &changed)?;
        }
        let mut warnings = Vec::new();
        if tournament.settings.rounds != before.rounds {
            tournament.settings.pairing.accelerated_by = accelerated_by;
            warnings = schedule::drop_plans_past_the_end(tournament);
        }
        // One timetable serves groups of different lengths.
        if let Some(last) = tournament.settings.rounds.filter(|_| !self.also.is_empty()) {
            tournament.settings.timetable.retain(|&round, _| round <= last);
        }
        warnings.extend(vet(tournament)?);
        let Some(latest) = tournament.latest_round() else {
            if changed.iter().any(|setting| ORDER_OF_PLAYERS.contains(&setting.flag)) {
                tournament.renumber();
            }
            return Ok((Vec::new(), warnings));
        };
        let moved =
            places::of(tournament).iter().zip(&old_places).filter(|(new, old)| new != old).count();
        if moved > 0 && !self.force {
            return Err(Error::refused(msg!("settings-move-places", count = moved))
                .with_details(places::changes(tournament, &old_places, latest).into_iter().skip(1))
                .hint(Remedy::insist("force", msg!("settings-move-places-hint"))));
        }
        let results = tournament.boards().filter(|(_, board)| board.result.is_some()).count();
        let is_rescored = moved > 0 || (results > 0 && tournament.settings.points != before.points);
        if is_rescored && !self.force {
            return Err(Error::refused(msg!("settings-rescore", count = results))
                .hint(Remedy::insist("force", msg!("settings-move-places-hint"))));
        }
        let notes = is_rescored.then(|| places::changes(tournament, &old_places, latest));
        Ok((notes.unwrap_or_default(), warnings))
    }
}

/// What a paired round rests on cannot change any more.
fn check_nothing_rests_on(
    tournament: &Tournament,
    before: &Settings,
    changed: &[&Setting],
) -> Result<()> {
    if let Some(&&Setting { flag, .. }) = changed.iter().find(|setting| setting.is_fixed_by_pairing)
    {
        return Err(Error::refused(msg!("setting-fixed", flag = flag))
            .at(flag)
            .hint(msg!("setting-fixed-hint")));
    }
    if tournament.settings.entry.check_in && !before.entry.check_in {
        return Err(Error::refused(msg!("check-in-too-late", tournament = &tournament.name))
            .at("check-in")
            .hint(msg!("check-in-too-late-hint")));
    }
    Ok(())
}

/// The log keeps the new values both in words and as they are typed, one for each front.
fn summary(names: Vec<String>, values: &[(&Setting, Option<String>)]) -> Message {
    let typed = values
        .iter()
        .map(|(setting, value)| format!("--{} {}", setting.flag, value.as_deref().unwrap_or("-")));
    let worded = values.iter().map(|(setting, value)| {
        msg!(
            "log-setting",
            label = setting.label.clone(),
            value = setting.in_words(value.as_deref())
        )
    });
    let (typed, worded): (Vec<_>, Vec<_>) = (typed.collect(), worded.collect());
    msg!("log-settings-set", names = names, typed = typed.join(" "), settings = worded)
}
