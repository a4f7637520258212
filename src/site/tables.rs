//! Which reports an event has, and small changes to their columns.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::report::{Audience, Cell, Column, Listing, Target, players, ranking, rounds};
use crate::standings::Standings;
use crate::standings::medals::{self, MedalOrder};
use crate::standings::team_sums::TeamScoring;
use crate::tournament::{Entry, EntryId, PersonId, Round, Tournament};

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

/// The tournaments that count for teams, if there are several.
pub fn team_tournaments(tournaments: &[Tournament]) -> Option<Vec<&Tournament>> {
    let counted: Vec<_> = tournaments.iter().filter(|tournament| has_teams(tournament)).collect();
    (counted.len() > 1).then_some(counted)
}

/// The teams of these tournaments taken together.
pub fn teams(all: &[Standings<'_>]) -> Listing {
    ranking::teams(all, team_scoring(all))
}

/// The first tournament's rules hold for all.
pub fn team_scoring(all: &[Standings<'_>]) -> TeamScoring {
    ranking::team_scoring(std::slice::from_ref(all[0].tournament()))
}

/// The medal table and the medallists, where the event has several tournaments and one is over.
pub fn medals(all: &[Standings<'_>]) -> Option<[Listing; 2]> {
    (all.len() > 1 && !medals::medallists(all).is_empty())
        .then(|| [ranking::medal_table(all, None, MedalOrder::default()), ranking::medallists(all)])
}

/// The sets of tournaments that have combined standings: those with mostly the same players, as one
/// age group has at each speed.
pub fn combinations(tournaments: &[Tournament]) -> Vec<Vec<&Tournament>> {
    let mut sets: Vec<Vec<&Tournament>> = Vec::new();
    let mut sets_of: FxHashMap<PersonId, Vec<usize>> = FxHashMap::default();
    for tournament in tournaments {
        let people = || tournament.entries.iter().map(|entry| entry.person.id);
        let mut shared = vec![0; sets.len()];
        people().filter_map(|id| sets_of.get(&id)).flatten().for_each(|&set| shared[set] += 1);
        let is_alike = |(count, set): (&usize, &Vec<&Tournament>)| {
            2 * count > tournament.entries.len().max(set[0].entries.len())
        };
        match shared.iter().zip(&sets).position(is_alike) {
            Some(set) => sets[set].push(tournament),
            None => {
                people().for_each(|id| sets_of.entry(id).or_default().push(sets.len()));
                sets.push(vec![tournament]);
            }
        }
    }
    sets.retain(|set| set.len() > 1);
    sets
}

/// The first player whom a row names.
pub fn player_of(row: &[Cell]) -> Option<EntryId> {
    row.iter().find_map(|cell| match cell.target()? {
        Target::Player(entry) => Some(entry),
        Target::Game(..) => None,
    })
}

/// Shows people only the columns that are wanted.
pub fn narrow(listing: &mut Listing, mut is_wanted: impl FnMut(&Column) -> bool) {
    for column in listing.columns.iter_mut().filter(|column| !is_wanted(column)) {
        column.audience = Audience::Programs;
    }
}

/// Adds a column after the one with this key, with a value for each row's player.
pub fn insert_after(
    listing: &mut Listing,
    key: &str,
    column: Column,
    value: impl Fn(EntryId) -> Cell,
) {
    let before = listing.columns.iter().position(|column| column.key == key);
    let index = before.map_or(listing.columns.len(), |index| index + 1);
    listing.columns.insert(index, column);
    for row in &mut listing.rows {
        row.insert(index, player_of(row).map_or(Cell::Empty, &value));
    }
}
