//! The medallists, and the medal table.

use super::{cells, notes};
use crate::report::{Audience, Cell, Column, Listing};
use crate::standings::Standings;
use crate::standings::kept::Kept;
use crate::standings::medals::{self, Medal, MedalOrder, Winner};
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::ranking::Affiliation;

/// The countries, regions or clubs by their medals, in tournaments and in kept tables.
pub fn medal_table(
    all: &[Standings],
    kept: &[Kept],
    by: Option<Affiliation>,
    order: MedalOrder,
) -> Listing {
    let winners = Winner::all(all, kept);
    let by = by.unwrap_or_else(|| usual_affiliation(&winners));
    let mut columns = vec![cells::place_column(), Column::text("team", by.name())];
    columns.extend(Medal::ALL.iter().map(|&medal| Column::number(medal.code(), name(medal))));
    columns.push(Column::number("total", msg!("working-total")));
    let mut listing = Listing::new(msg!("title-medal-table"), columns);
    for (place, haul) in cells::placed(&medals::medal_table(&winners, by, order), |haul| haul.place)
    {
        let mut row = vec![place, haul.name.into()];
        row.extend(haul.medals.map(Cell::from));
        row.push(haul.total().into());
        listing.push(row);
    }
    listing.notes = remarks(all, kept);
    let mut teamless = winners.iter().filter(|winner| winner.counts_for(by).is_none()).peekable();
    if teamless.peek().is_some() {
        listing.notes.push(notes::unaffiliated(by, notes::shortened(teamless.map(cited))));
    }
    listing
}

pub fn medallists(all: &[Standings], kept: &[Kept]) -> Listing {
    let winners = Winner::all(all, kept);
    let shown = usual_affiliation(&winners);
    let mut columns = vec![
        Column::text("tournament", msg!("column-tournament")),
        Column::text("medal", msg!("column-medal")),
        Column::text("name", msg!("column-name")),
    ];
    columns.extend(cells::affiliation_columns(shown));
    columns.push(Column::number("points", msg!("column-points")));
    let mut listing = Listing::new(msg!("title-medallists"), columns);
    for winner in &winners {
        let mut row = vec![
            winner.contest.into(),
            Cell::coded(winner.medal, name(winner.medal)),
            winner.name.into(),
        ];
        row.extend(cells::affiliations_by(shown, |by| winner.affiliation(by)));
        row.push(winner.points.into());
        listing.push(row);
    }
    listing.notes = remarks(all, kept);
    listing
}

/// The medallists of one tournament, whose name the page already has.
pub fn podium(standings: &Standings) -> Listing {
    let mut listing = medallists(std::slice::from_ref(standings), &[]);
    listing.columns[0].audience = Audience::Programs;
    listing.of(&standings.tournament().name)
}

/// Countries if the medallists are of several, else regions if any has one.
fn usual_affiliation(winners: &[Winner]) -> Affiliation {
    let people = || winners.iter().flat_map(|winner| winner.people.iter().copied());
    if cells::is_international(people()) {
        Affiliation::Federation
    } else if winners.is_empty() || people().any(|person| person.region.is_some()) {
        Affiliation::Region
    } else {
        Affiliation::Club
    }
}

fn cited(winner: &Winner) -> Message {
    match winner.number {
        Some(number) => msg!("ranking-player", name = winner.name, number = number),
        None => Message::verbatim(winner.name),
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
fn remarks(all: &[Standings], kept: &[Kept]) -> Vec<Message> {
    let named = |wanted: fn(&Standings) -> bool| {
        all.iter().filter(move |one| wanted(one)).map(|one| one.tournament().name.as_str())
    };
    let without = Vec::from_iter(named(|one| one.tournament().settings.ranking.no_medals));
    let tables = kept.iter().filter(|kept| !kept.is_final()).map(|kept| kept.table.name.as_str());
    let unfinished = named(|one| !one.is_final() && !one.tournament().settings.ranking.no_medals);
    let unfinished = Vec::from_iter(unfinished.chain(tables));
    let mut remarks = Vec::new();
    remarks.extend(
        (!unfinished.is_empty()).then(|| msg!("medals-unfinished", tournaments = unfinished)),
    );
    remarks.extend((!without.is_empty()).then(|| msg!("medals-none", tournaments = without)));
    for standings in all {
        remarks.extend(standings.medal_ties().map(|(place, tie)| {
            let names = notes::names(tie.iter().map(|&one| standings.field.entrant(one)));
            msg!(
                "medals-shared",
                tournament = &standings.tournament().name,
                names = names,
                place = place
            )
        }));
    }
    remarks
}
