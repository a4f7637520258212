//! How likely a player is to choose a move, which ranks repairs that the checksums cannot.
//!
//! Each legal move scores the sum of a few weights, and is chosen in proportion to the exponential
//! of its score. The weights are fitted to online games by the corpus test below.

use rustc_hash::FxHashMap;

use super::Cost;
use super::slip::sowings;
use crate::game::{Game, Move, Pit, Position};

/// What a move does to the count: see [`Traits::of`].
const TACTICS: [f32; 7] = [1.01, 2.52, -0.75, -1.82, -0.22, -0.26, 0.39];

/// By pit, for a sowing of one stone, of two, of more within the mover's row, and of more beyond it.
const SHAPES: [[f32; 4]; 9] = [
    [0.54, 0.29, 1.14, -0.01],
    [-0.47, -0.36, 0.05, -0.24],
    [-0.61, -0.32, -0.28, -0.01],
    [-0.53, -0.20, -0.32, 0.00],
    [-0.54, -0.08, -0.03, -0.15],
    [-0.37, 0.19, 0.23, 0.27],
    [-0.13, 0.40, 0.36, 0.39],
    [0.04, 0.80, 0.33, 0.50],
    [-0.34, 0.42, -0.58, -0.40],
];

/// Even the strangest move is made now and then.
const MOST_SURPRISE: Cost = 6.0;

/// Judges the moves of several games that share many of their positions.
#[derive(Default)]
pub(super) struct Judge {
    known: FxHashMap<(Position, Pit), Cost>,
}

impl Judge {
    /// The cost of the game's moves, from the ply with this index.
    pub fn cost(&mut self, game: &Game, from: usize) -> Cost {
        let plies = game.positions().zip(game.moves()).skip(from);
        let cost = |(position, played): (Position, &Move)| {
            *self
                .known
                .entry((position, played.pit))
                .or_insert_with(|| surprise(&position, played.pit))
        };
        plies.map(cost).sum()
    }
}

fn surprise(position: &Position, pit: Pit) -> Cost {
    let (mut chosen, mut total) = (0.0, 0.0);
    for (after, played) in sowings(position) {
        let score = Traits::of(position, &after, &played).score(&TACTICS, &SHAPES);
        total += score.exp();
        if played.pit == pit {
            chosen = score;
        }
    }
    (f32::ln(total) - chosen).min(MOST_SURPRISE)
}

/// What a player sees in a move.
struct Traits {
    tactics: [f32; 7],
    pit: usize,
    shape: usize,
}

impl Traits {
    fn of(before: &Position, after: &Position, played: &Move) -> Self {
        let (side, other) = (played.side, !played.side);
        let (mut best_reply, mut allows_tuzdyk) = (0, false);
        for (_, reply) in sowings(after) {
            best_reply = best_reply.max(reply.captured);
            allows_tuzdyk |= reply.makes_tuzdyk;
        }
        let given = before.stones_in_row(side) - after.stones_in_row(side);
        let scaled = |stones: u8| f32::from(stones).sqrt();
        let tactics = [
            scaled(played.captured),
            f32::from(played.makes_tuzdyk),
            scaled(best_reply),
            f32::from(allows_tuzdyk),
            scaled(given),
            scaled(after.kazan(other) - before.kazan(other)),
            scaled(played.kazan - played.captured - before.kazan(side)),
        ];
        let shape = match played.stones {
            1 => 0,
            2 => 1,
            _ if played.landing_row == side => 2,
            _ => 3,
        };
        // Pits are counted from the end of the row, which is what bestemshe has in common with toguz.
        let pit = usize::from(played.pit.number() + 8 - before.variant().width());
        Self { tactics, pit, shape }
    }

    fn score(&self, tactics: &[f32; 7], shapes: &[[f32; 4]; 9]) -> f32 {
        let weighed = self.tactics.iter().zip(tactics).map(|(value, weight)| value * weight);
        weighed.sum::<f32>() + shapes[self.pit][self.shape]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;

    /// One pass of gradient ascent on the likelihood of the moves played.
    fn fit(games: &[Game]) -> ([f32; 7], [[f32; 4]; 9]) {
        let (mut tactics, mut shapes) = ([0.0; 7], [[0.0; 4]; 9]);
        let plies = games.iter().flat_map(|game| game.positions().zip(game.moves()));
        for (step, (position, played)) in plies.enumerate() {
            let rate = 0.03 / (1.0 + step as f32 / 10_000.0);
            let weigh = |(after, option): (Position, Move)| {
                let traits = Traits::of(&position, &after, &option);
                (option.pit == played.pit, traits.score(&tactics, &shapes).exp(), traits)
            };
            let options: Vec<_> = sowings(&position).map(weigh).collect();
            let total: f32 = options.iter().map(|(_, weight, _)| weight).sum();
            for (is_chosen, weight, traits) in options {
                let push = rate * (f32::from(is_chosen) - weight / total);
                tactics.iter_mut().zip(traits.tactics).for_each(|(w, value)| *w += push * value);
                shapes[traits.pit][traits.shape] += push;
            }
        }
        (tactics, shapes)
    }

    #[test]
    #[ignore = "needs TOGUZ_CORPUS"]
    fn the_weights_are_those_that_fit_the_online_corpus() {
        let text = std::fs::read_to_string(crate::corpus::path("games/playok.pgn")).unwrap();
        let records = crate::record::read(&text, Variant::Toguz);
        let games: Vec<Game> = records.map(|record| record.replay().game().clone()).collect();
        let (tactics, shapes) = fit(&games);
        let fitted = tactics.iter().chain(shapes.as_flattened());
        let used = TACTICS.iter().chain(SHAPES.as_flattened());
        let agree = fitted.zip(used).all(|(fitted, used)| (fitted - used).abs() < 0.02);
        assert!(agree, "the fit is now\n{tactics:.2?}\n{shapes:.2?}");
    }
}
