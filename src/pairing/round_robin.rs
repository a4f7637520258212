//! Round robins, single and double, by the Berger tables of FIDE C.05.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::{Fixtures, leftovers};
use crate::tournament::{Competitor, Round, System, Tournament};

/// White and Black, as places in the start list.
type Game = (usize, usize);

/// The games of any round, paired or not. `None` if the schedule has no such round.
///
/// A competitor's place in the table is their place in the start list. A tournament that began by
/// some other table has its remaining games shared out over the rounds to come.
pub fn fixtures(tournament: &Tournament, round: Round) -> Option<Fixtures> {
    let ahead = round.index().checked_sub(tournament.rounds.len());
    let games = match ahead.and_then(|ahead| Some((ahead, off_the_table(tournament)?))) {
        Some((ahead, rounds)) => with_colours(tournament, rounds.get(ahead)?),
        None if ahead.is_some() => as_returns(tournament, by_the_table(tournament, round.index())?),
        None => by_the_table(tournament, round.index())?,
    };
    let mut ids: Vec<_> = tournament.competitors().map(|entrant| Some(entrant.id)).collect();
    let pairs =
        games.into_iter().filter_map(|(white, black)| ids[white].take().zip(ids[black].take()));
    Some(Fixtures { pairs: pairs.collect(), free: ids.into_iter().flatten().collect() })
}

/// How many rounds more than the table has it takes to play every game.
pub fn extra_rounds(tournament: &Tournament) -> u16 {
    let needed =
        tournament.rounds.len() + off_the_table(tournament).map_or(0, |rounds| rounds.len());
    (0..needed).filter(|&round| by_the_table(tournament, round).is_none()).count() as u16
}

fn by_the_table(tournament: &Tournament, round: usize) -> Option<Vec<Game>> {
    let (count, settings) = (tournament.competitor_count(), &tournament.settings);
    let table = Table::for_players(count)?;
    let mut games = match settings.system {
        System::DoubleRoundRobin => {
            table.double_round(round, settings.pairing.swap_before_second_cycle)?
        }
        _ => table.round(round)?,
    };
    games.retain(|&(white, black)| white.max(black) < count);
    Some(games)
}

/// A game that has been had with these colours gets the others, whatever the table says.
fn as_returns(tournament: &Tournament, games: Vec<Game>) -> Vec<Game> {
    let had = FxHashSet::from_iter(played(tournament));
    games.into_iter().map(|(a, b)| if had.contains(&(a, b)) { (b, a) } else { (a, b) }).collect()
}

fn played(tournament: &Tournament) -> Vec<Game> {
    let seats = tournament.competitor_indices();
    let pairs = tournament.rounds.iter().flat_map(|paired| paired.pairs());
    pairs.map(|(white, black)| (seats[&white].index(), seats[&black].index())).collect()
}

/// The rounds to come, unless the rest of the table holds just the games that are still owed.
fn off_the_table(tournament: &Tournament) -> Option<Vec<Vec<Game>>> {
    let next = tournament.latest_round()?.next();
    let table: Vec<_> = (0..).map_while(|round| by_the_table(tournament, round)).collect();
    let to_come = table.get(next.index()..).unwrap_or_default();
    let either_way = |&(a, b): &Game| (a.min(b), a.max(b));
    let mut owed: BTreeMap<Game, isize> = BTreeMap::new();
    table.iter().flatten().for_each(|game| *owed.entry(either_way(game)).or_default() += 1);
    played(tournament).iter().for_each(|game| *owed.entry(either_way(game)).or_default() -= 1);

    let mut missed = owed.clone();
    to_come.iter().flatten().for_each(|game| *missed.entry(either_way(game)).or_default() -= 1);
    let is_in = |seat| tournament.competitor(Competitor::from_index(seat)).is_in(next);
    // The games that someone missed before leaving are not made up.
    if missed.iter().all(|(&(a, b), &count)| count == 0 || (count > 0 && !(is_in(a) && is_in(b)))) {
        return None;
    }
    let games = owed.into_iter().flat_map(|(game, count)| (0..count).map(move |_| game));
    Some(leftovers::share_out(
        tournament.competitor_count(),
        &games.collect::<Vec<_>>(),
        to_come.len(),
    ))
}

