//! Making a tournament.

use serde::Deserialize;

use super::name::free_name;
use super::vet::vet;
use crate::error::Result;
use crate::game::Side;
use crate::ops::{Action, Change, Done};
use crate::text::{Language, Message, msg};
use crate::tournament::settings::Changes;
use crate::tournament::{Settings, Tournament, TournamentId};

#[derive(Debug, Clone, Deserialize)]
pub struct CreateTournament {
    pub name: String,
    #[serde(default)]
    pub settings: Changes,
    /// The user's language, whose alphabet orders the names unless a setting names another.
    #[serde(default)]
    pub language: Language,
}

impl Action for CreateTournament {
    type Outcome = TournamentId;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<TournamentId>> {
        let mut tournament =
            Tournament::new(&self.name, new_settings(&self.settings, self.language)?);
        let warnings = add(change, &mut tournament)?;
        let system = tournament.settings.system.name();
        let summary = msg!("log-tournament-created", name = &tournament.name, system = system);
        Ok(Done::with(summary, tournament.id).warning(warnings))
    }
}

/// The settings of a new tournament. The first colour is drawn by lot unless it is given.
pub fn new_settings(changes: &Changes, alphabet: Language) -> Result<Settings> {
    let mut settings = Settings { alphabet, ..Settings::default() };
    settings.pairing.first_colour = if fastrand::bool() { Side::White } else { Side::Black };
    changes.apply(&mut settings)?;
    Ok(settings)
}

/// Checks a new tournament's name and settings, and stores it. Gives the warnings.
pub fn add(change: &mut Change<'_>, tournament: &mut Tournament) -> Result<Vec<Message>> {
    tournament.name = free_name(change, &tournament.name, None)?;
    let warnings = vet(tournament)?;
    change.insert(tournament)?;
    Ok(warnings)
}
