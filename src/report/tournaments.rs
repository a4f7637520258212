//! The event's tournaments, and the settings of one.

use super::{Cell, Column, Listing};
use crate::text::msg;
use crate::tournament::Tournament;
use crate::tournament::settings::table::Setting;

pub fn list(tournaments: &[Tournament]) -> Listing {
    let columns = vec![
        Column::text("name", msg!("column-tournament")),
        Column::text("system", msg!("column-system")),
        Column::text("speed", msg!("column-speed")),
        Column::number("players", msg!("column-players")),
        Column::number("paired", msg!("column-rounds-paired")),
        Column::number("rounds", msg!("column-rounds")),
    ];
    let mut listing = Listing::new(msg!("title-tournaments"), columns);
    for tournament in tournaments {
        let settings = &tournament.settings;
        listing.push(vec![
            tournament.name.as_str().into(),
            Cell::coded(settings.system, settings.system.name()),
            Cell::coded(settings.speed, settings.speed.name()),
            tournament.entries.len().into(),
            tournament.rounds.len().into(),
            tournament.total_rounds().into(),
        ]);
    }
    listing
}

/// Each setting under the name of the flag that changes it.
pub fn settings(tournament: &Tournament) -> Listing {
    let columns = vec![
        Column::text("setting", msg!("column-setting")),
        Column::text("value", msg!("column-value")),
    ];
    let mut listing = Listing::new(msg!("title-settings"), columns).of(&tournament.name);
    for setting in Setting::all() {
        let (flag, value) = (setting.flag, setting.read(&tournament.settings));
        listing.push(vec![Cell::from(flag).labelled(format!("--{flag}")), value.into()]);
    }
    listing
}
