//! The medallists, and the medal table.

use super::{cells, notes};
use crate::report::{Cell, Column, Listing};
use crate::standings::medals::{self, Medal, MedalOrder};
use crate::standings::{Placing, Standings};
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::ranking::Affiliation;

/// The regions or clubs by their medals. By default it is regions, if any medallist has one.
pub fn medal_table(all: &[Standings], by: Option<Affiliation>, order: MedalOrder) -> Listing {
    let winners = medals::medallists(all);
    let by = by.unwrap_or_else(|| usual_affiliation(all, &winners));
    let mut columns =
        vec![cells::place_column(), Column::text("team", cells::affiliation_heading(by))];
    columns.extend(Medal::ALL.iter().map(|&medal| Column::number(medal.code(), name(medal))));
    columns.push(Column::number("total", msg!("working-total")));
    let mut listing = Listing::new(msg!("title-medal-table"), columns);
    for (place, haul) in cells::placed(&medals::medal_table(all, by, order), |haul| haul.place) {
        let mut row = vec![place, haul.name.into()];
        row.extend(haul.medals.map(Cell::from));
        row.push(haul.total().into());
        listing.push(row);
    }
    listing.notes = remarks(all, &winners);
    let entries = winners.iter().map(|(_, placing)| placing.entry(all));
    let teamless: Vec<_> = entries.filter(|entry| by.of(&entry.person).is_none()).collect();
    listing
        .notes
        .extend((!teamless.is_empty()).then(|| notes::unaffiliated(by, notes::names(teamless))));
    listing
}

pub fn medallists(all: &[Standings]) -> Listing {
    let winners = medals::medallists(all);
    let shown = usual_affiliation(all, &winners);
    let mut columns = vec![
        Column::text("tournament", msg!("column-tournament")),
        Column::text("medal", msg!("column-medal")),
        Column::text("name", msg!("column-name")),
    ];
    columns.extend(cells::affiliation_columns(shown));
    columns.push(Column::number("points", msg!("column-points")));
    let mut listing = Listing::new(msg!("title-medallists"), columns);
    for &(medal, placing) in &winners {
        let (tournament, entry) = (all[placing.tournament].tournament(), placing.entry(all));
        let mut row = vec![
            tournament.name.as_str().into(),
            Cell::coded(medal, name(medal)),
            entry.name().into(),
        ];
        row.extend(cells::affiliations(&entry.person, shown));
        row.push(placing.points.into());
        listing.push(row);
    }
    listing.notes = remarks(all, &winners);
    listing
}

fn usual_affiliation(all: &[Standings], winners: &[(Medal, Placing)]) -> Affiliation {
    let has_region = |(_, placing): &(Medal, Placing)| placing.entry(all).person.region.is_some();
    if winners.is_empty() || winners.iter().any(has_region) {
        Affiliation::Region
    } else {
        Affiliation::Club
    }
}

fn name(medal: Medal) -> Message {
    match medal {
        Medal::Gold => msg!("medal-gold"),
        Medal::Silver => msg!("medal-silver"),
        Medal::Bronze => msg!("medal-bronze"),
    }
}

/// Says which tournaments give no medals yet, and where a tie gives more than were planned.
fn remarks(all: &[Standings], winners: &[(Medal, Placing)]) -> Vec<Message> {
    let unfinished = all.iter().filter(|standings| !standings.is_final());
    let unfinished: Vec<&str> =
        unfinished.map(|standings| standings.tournament().name.as_str()).collect();
    let mut remarks = Vec::from_iter(
        (!unfinished.is_empty()).then(|| msg!("medals-unfinished", tournaments = unfinished)),
    );
    for tie in winners.chunk_by(|a, b| (a.1.tournament, a.1.place) == (b.1.tournament, b.1.place)) {
        let Placing { tournament, place, sharing, .. } = tie[0].1;
        let tournament = all[tournament].tournament();
        let is_planned = tournament.settings.ranking.two_bronzes && (place, sharing) == (3, 2);
        if sharing > 1 && !is_planned {
            let names = notes::names(tie.iter().map(|(_, placing)| placing.entry(all)));
            remarks.push(msg!(
                "medals-shared",
                tournament = &tournament.name,
                names = names,
                place = place
            ));
        }
    }
    remarks
}
