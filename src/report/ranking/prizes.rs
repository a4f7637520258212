//! The categories, and who takes each prize.

use super::{cells, notes};
use crate::report::{Cell, Column, Listing};
use crate::standings::Standings;
use crate::standings::category::Gap;
use crate::standings::prizes::Award;
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::ranking::Filter;
use crate::tournament::{Competitor, Sex, Tournament};

pub fn categories(standings: &Standings) -> Listing {
    let tournament = standings.tournament();
    let mut columns = vec![
        Column::text("name", msg!("column-category")),
        Column::text("conditions", msg!("column-conditions")).for_people(),
        Column::number("players", msg!("column-players")),
    ];
    let keys = ["sex", "born_from", "born_to", "min_rating", "max_rating", "club", "region"];
    columns.extend(keys.map(Column::for_programs));
    let mut listing = Listing::new(msg!("title-categories"), columns).of(&tournament.name);
    let mut unknown = Vec::new();
    for category in &tournament.settings.ranking.categories {
        let (filter, selection) = (&category.filter, standings.select(&category.filter));
        let [from, to] = filter.born_between(tournament.settings.year());
        listing.push(vec![
            category.name.as_str().into(),
            conditions(filter, tournament).into(),
            selection.rows.len().into(),
            filter.sex.map(Coded::code).into(),
            from.into(),
            to.into(),
            filter.min_rating.into(),
            filter.max_rating.into(),
            filter.club.as_deref().into(),
            filter.region.as_deref().into(),
        ]);
        unknown.extend(selection.unknown);
    }
    listing.notes.extend(gaps(standings, unknown));
    listing
}

/// A filter in words.
pub fn conditions(filter: &Filter, tournament: &Tournament) -> Message {
    described(filter, tournament.settings.year())
}

pub(super) fn described(filter: &Filter, event_year: Option<i32>) -> Message {
    let [from, to] = filter.born_between(event_year);
    let conditions = [
        filter.sex.map(|sex| match sex {
            Sex::Male => msg!("category-male"),
            Sex::Female => msg!("category-female"),
        }),
        from.map(|year| msg!("category-born-from", year = year)),
        to.map(|year| msg!("category-born-to", year = year)),
        filter.min_rating.map(|rating| msg!("category-min-rating", rating = rating)),
        filter.max_rating.map(|rating| msg!("category-max-rating", rating = rating)),
        filter.club.as_ref().map(|club| msg!("category-club", club = club)),
        filter.region.as_ref().map(|region| msg!("category-region", region = region)),
        filter.federation.as_ref().map(|name| msg!("category-federation", federation = name)),
    ];
    msg!("verbatim", text = conditions.into_iter().flatten().collect::<Vec<_>>())
}

/// The prize list in its order of priority. A prize that nobody can take has a row with no player.
pub fn prizes(standings: &Standings) -> Listing {
    let tournament = standings.tournament();
    let shown = cells::main_affiliation(tournament);
    let mut columns = vec![
        Column::text("prize", msg!("column-prize")),
        Column::text("category", msg!("column-category")).optional(),
        cells::place_column(),
    ];
    columns.extend(cells::entrant_columns(tournament));
    columns.extend(cells::affiliation_columns(shown));
    columns.push(Column::number("points", msg!("column-points")));
    columns.push(Column::number("overall", msg!("column-overall")));
    let mut listing = Listing::new(msg!("title-prizes"), columns).of(&tournament.name);
    listing.notes = notes::sources(std::slice::from_ref(standings));
    let mut unknown = Vec::new();
    for award in standings.awards() {
        let prize = [award.prize.name.as_str().into(), Cell::from(award.prize.category.as_deref())];
        for winner in &award.winners {
            let player = standings.field.player(winner.competitor);
            let mut row = prize.to_vec();
            row.push(cells::place(winner.place, winner.sharing));
            row.extend(cells::entrant(standings.field.entrant(winner.competitor)));
            row.extend(cells::affiliations_by(shown, |by| by.of(&player?.person)));
            row.push(standings.points(winner.competitor).into());
            row.push(
                standings
                    .row_of(winner.competitor)
                    .map(|row| cells::place(row.place, row.sharing))
                    .into(),
            );
            listing.push(row);
        }
        if award.winners.is_empty() {
            let mut row = prize.to_vec();
            row.resize(listing.columns.len(), Cell::Empty);
            listing.push(row);
        }
        listing.notes.extend(remarks(standings, &award));
        unknown.extend(award.unknown);
    }
    listing.notes.extend(gaps(standings, unknown));
    listing
}

fn remarks(standings: &Standings, award: &Award) -> Vec<Message> {
    let prize = &award.prize.name;
    let ties = award.winners.chunk_by(|a, b| a.place == b.place).filter(|tie| tie.len() > 1);
    let tied = ties.map(|tie| {
        let names = notes::names(tie.iter().map(|row| standings.field.entrant(row.competitor)));
        msg!("prize-tied", prize = prize, names = names)
    });
    let left = usize::from(award.prize.places).saturating_sub(award.winners.len());
    tied.chain((left > 0).then(|| msg!("prize-unclaimed", prize = prize, count = left))).collect()
}

/// Names each player once, however many categories needed the missing fact.
fn gaps(standings: &Standings, mut unknown: Vec<(Gap, Competitor)>) -> Vec<Message> {
    unknown.sort_unstable();
    unknown.dedup();
    notes::gaps(standings, &unknown).collect()
}
