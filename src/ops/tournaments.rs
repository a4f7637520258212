//! Making, setting, renaming and deleting tournaments.

use super::{Change, Desk, Done, one_line};
use crate::error::{Error, Result};
use crate::game::Side;
use crate::store::Snapshot;
use crate::text::{Language, Message, msg};
use crate::tournament::settings::Changes;
use crate::tournament::settings::table::Setting;
use crate::tournament::{Round, Settings, System, Tournament, TournamentId, limits};

/// The settings of a new tournament. The first colour is drawn by lot unless it is given.
pub fn new_settings(changes: &Changes, alphabet: Language) -> Result<Settings> {
    let mut settings = Settings { alphabet, ..Settings::default() };
    settings.pairing.first_colour = if fastrand::bool() { Side::White } else { Side::Black };
    changes.apply(&mut settings)?;
    Ok(settings)
}

/// Makes a tournament, and the event file if there is none.
pub fn create(desk: &Desk, name: &str, settings: &Settings) -> Result<Done> {
    desk.change_or_create(|change| {
        let mut tournament = Tournament::new(name, settings.clone());
        let warnings = add(change, &mut tournament)?;
        let summary = msg!(
            "log-tournament-created",
            name = &tournament.name,
            system = settings.system.name()
        );
        Ok(Done::new(summary).warning(warnings))
    })
}

/// Checks a new tournament's name and settings, and stores it. Gives the warnings.
pub fn add(change: &mut Change<'_>, tournament: &mut Tournament) -> Result<Vec<Message>> {
    tournament.name = free_name(change, &tournament.name, None)?;
    let warnings = vet(tournament)?;
    change.insert(tournament)?;
    Ok(warnings)
}

/// Changes settings. What a paired round rests on cannot change any more.
pub fn set(desk: &Desk, edit: impl FnOnce(&mut Settings) -> Result<()>) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let before = tournament.settings.clone();
        edit(&mut tournament.settings)?;
        let now = tournament.settings.clone();
        let changed = Vec::from_iter(Setting::all().filter(|s| s.read(&now) != s.read(&before)));
        let fixed = changed.iter().find(|s| s.is_fixed_by_pairing && !tournament.rounds.is_empty());
        if let Some(Setting { flag, .. }) = fixed {
            return Err(
                Error::new(msg!("setting-fixed", flag = *flag)).hint(msg!("setting-fixed-hint"))
            );
        }
        if tournament.settings.entry.check_in
            && !before.entry.check_in
            && !tournament.rounds.is_empty()
        {
            return Err(Error::new(msg!("check-in-too-late", tournament = &tournament.name))
                .hint(msg!("check-in-too-late-hint")));
        }
        let warnings = vet(tournament)?;
        if tournament.rounds.is_empty()
            && changed.iter().any(|setting| ORDER_OF_PLAYERS.contains(&setting.flag))
        {
            tournament.renumber();
        }
        let flags = changed
            .into_iter()
            .map(|s| format!("--{} {}", s.flag, s.read(&now).as_deref().unwrap_or("-")));
        let summary = match flags.collect::<Vec<_>>() {
            none if none.is_empty() && tournament.settings == before => msg!("settings-unchanged"),
            flags => {
                msg!("log-settings-changed", name = &tournament.name, settings = flags.join(" "))
            }
        };
        Ok(Done::new(summary).warning(warnings))
    })
}

pub fn rename(desk: &Desk, name: &str) -> Result<Done> {
    desk.change_tournament(|tournament, change| {
        let name = free_name(change, name, Some(tournament.id))?;
        let old = std::mem::replace(&mut tournament.name, name);
        Ok(Done::new(msg!("log-tournament-renamed", old = old, new = &tournament.name)))
    })
}

/// Deletes the chosen tournament. One that has a result needs `force`.
pub fn delete(desk: &Desk, force: bool) -> Result<Done> {
    desk.change(|change| {
        let tournament = change.load(desk.choose(change)?)?;
        let results = tournament.boards().filter(|(_, board)| board.result.is_some()).count();
        if results > 0 && !force {
            return Err(Error::new(msg!(
                "tournament-has-results",
                name = &tournament.name,
                count = results
            ))
            .hint(msg!("tournament-has-results-hint")));
        }
        change.delete(tournament.id)?;
        Ok(Done::new(msg!("log-tournament-deleted", name = &tournament.name)))
    })
}

/// The settings that decide the start numbers.
const ORDER_OF_PLAYERS: [&str; 2] = ["alphabet", "seeding"];

fn free_name(event: &Snapshot<'_>, typed: &str, own: Option<TournamentId>) -> Result<String> {
    let name = one_line(typed)?
        .ok_or_else(|| Error::new(msg!("tournament-no-name")).hint(msg!("tournament-none-hint")))?;
    let is_taken = |other: &str| other.to_lowercase() == name.to_lowercase();
    if event.headings()?.iter().any(|heading| Some(heading.id) != own && is_taken(&heading.name)) {
        return Err(Error::new(msg!("tournament-name-taken", name = &name))
            .hint(msg!("tournament-name-taken-hint")));
    }
    Ok(name)
}

/// Refuses settings that cannot be run, and warns of doubtful ones.
fn vet(tournament: &Tournament) -> Result<Vec<Message>> {
    let settings = &tournament.settings;
    one_line(settings.time_control.as_deref().unwrap_or_default())?;
    let paired = tournament.latest_round().unwrap_or(Round::FIRST);
    match settings.rounds {
        Some(_) if settings.system != System::Swiss => {
            return Err(Error::new(msg!("rounds-not-swiss")).hint(msg!("rounds-not-swiss-hint")));
        }
        Some(rounds) if rounds.0 > limits::ROUNDS || rounds < paired => {
            return Err(Error::new(msg!("rounds-out-of-range", rounds = rounds)).hint(msg!(
                "rounds-out-of-range-hint",
                least = paired,
                most = limits::ROUNDS
            )));
        }
        _ => {}
    }
    let mut warnings = super::rounds::vet_settings(tournament)?;
    warnings.extend(super::ranking::vet_settings(tournament)?);
    Ok(warnings)
}
