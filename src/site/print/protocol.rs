//! The final protocol, which the chief arbiter and the chief secretary sign.

use tera::Context;

use super::Part;
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Column, Listing, ranking};
use crate::site::facts::{self, Fact};
use crate::site::{columns, overall, tables};
use crate::standings::Standings;
use crate::text::{Language, msg};
use crate::tournament::Tournament;

pub fn of_tournament(standings: &Standings<'_>, language: Language) -> Part {
    let (tournament, mut places) = (standings.tournament(), ranking::standings(standings));
    let indices = tournament.entry_indices();
    columns::narrow(&mut places, |column| column.key != "number");
    let born = Column::number("born", msg!("column-born")).optional();
    columns::insert_after(&mut places, "name", born, |entry| {
        tournament.entries[indices[&entry]].person.born.map(|born| born.year()).into()
    });
    let teams =
        tables::has_teams(tournament).then(|| overall::teams(std::slice::from_ref(standings)));
    part(&facts::of_tournament(tournament, language), [places].into_iter().chain(teams), language)
}

/// The teams and the medals of several tournaments, if they have any.
pub fn of_event(tournaments: &[Tournament], language: Language) -> Result<Option<Part>> {
    let mut listings = Vec::new();
    for counted in overall::team_sets(tournaments) {
        listings.push(overall::teams(&ranking::rank_each(counted.iter().copied())?));
    }
    listings.extend(overall::medals(&ranking::rank_each(tournaments)?).into_iter().flatten());
    listings.retain(|listing| !listing.rows.is_empty());
    Ok((!listings.is_empty()).then(|| part(&[], listings, language)))
}

fn part(facts: &[Fact], listings: impl IntoIterator<Item = Listing>, language: Language) -> Part {
    let tables = listings.into_iter().map(|listing| Table::unlinked(&listing, language));
    let mut page = Context::new();
    page.insert("facts", facts);
    page.insert("tables", &tables.collect::<Vec<_>>());
    ("print/protocol.html", page)
}