/// A return game has the colours reversed. Otherwise White goes to the one who has had it less.
fn with_colours(tournament: &Tournament, games: &[Game]) -> Vec<Game> {
    let played = played(tournament);
    let surplus = |seat| {
        played.iter().map(|game| i32::from(game.0 == seat) - i32::from(game.1 == seat)).sum::<i32>()
    };
    let claim = |white, black| (played.contains(&(white, black)), surplus(white));
    games.iter().map(|&(a, b)| if claim(a, b) <= claim(b, a) { (a, b) } else { (b, a) }).collect()
}

/// The Berger table for an even number of seats. Seats and rounds count from 0.
#[derive(Debug, Clone, Copy)]
struct Table {
    seats: usize,
}

impl Table {
    fn for_players(players: usize) -> Option<Self> {
        (players >= 2).then(|| Self { seats: players.next_multiple_of(2) })
    }

    fn rounds(self) -> usize {
        self.seats - 1
    }

    /// The last seat stays put and meets the pivot. The others meet across the pivot, on a circle.
    fn round(self, round: usize) -> Option<Vec<(usize, usize)>> {
        let (circle, boards) = (self.rounds(), self.seats / 2);
        if round >= circle {
            return None;
        }
        let (pivot, last) = (round * boards % circle, self.seats - 1);
        let first = if round.is_multiple_of(2) { (pivot, last) } else { (last, pivot) };
        let across = |step| ((pivot + step) % circle, (pivot + circle - step) % circle);
        Some(std::iter::once(first).chain((1..boards).map(across)).collect())
    }

    /// With `swap`, the first cycle's last two rounds trade places, so that nobody has one colour
    /// three times running where the cycles join.
    fn double_round(self, round: usize, swap: bool) -> Option<Vec<(usize, usize)>> {
        let cycle = self.rounds();
        if let Some(again) = round.checked_sub(cycle) {
            return Some(self.round(again)?.into_iter().map(|(a, b)| (b, a)).collect());
        }
        let is_swapped = swap && cycle >= 2 && round >= cycle - 2;
        self.round(if is_swapped { 2 * cycle - 3 - round } else { round })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn written(pairs: Vec<(usize, usize)>) -> String {
        let boards = pairs.iter().map(|(white, black)| format!("{}-{}", white + 1, black + 1));
        boards.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_tables_are_those_of_the_handbook() {
        let whole = |players| {
            let table = Table::for_players(players).unwrap();
            (0..).map_while(|round| table.round(round)).map(written).collect::<Vec<_>>()
        };
        assert_eq!(whole(2), ["1-2"]);
        assert_eq!(whole(3), ["1-4 2-3", "4-3 1-2", "2-4 3-1"]);
        assert_eq!(
            whole(6),
            ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
        );
    }

    #[test]
    fn a_double_round_robin_gives_each_pair_both_colours() {
        for (seats, swap) in (2..=50).step_by(2).flat_map(|seats| [(seats, true), (seats, false)]) {
            let table = Table { seats };
            let rounds: Vec<_> = (0..).map_while(|round| table.double_round(round, swap)).collect();
            let games: BTreeSet<_> = rounds.iter().flatten().collect();
            assert_eq!((rounds.len(), games.len()), (2 * (seats - 1), seats * (seats - 1)));
            for round in rounds {
                let seated: BTreeSet<_> = round.iter().flat_map(|&(a, b)| [a, b]).collect();
                assert_eq!(seated, (0..seats).collect());
            }
        }
    }

    #[test]
    fn the_swap_spares_everyone_a_third_colour_running() {
        let has_a_run = |seats, swap| {
            let rounds: Vec<_> =
                (0..).map_while(|round| Table { seats }.double_round(round, swap)).collect();
            (0..seats).any(|seat| {
                let is_white =
                    |round: &Vec<(usize, usize)>| round.iter().any(|pair| pair.0 == seat);
                let colours: Vec<bool> = rounds.iter().map(is_white).collect();
                colours.windows(3).any(|run| run[0] == run[1] && run[1] == run[2])
            })
        };
        for seats in (6..=50).step_by(2) {
            assert!(has_a_run(seats, false) && !has_a_run(seats, true), "{seats} seats");
        }
    }
}
