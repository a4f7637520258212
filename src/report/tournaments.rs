//! The event's tournaments, and the settings of one.

use super::{Cell, Column, Listing};
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::table::Setting;
use crate::tournament::{Detail, EventDetails, Tournament};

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
    let values = Setting::all()
        .filter(|setting| setting.concerns(&tournament.settings))
        .map(|setting| (setting.flag, setting.read(&tournament.settings).into()));
    under_flags(msg!("title-settings"), values).of(&tournament.name)
}

/// Each detail of the event under the name of the flag that sets it.
pub fn details(details: &EventDetails) -> Listing {
    let texts = Detail::ALL.iter().map(|&detail| (detail.code(), details.get(detail).into()));
    let logo = details.logo.as_deref().and_then(|address| address.split([':', ';']).nth(1));
    // Scripts find the logo straight after the officials.
    let (message, texts): (Vec<_>, Vec<_>) =
        texts.partition(|(code, _)| *code == Detail::Message.code());
    under_flags(msg!("site-event"), texts.into_iter().chain([("logo", logo.into())]).chain(message))
}

fn under_flags(title: Message, values: impl Iterator<Item = (&'static str, Cell)>) -> Listing {
    let columns = vec![
        Column::text("setting", msg!("column-setting")),
        Column::text("value", msg!("column-value")),
    ];
    let mut listing = Listing::new(title, columns);
    for (flag, value) in values {
        listing.push(vec![Cell::from(flag).labelled(format!("--{flag}")), value]);
    }
    listing
}
