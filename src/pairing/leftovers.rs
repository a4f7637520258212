//! Sharing games out over rounds so that nobody plays twice in one: the colouring of a graph's edges.

use fastrand::Rng;

/// Tries for each game, before another round is added.
const PATIENCE: usize = 200;

/// The games of each round, in `rounds` rounds or as few more as were found to do.
///
/// Seats count from 0, and a game that is listed twice is played twice. The search is seeded, so the
/// same games always give the same rounds.
pub(super) fn share_out(
    seats: usize,
    games: &[(usize, usize)],
    rounds: usize,
) -> Vec<Vec<(usize, usize)>> {
    let mut plan = Plan { opponents: vec![vec![None; seats]; rounds], luck: Rng::with_seed(0) };
    let mut waiting = games.to_vec();
    let mut tries = 0;
    while let Some(game) = waiting.pop() {
        tries += 1;
        if tries > PATIENCE * games.len() || plan.is_full(game.0) || plan.is_full(game.1) {
            plan.opponents.push(vec![None; seats]);
            tries = 0;
        }
        waiting.extend(plan.place(game));
    }
    let pairs = |round: Vec<Option<usize>>| {
        let seated = round.into_iter().enumerate().filter_map(|(a, b)| Some((a, b?)));
        seated.filter(|(a, b)| a < b).collect::<Vec<_>>()
    };
    plan.opponents.into_iter().map(pairs).filter(|round| !round.is_empty()).collect()
}

struct Plan {
    /// By round, then by seat.
    opponents: Vec<Vec<Option<usize>>>,
    luck: Rng,
}

impl Plan {
    fn is_full(&self, seat: usize) -> bool {
        self.opponents.iter().all(|round| round[seat].is_some())
    }

    /// Finds the game a round. Gives the game that had to make room, if one did.
    fn place(&mut self, (a, b): (usize, usize)) -> Option<(usize, usize)> {
        let (a, b) = if self.luck.bool() { (a, b) } else { (b, a) };
        let (round, other) = (self.free_round(a)?, self.free_round(b)?);
        // Trading two rounds along the chain from `b` frees `b`, and spares `a` unless it ends there.
        let chain = self.chain(b, [round, other]);
        let displaced = match chain.last() {
            Some(&(_, _, end)) if end == a => self.opponents[round][b].map(|rival| (b, rival)),
            _ => None,
        };
        match displaced {
            Some((_, rival)) => self.opponents[round][rival] = None,
            None => {
                chain.iter().for_each(|&(at, x, y)| self.set(at, x, y, false));
                chain.iter().for_each(|&(at, x, y)| self.set(round + other - at, x, y, true));
            }
        }
        self.set(round, a, b, true);
        displaced
    }

    fn free_round(&mut self, seat: usize) -> Option<usize> {
        let free = (0..self.opponents.len()).filter(|&round| self.opponents[round][seat].is_none());
        self.luck.choice(free.collect::<Vec<_>>())
    }

    /// The games that lead on from a seat through two rounds in turn, each with its round.
    fn chain(&self, mut seat: usize, rounds: [usize; 2]) -> Vec<(usize, usize, usize)> {
        let step = |round: usize| {
            let next = self.opponents[round][seat]?;
            Some((round, std::mem::replace(&mut seat, next), next))
        };
        rounds.into_iter().cycle().map_while(step).collect()
    }

    fn set(&mut self, round: usize, a: usize, b: usize, meet: bool) {
        self.opponents[round][a] = meet.then_some(b);
        self.opponents[round][b] = meet.then_some(a);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_gets_a_round_and_no_round_is_added_without_need() {
        for seats in 2..=24_usize {
            let games: Vec<_> = (0..seats).flat_map(|b| (0..b).map(move |a| (a, b))).collect();
            let least = seats.next_multiple_of(2) - 1;
            let rounds = share_out(seats, &games, least);
            assert_eq!(rounds.len(), least, "{seats} seats");
            let mut played = rounds.concat();
            played.sort_by_key(|&(a, b)| (b, a));
            assert_eq!(played, games);
        }
    }

    #[test]
    fn two_triangles_need_a_third_round() {
        let games = [(0, 1), (1, 2), (0, 2), (3, 4), (4, 5), (3, 5)];
        assert_eq!(share_out(6, &games, 2).len(), 3);
    }
}
