//! Combined standings: one person's results in several tournaments, added up.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ladder::Ladder;
use super::placing::merit;
use super::{Placing, Standings};
pub use crate::tournament::settings::ranking::Combination;
use crate::tournament::{Competitor, Person, PersonId, Points, Tournament};

/// One line of the combined standings.
#[derive(Debug, Clone, PartialEq)]
pub struct Combined<'t> {
    pub person: &'t Person,
    pub place: usize,
    pub counted: Vec<Placing>,
    /// The results beyond the best that count.
    pub dropped: Vec<Placing>,
    pub points: Points,
    /// The sum of the places. A result that is lacking counts as one below the largest field.
    pub places: usize,
}

/// Whether a tournament has results of single players to add up. One that has not begun has none.
pub fn counts(standings: &Standings) -> bool {
    standings.field.rounds > 0 && !standings.tournament().is_of_teams()
}

/// Best first. A tie on one measure goes to the other, and then stays.
pub fn combine<'t>(all: &[Standings<'t>], combination: Combination) -> Vec<Combined<'t>> {
    let fields: Vec<usize> =
        all.iter().filter(|one| counts(one)).map(|one| one.rows().len()).collect();
    let wanted = combination.best.map_or(fields.len(), |best| best.get().min(fields.len()));
    let below_last = fields.iter().max().unwrap_or(&0) + 1;
    let add_up = |mut counted: Vec<Placing>| {
        counted.sort_by_key(|placing| placing.merit(combination.by));
        let person = &counted[0].entry(all).person;
        let dropped = counted.split_off(wanted.min(counted.len()));
        let points = counted.iter().map(|placing| placing.points).sum();
        let places: usize = counted.iter().map(|placing| placing.place).sum();
        Combined {
            person,
            place: 0,
            points,
            places: places + (wanted - counted.len()) * below_last,
            counted,
            dropped,
        }
    };
    let lines: Vec<Combined> =
        by_person(all, &combination.place_points).into_iter().map(add_up).collect();
    let mut ladder = Ladder::new(Competitor::all(lines.len()));
    ladder.split_by_key((), |line| merit(combination.by, lines[line].points, lines[line].places));
    ladder.in_order().map(|(place, line)| Combined { place, ..lines[line].clone() }).collect()
}

fn by_person(all: &[Standings], place_points: &[Points]) -> Vec<Vec<Placing>> {
    let mut indices = FxHashMap::default();
    let mut people: Vec<Vec<Placing>> = Vec::new();
    for mut placing in Placing::all(all).filter(|placing| counts(&all[placing.tournament])) {
        if !place_points.is_empty() {
            placing.points = place_points.get(placing.place - 1).copied().unwrap_or_default();
        }
        let index = *indices.entry(placing.entry(all).person.id).or_insert_with(|| {
            people.push(Vec::new());
            people.len() - 1
        });
        people[index].push(placing);
    }
    people
}

/// The tournaments in sets with mostly the same players, as one age group has at each speed.
pub fn by_field<'t>(
    tournaments: impl IntoIterator<Item = &'t Tournament>,
) -> Vec<Vec<&'t Tournament>> {
    let mut sets: Vec<Vec<&Tournament>> = Vec::new();
    let mut sets_of: FxHashMap<PersonId, Vec<usize>> = FxHashMap::default();
    for tournament in tournaments.into_iter().filter(|tournament| !tournament.is_of_teams()) {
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
    sets
}

/// Whether some tournament that counts has no player in common with the first.
pub fn are_apart(all: &[Standings]) -> bool {
    let mut fields = all.iter().filter(|one| counts(one)).map(|one| &one.tournament().entries);
    let first: FxHashSet<PersonId> =
        fields.next().into_iter().flatten().map(|entry| entry.person.id).collect();
    fields.any(|field| !field.iter().any(|entry| first.contains(&entry.person.id)))
}
