//! The tables that span an event's tournaments.

use rustc_hash::FxHashMap;

use super::tables::has_teams;
use crate::game::Variant;
use crate::report::{Listing, ranking};
use crate::standings::Standings;
use crate::standings::medals::{self, MedalOrder};
use crate::standings::team_sums::TeamScoring;
use crate::tournament::{PersonId, Speed, Tournament, TournamentId};

/// The sets of several tournaments that count their teams by the same rules. A final is left out,
/// since its players have counted once.
pub fn team_sets(tournaments: &[Tournament]) -> Vec<Vec<&Tournament>> {
    let mut sets: Vec<Vec<&Tournament>> = Vec::new();
    for tournament in without_finals(tournaments).filter(|tournament| has_teams(tournament)) {
        let rules = tournament.settings.ranking.teams;
        match sets.iter_mut().find(|set| set[0].settings.ranking.teams == rules) {
            Some(set) => set.push(tournament),
            None => sets.push(vec![tournament]),
        }
    }
    sets.retain(|set| set.len() > 1);
    sets
}

/// A final is played by some of the players of an earlier tournament: by another system, or at the
/// same game and speed.
fn without_finals(tournaments: &[Tournament]) -> impl Iterator<Item = &Tournament> {
    let mut entered: FxHashMap<PersonId, Vec<&Tournament>> = FxHashMap::default();
    tournaments.iter().filter(move |&tournament| {
        let people = || tournament.entries.iter().map(|entry| entry.person.id);
        let mut shared: FxHashMap<TournamentId, (&Tournament, usize)> = FxHashMap::default();
        for &earlier in people().filter_map(|id| entered.get(&id)).flatten() {
            shared.entry(earlier.id).or_insert((earlier, 0)).1 += 1;
        }
        people().for_each(|id| entered.entry(id).or_default().push(tournament));
        !shared.into_values().any(|(earlier, count)| {
            let is_other_system = earlier.settings.system != tournament.settings.system;
            count == tournament.entries.len()
                && count < earlier.entries.len()
                && (is_other_system || discipline(earlier) == discipline(tournament))
        })
    })
}

fn discipline(tournament: &Tournament) -> (Variant, Speed) {
    (tournament.settings.variant, tournament.settings.speed)
}

/// Names a table by the tournaments that it adds up.
pub fn title(set: &[&Tournament]) -> String {
    set.iter().map(|tournament| tournament.name.as_str()).collect::<Vec<_>>().join(" + ")
}

/// The teams of these tournaments taken together.
pub fn teams(all: &[Standings<'_>]) -> Listing {
    ranking::teams(all, team_scoring(all))
}

/// The rules that these tournaments share.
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
    for tournament in without_finals(tournaments).filter(|tournament| !tournament.is_of_teams()) {
        let people = || tournament.entries.iter().map(|entry| entry.person.id);
        let mut shared = vec![0; sets.len()];
        people().filter_map(|id| sets_of.get(&id)).flatten().for_each(|&set| shared[set] += 1);
        let is_alike = |(count, set): (&usize, &Vec<&Tournament>)| {
            2 * count > tournament.entries.len().max(set[0].entries.len())
                && set.iter().all(|other| discipline(other) != discipline(tournament))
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
