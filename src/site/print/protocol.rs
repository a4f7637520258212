//! The protocol, which the chief arbiter and the chief secretary sign.

use super::part::Part;
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Cell, Column, Listing, ranking};
use crate::site::event::Event;
use crate::site::facts::{self, Fact};
use crate::site::seating::Seating;
use crate::site::{columns, overall, tables};
use crate::standings::Standings;
use crate::text::{Language, msg};

pub fn of_tournament(standings: &Standings<'_>, seating: &Seating<'_>, language: Language) -> Part {
    let (tournament, mut places) = (standings.tournament(), ranking::standings(standings));
    columns::narrow(&mut places, |column| column.key != "number");
    let mut listings = vec![places];
    if tournament.is_of_teams() {
        listings.push(tables::squads(seating));
        listings.extend(tables::board_prizes(standings));
    } else {
        tables::insert_years(&mut listings[0], seating);
        insert_countries(&mut listings[0], seating, language);
    }
    listings.iter_mut().for_each(|listing| give_full_names(listing, seating));
    listings.extend(tables::has_teams(tournament).then(|| overall::teams(standings)));
    part(&facts::of_tournament(tournament, language), &listings, standings.is_final(), language)
}

/// The kept tables, the teams and the medals of several tournaments, if they have any.
pub fn of_event(event: &Event, language: Language) -> Result<Option<Part>> {
    let kept = event.kept()?;
    let mut listings: Vec<Listing> = kept.iter().map(ranking::kept_table).collect();
    let implied = event.implied()?;
    listings.extend(implied.iter().filter(|table| table.is_of_teams()).map(ranking::kept_table));
    let all = ranking::rank_each(&event.tournaments)?;
    listings.extend(overall::medals(&all, &kept).into_iter().flatten());
    listings.retain(|listing| !listing.rows.is_empty());
    let is_final = all.iter().all(Standings::is_final);
    Ok((!listings.is_empty()).then(|| part(&[], &listings, is_final, language)))
}

fn give_full_names(listing: &mut Listing, seating: &Seating<'_>) {
    let Some(at) = listing.columns.iter().position(|column| column.key == "name") else { return };
    for row in &mut listing.rows {
        let entry = columns::player_of(&row[at..=at]).and_then(|id| seating.find(id));
        if let Some(entry) = entry.filter(|entry| entry.person.patronymic.is_some()) {
            row[at] = Cell::from(&*entry.person.full_name());
        }
    }
}

fn insert_countries(listing: &mut Listing, seating: &Seating<'_>, language: Language) {
    columns::narrow(listing, |column| column.key != "federation");
    let column = Column::text("federation", msg!("column-player-federation")).optional();
    columns::insert_after(listing, "born", column, |id| {
        facts::country(&seating.entry(id).person, language).into()
    });
}

fn part(facts: &[Fact], listings: &[Listing], is_final: bool, language: Language) -> Part {
    let tables: Vec<_> =
        listings.iter().map(|listing| Table::unlinked(listing, language)).collect();
    let title = if is_final { msg!("site-protocol") } else { msg!("site-protocol-provisional") };
    (Part::new("print/protocol.html").with("title", &language.say(&title)))
        .with("facts", facts)
        .with("tables", &tables)
}
