//! Which reports a tournament has.

use rustc_hash::FxHashSet;

use super::columns::narrow;
use crate::report::{Listing, players, ranking, rounds};
use crate::standings::Standings;
use crate::tournament::{Entry, Round, Tournament};

pub fn start_list(tournament: &Tournament) -> Listing {
    players::start_list(tournament, &tournament.entries)
}

/// The pairings by name, to be read from afar. Only namesakes make it show numbers and clubs.
pub fn wall_list(tournament: &Tournament, round: Round) -> Listing {
    let mut listing = rounds::by_name(tournament, round);
    let names: FxHashSet<&str> = tournament.entries.iter().map(Entry::name).collect();
    if names.len() == tournament.entries.len() {
        narrow(&mut listing, |column| !["number", "club"].contains(&&*column.key));
    }
    listing
}

pub fn categories(standings: &Standings<'_>) -> Vec<Listing> {
    let categories = &standings.tournament().settings.ranking.categories;
    categories.iter().map(|category| ranking::category_standings(standings, category)).collect()
}

pub fn has_teams(tournament: &Tournament) -> bool {
    tournament.settings.ranking.teams.by.is_some()
}

pub fn has_prizes(tournament: &Tournament) -> bool {
    !tournament.settings.ranking.prizes.is_empty()
}

/// A rating moves only against another.
pub fn has_ratings(tournament: &Tournament) -> bool {
    tournament.entries.iter().filter(|entry| entry.rating.is_some()).count() > 1
}
