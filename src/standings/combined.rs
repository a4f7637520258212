//! Combined standings: one person's results in several tournaments, added up.

use rustc_hash::FxHashMap;

use super::ladder::Ladder;
use super::placing::merit;
use super::{Placing, Standings};
use crate::tournament::settings::ranking::Measure;
use crate::tournament::{Competitor, Person, Points};

/// How results are added up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Combination {
    pub by: Measure,
    /// How many of a person's results count. `None` is all.
    pub best: Option<usize>,
}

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

/// Best first. A tie on one measure goes to the other, and then stays.
pub fn combine<'t>(all: &[Standings<'t>], combination: Combination) -> Vec<Combined<'t>> {
    let wanted = combination.best.map_or(all.len(), |best| best.min(all.len()));
    let below_last = all.iter().map(|standings| standings.rows().len()).max().unwrap_or(0) + 1;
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
    let lines: Vec<Combined> = by_person(all).into_iter().map(add_up).collect();
    let mut ladder = Ladder::new(Competitor::all(lines.len()));
    ladder.split_by_key((), |line| merit(combination.by, lines[line].points, lines[line].places));
    ladder.in_order().map(|(place, line)| Combined { place, ..lines[line].clone() }).collect()
}

fn by_person(all: &[Standings]) -> Vec<Vec<Placing>> {
    let mut indices = FxHashMap::default();
    let mut people: Vec<Vec<Placing>> = Vec::new();
    for placing in Placing::all(all) {
        let index = *indices.entry(placing.entry(all).person.id).or_insert_with(|| {
            people.push(Vec::new());
            people.len() - 1
        });
        people[index].push(placing);
    }
    people
}
