//! The whole event as one workbook.

use super::event::Event;
use super::seating::Seating;
use super::{overall, tables};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::render::xlsx;
use crate::report::whole_event::Reading;
use crate::report::{Audience, Listing, ranking, rounds, tournaments};
use crate::standings::Standings;
use crate::text::{Language, Message, msg};
use crate::tournament::{Round, Tournament, TournamentId};

/// The event's own tables, and then each tournament's.
pub fn workbook(open: &OpenEvent, ids: &[TournamentId], language: Language) -> Result<Vec<u8>> {
    let event = Event::read(open, Reading::Chosen(ids))?;
    let all = ranking::rank_each(&event.tournaments)?;
    let mut listings = vec![tournaments::list(&event.tournaments)];
    let kept = event.kept()?;
    listings.extend(kept.iter().chain(&event.implied()?).map(ranking::kept_table));
    listings.extend(overall::medals(&all, &kept).into_iter().flatten());
    listings.extend(all.iter().flat_map(of_tournament));
    xlsx::draw(&listings, language)
}

fn of_tournament(standings: &Standings<'_>) -> Vec<Listing> {
    let tournament = standings.tournament();
    let mut listings = vec![tables::start_list(tournament), ranking::standings(standings)];
    listings.extend([
        ranking::crosstable(standings),
        every_round(tournament, msg!("site-games"), rounds::pairings),
    ]);
    if tournament.is_of_teams() {
        listings.push(every_round(tournament, msg!("site-matches"), rounds::matches));
        listings.push(tables::squads(&Seating::of(tournament)));
        listings.extend(tables::board_prizes(standings));
    }
    listings.extend(tables::categories(standings));
    listings.extend(tables::has_teams(tournament).then(|| overall::teams(standings)));
    listings.extend(tables::has_prizes(tournament).then(|| ranking::prizes(standings)));
    listings.extend(tables::has_ratings(tournament).then(|| ranking::ratings(tournament)));
    listings
}

/// Every round on one sheet, where they can be filtered and summed.
fn every_round(
    tournament: &Tournament,
    title: Message,
    of: fn(&Tournament, Round) -> Listing,
) -> Listing {
    let mut all = Listing::new(title, Vec::new()).of(&tournament.name);
    for (round, _) in tournament.paired_rounds() {
        let listing = of(tournament, round);
        all.columns = listing.columns;
        all.rows.extend(listing.rows);
    }
    for column in all.columns.iter_mut().filter(|column| column.key == "round") {
        (column.heading, column.audience) = (msg!("column-round"), Audience::Everyone);
    }
    all
}
