//! FIDE's two rating tables, and the performances read from them.

use super::Value;
use crate::tournament::{Points, Rating, Score};

/// The rating difference for a score of 50%, 51%, … 100%.
#[rustfmt::skip]
const DIFFERENCE_FOR_PERCENT: [i64; 51] = [
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
];

/// The largest lead that expects 50%, 51%, … 99%.
#[rustfmt::skip]
const LARGEST_LEAD: [usize; 50] = [
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
];

/// The least lead that expects every point.
const CERTAIN_LEAD: usize = LARGEST_LEAD[49] + 1;

/// [`LARGEST_LEAD`] turned round, since a perfect performance reads it a hundred times a player.
const PERCENT_FOR_LEAD: [u8; CERTAIN_LEAD] = {
    let mut percents = [0; CERTAIN_LEAD];
    let (mut lead, mut row) = (0, 0);
    while lead < CERTAIN_LEAD {
        if lead > LARGEST_LEAD[row] {
            row += 1;
        }
        percents[lead] = 50 + row as u8;
        lead += 1;
    }
    percents
};

/// The percentage that a player expects with this lead in rating, which may be negative.
pub fn expected_percent(lead: i64) -> i64 {
    let stronger =
        PERCENT_FOR_LEAD.get(lead.unsigned_abs() as usize).map_or(100, |&percent| percent.into());
    if lead >= 0 { stronger } else { 100 - stronger }
}

/// The opponents' ratings, and the score against them as 1, ½ and 0.
pub fn tally(games: impl Iterator<Item = (Rating, Score)>) -> (Vec<Rating>, Points) {
    let mut total = Points::ZERO;
    let count = |(rating, score)| {
        total += match score {
            Score::Win => Points::ONE,
            Score::Draw => Points::HALF,
            Score::Loss => Points::ZERO,
        };
        rating
    };
    (games.map(count).collect(), total)
}

/// A tournament performance, in its parts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Performance {
    pub average: i64,
    pub percent: i64,
    pub difference: i64,
}

impl Performance {
    /// `None` without a game.
    pub fn of(opponents: &[Rating], score: Points) -> Option<Self> {
        let average = Value::average(opponents.iter().copied().map(Value::from))?.half_up();
        let games = opponents.len() as i64;
        let percent = (2 * i64::from(score.hundredths()) + games) / (2 * games);
        let difference =
            (percent - 50).signum() * DIFFERENCE_FOR_PERCENT[percent.abs_diff(50) as usize];
        Some(Self { average, percent, difference })
    }

    pub fn rating(self) -> i64 {
        self.average + self.difference
    }
}

/// The lowest rating that expects this score or more. `None` without a game.
pub fn perfect_performance(opponents: &[Rating], score: Points) -> Option<i64> {
    let ratings = || opponents.iter().map(|rating| i64::from(rating.0));
    let mut too_low = ratings().min()? - DIFFERENCE_FOR_PERCENT[50];
    if score == Points::ZERO {
        return Some(too_low);
    }
    let mut enough = ratings().max()? + CERTAIN_LEAD as i64;
    while enough - too_low > 1 {
        let rating = too_low.midpoint(enough);
        let expected: i64 = ratings().map(|opponent| expected_percent(rating - opponent)).sum();
        if expected >= score.hundredths().into() {
            enough = rating;
        } else {
            too_low = rating;
        }
    }
    Some(enough)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn expected_scores_change_at_the_table_s_edges() {
        let edges = [
            (0, 50),
            (3, 50),
            (4, 51),
            (10, 51),
            (-10, 49),
            (25, 53),
            (735, 99),
            (736, 100),
            (-9000, 0),
        ];
        for (lead, percent) in edges {
            assert_eq!(expected_percent(lead), percent, "{lead}");
        }
    }

    #[test]
    fn a_perfect_performance_is_finite_at_both_ends() {
        let opponents = [Rating(1500), Rating(1900)];
        assert_eq!(perfect_performance(&opponents, Points::ZERO), Some(700));
        assert_eq!(perfect_performance(&opponents, Points::ONE + Points::ONE), Some(2636));
        assert_eq!(perfect_performance(&[], Points::ZERO), None);
    }
}
