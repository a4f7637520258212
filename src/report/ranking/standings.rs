//! The standings, of the whole field or of a category.

use super::scores::{Scores, TIEBREAKS};
use super::{cells, notes, prizes};
use crate::report::{Audience, Cell, Column, Listing};
use crate::standings::{Row, Standings, Unranked};
use crate::text::{Message, msg};
use crate::tournament::settings::ranking::Category;
use crate::tournament::{Competitor, Outcome};

pub fn standings(standings: &Standings) -> Listing {
    let field = &standings.field;
    let is_guest = |&one: &Competitor| field.unranked(one) == Some(Unranked::Guest);
    let mut guests: Vec<_> = field.competitors().filter(is_guest).collect();
    guests.sort_by_key(|&guest| std::cmp::Reverse(field.points(guest)));
    table(standings, standings.rows(), &guests, title(standings))
}

/// The standings of one category, with each player's overall place. A category with no name is
/// headed by its conditions.
pub fn category_standings(standings: &Standings, category: &Category) -> Listing {
    let selection = standings.select(&category.filter);
    let name = match category.name.as_str() {
        "" => prizes::conditions(&category.filter, standings.tournament()),
        name => Message::verbatim(name),
    };
    let title = msg!("title-in-category", title = title(standings), category = name);
    let mut listing = table(standings, &selection.rows, &[], title);
    listing.columns.insert(1, Column::number("overall", msg!("column-overall")));
    for (cells, row) in listing.rows.iter_mut().zip(&selection.rows) {
        cells.insert(
            1,
            standings.row_of(row.competitor).map(|row| cells::place(row.place, row.sharing)).into(),
        );
    }
    listing.notes.splice(..0, notes::gaps(standings, &selection.unknown));
    listing
}

/// Readies standings or crosstables for JSON and CSV, which need no legend and have each key once
/// when several tournaments are joined.
pub fn ready_for_programs(listings: &mut [Listing]) {
    for listing in &mut *listings {
        listing.notes.retain(|note| !note.id.starts_with("legend-"));
        // A round robin hides its rounds from people, and a Swiss does not: one column serves both.
        for column in
            listing.columns.iter_mut().filter(|column| column.audience == Audience::Everyone)
        {
            column.audience = Audience::Programs;
        }
    }
    let has_tiebreaks =
        |listing: &Listing| listing.columns.iter().any(|column| column.object == Some(TIEBREAKS));
    if !listings.iter().any(has_tiebreaks) {
        return;
    }
    // The empty object of a table without tie-breaks would clash with the others' columns.
    for listing in listings {
        if let Some(index) = listing.columns.iter().position(|column| column.key == TIEBREAKS) {
            listing.columns.remove(index);
            listing.rows.iter_mut().for_each(|row| drop(row.remove(index)));
        }
    }
}

fn title(standings: &Standings) -> Message {
    match standings.round() {
        None => msg!("title-standings-at-start"),
        Some(_) if standings.is_final() => msg!("title-standings-final"),
        Some(round) if standings.field.missing_results() > 0 => {
            msg!("title-standings-provisional", round = round)
        }
        Some(round) => msg!("title-standings", round = round),
    }
}

/// Guests follow the whole field's rows, with no place.
fn table(standings: &Standings, rows: &[Row], guests: &[Competitor], title: Message) -> Listing {
    let (tournament, field) = (standings.tournament(), &standings.field);
    let shown = cells::main_affiliation(tournament);
    let mut columns = vec![cells::place_column()];
    columns.extend(cells::entrant_columns(tournament));
    if !tournament.is_of_teams() {
        columns.push(Column::text("title", msg!("column-title")).optional());
        columns.push(Column::number("rating", msg!("column-rating")).optional());
        columns.extend(cells::affiliation_columns(shown));
    }
    let scores = Scores::of(standings);
    columns.extend(scores.columns());
    columns.push(Column::text("remark", msg!("ranking-remark")).for_people().optional());
    let mut listing = Listing::new(title, columns).of(&tournament.name);
    let placed = rows.iter().map(|row| (cells::place(row.place, row.sharing), row.competitor));
    for (place, competitor) in placed.chain(guests.iter().map(|&guest| (Cell::Empty, guest))) {
        let mut line = Vec::with_capacity(listing.columns.len());
        line.push(place);
        line.extend(cells::entrant(field.entrant(competitor)));
        if let Some(entry) = field.player(competitor) {
            line.extend([entry.person.title.as_deref().into(), entry.rating.into()]);
            line.extend(cells::affiliations(&entry.person, shown));
        }
        scores.append(competitor, &mut line);
        line.push(remark(standings, competitor).into());
        listing.push(line);
    }
    listing.notes = notes::about(standings);
    listing.notes.extend(scores.legend());
    listing
}

fn remark(standings: &Standings, competitor: Competitor) -> Option<Message> {
    let field = &standings.field;
    if field.unranked(competitor) == Some(Unranked::Guest) {
        return Some(msg!("standings-remark-guest"));
    }
    // One who goes home after the last game has missed nothing.
    let (gone, last) =
        (field.entrant(competitor).withdrawn_from, standings.tournament().total_rounds());
    let played_to_the_end = last.is_some()
        && gone > last
        && matches!(field.card(competitor).last(), Some(Outcome::Game { .. }))
        && standings.is_final();
    (field.has_withdrawn(competitor) && !played_to_the_end)
        .then(|| msg!("standings-remark-withdrawn"))
}
