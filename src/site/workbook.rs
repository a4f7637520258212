//! The whole event as one workbook.

use super::event::Event;
use super::{overall, tables};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::render::xlsx;
use crate::report::{Audience, Listing, ranking, rounds, tournaments};
use crate::standings::Standings;
use crate::standings::combined::Combination;
use crate::text::{Language, msg};
use crate::tournament::{Tournament, TournamentId};

/// The event's own tables, and then each tournament's.
pub fn workbook(open: &OpenEvent, ids: &[TournamentId], language: Language) -> Result<Vec<u8>> {
    let event = Event::chosen(open, ids)?;
    let all = ranking::rank_each(&event.tournaments)?;
    let mut listings = vec![tournaments::list(&event.tournaments)];
    for counted in overall::team_sets(&event.tournaments) {
        listings.push(overall::teams(&ranking::rank_each(counted.iter().copied())?));
    }
    for set in overall::combinations(&event.tournaments) {
        listings.push(ranking::combined(
            &ranking::rank_each(set.iter().copied())?,
            Combination::default(),
        ));
    }
    listings.extend(overall::medals(&all).into_iter().flatten());
    listings.extend(all.iter().flat_map(of_tournament));
    xlsx::draw(&listings, language)
}

fn of_tournament(standings: &Standings<'_>) -> Vec<Listing> {
    let tournament = standings.tournament();
    let mut listings = vec![tables::start_list(tournament), ranking::standings(standings)];
    listings.extend([ranking::crosstable(standings), results(tournament)]);
    listings.extend(tables::categories(standings));
    let alone = std::slice::from_ref(standings);
    listings.extend(tables::has_teams(tournament).then(|| overall::teams(alone)));
    listings.extend(tables::has_prizes(tournament).then(|| ranking::prizes(standings)));
    listings.extend(tables::has_ratings(tournament).then(|| ranking::ratings(tournament)));
    listings
}

/// Every round's boards on one sheet, where they can be filtered and summed.
fn results(tournament: &Tournament) -> Listing {
    let mut all = Listing::new(msg!("site-games"), Vec::new()).of(&tournament.name);
    for (round, _) in tournament.paired_rounds() {
        let listing = rounds::pairings(tournament, round);
        all.columns = listing.columns;
        all.rows.extend(listing.rows);
    }
    for column in all.columns.iter_mut().filter(|column| column.key == "round") {
        (column.heading, column.audience) = (msg!("column-round"), Audience::Everyone);
    }
    all
}
