//! The tables that span an event's tournaments.

use std::mem::discriminant;
use std::slice;

use rustc_hash::FxHashMap;

use super::tables::has_teams;
use crate::game::Variant;
use crate::report::{Listing, ranking};
use crate::standings::Standings;
use crate::standings::kept::Kept;
use crate::standings::medals::{MedalOrder, Winner};
use crate::standings::team_sums::TeamScoring;
use crate::tournament::settings::ranking::{Combination, KeptTable, Sum};
use crate::tournament::{PersonId, Speed, Tournament, TournamentId};

/// The tables that the tournaments call for, less those that are kept under a name. Each is named
/// by the tournaments that it adds up.
pub fn implied(tournaments: &[Tournament], kept: &[KeptTable]) -> Vec<KeptTable> {
    let table = |set: &[&Tournament], sum| KeptTable {
        name: set.iter().map(|one| one.name.as_str()).collect::<Vec<_>>().join(" + "),
        tournaments: set.iter().map(|one| one.id).collect(),
        sum,
    };
    let of_teams =
        team_sets(tournaments).into_iter().map(|set| table(&set, Sum::Teams(team_scoring(set[0]))));
    let of_people = combinations(tournaments)
        .into_iter()
        .map(|set| table(&set, Sum::People(Combination::default())));
    let is_kept = |table: &KeptTable| {
        kept.iter().any(|own| {
            own.tournaments == table.tournaments
                && discriminant(&own.sum) == discriminant(&table.sum)
        })
    };
    of_teams.chain(of_people).filter(|table| !is_kept(table)).collect()
}

/// The sets of several tournaments that count their teams by the same rules. A final is left out,
/// since its players have counted once.
fn team_sets(tournaments: &[Tournament]) -> Vec<Vec<&Tournament>> {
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

/// The teams of one tournament's single players.
pub fn teams(standings: &Standings<'_>) -> Listing {
    ranking::teams(slice::from_ref(standings), team_scoring(standings.tournament()))
}

pub fn team_scoring(tournament: &Tournament) -> TeamScoring {
    ranking::team_scoring(slice::from_ref(tournament))
}

/// The medal table and the medallists, where there are several contests and one is over.
pub fn medals(all: &[Standings<'_>], kept: &[Kept<'_>]) -> Option<[Listing; 2]> {
    (all.len() + kept.len() > 1 && !Winner::all(all, kept).is_empty()).then(|| {
        [
            ranking::medal_table(all, kept, None, MedalOrder::default()),
            ranking::medallists(all, kept),
        ]
    })
}

/// The sets of tournaments that have combined standings: those with mostly the same players, as one
/// age group has at each speed.
fn combinations(tournaments: &[Tournament]) -> Vec<Vec<&Tournament>> {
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
