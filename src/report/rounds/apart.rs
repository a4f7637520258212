//! Who is kept apart.

use serde_json::Value;

use crate::report::{Cell, Column, Listing};
use crate::text::{Coded, msg};
use crate::tournament::{EntryId, Group, Strictness, Tournament};

/// Each separation, under the number that `apart remove` takes.
pub fn separations(tournament: &Tournament) -> Listing {
    let columns = vec![
        Column::number("number", msg!("column-number")),
        Column::text("kind", msg!("apart-column-who")),
        Column::for_programs("name"),
        Column::text("rounds", msg!("column-rounds")).for_people(),
        Column::for_programs("first_round"),
        Column::for_programs("last_round"),
        Column::text("strictness", msg!("apart-column-strictness")),
        Column::text("members", msg!("column-players")).optional(),
    ];
    let mut listing = Listing::new(msg!("title-apart"), columns).of(&tournament.name);
    for (index, separation) in tournament.separations.iter().enumerate() {
        let (kind, name, members) = match &separation.group {
            Group::Sharing(by) => (by.code(), None, None),
            Group::Named { name, members } => ("group", Some(name.as_str()), Some(members)),
        };
        let strictness = match separation.strictness {
            Strictness::Rule => msg!("apart-rule"),
            Strictness::Wish => msg!("apart-wish"),
        };
        listing.push(vec![
            (index + 1).into(),
            Cell::from(kind).labelled(separation.group.name()),
            name.into(),
            separation.rounds().into(),
            separation.first_round.into(),
            separation.last_round.into(),
            Cell::coded(separation.strictness, strictness),
            members.map(|members| players(tournament, members)).into(),
        ]);
    }
    if tournament.settings.ranking.teammates_kept_apart().is_some() {
        listing.notes.push(msg!("apart-teammates"));
    }
    listing
}

/// Start numbers for programs, and names for people.
fn players(tournament: &Tournament, members: &[EntryId]) -> Cell {
    let entries = tournament.competitors().filter(|entry| members.binary_search(&entry.id).is_ok());
    let (numbers, names): (Vec<u16>, Vec<&str>) =
        entries.map(|entry| (entry.number.0, entry.name)).unzip();
    Cell::from(Value::from(numbers)).labelled(names.join(", "))
}
