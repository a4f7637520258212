//! The tables that span an event's tournaments.

use rustc_hash::FxHashMap;

use super::tables::has_teams;
use crate::report::{Listing, ranking};
use crate::standings::Standings;
use crate::standings::medals::{self, MedalOrder};
use crate::standings::team_sums::TeamScoring;
use crate::tournament::{PersonId, Tournament};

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
