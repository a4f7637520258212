//! Round robins, single and double, by the Berger tables of FIDE C.05.

use super::Fixtures;
use crate::tournament::{Round, System, Tournament};

/// The games of any round, paired or not. `None` if the schedule has no such round.
///
/// A competitor's place in the table is their place in the start list.
pub fn fixtures(tournament: &Tournament, round: Round) -> Option<Fixtures> {
    let table = Table::for_players(tournament.competitor_count())?;
    let settings = &tournament.settings;
    let pairs = match settings.system {
        System::DoubleRoundRobin => {
            table.double_round(round.index(), settings.pairing.swap_before_second_cycle)?
        }
        _ => table.round(round.index())?,
    };
    let ids: Vec<_> = tournament.competitors().map(|entrant| entrant.id).collect();
    let player = |seat: usize| ids.get(seat).copied();
    let mut fixtures = Fixtures::default();
    for (white, black) in pairs {
        match (player(white), player(black)) {
            (Some(white), Some(black)) => fixtures.pairs.push((white, black)),
            (white, black) => fixtures.free.extend(white.or(black)),
        }
    }
    Some(fixtures)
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
