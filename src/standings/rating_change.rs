//! What a tournament does to its players' ratings.

use super::Value;
use super::elo::{self, Performance};
use crate::tournament::settings::ranking::RatingFormula;
use crate::tournament::{Competitor, Outcome, Points, Rating, Round, Score, Tournament, limits};

/// A game that counts for a player's rating or performance.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatedGame {
    pub round: Round,
    pub opponent: Competitor,
    pub rating: Rating,
    pub score: Score,
}

/// One player's rated games and what they come to.
#[derive(Debug, Clone, PartialEq)]
pub struct RatingChange {
    pub old: Option<Rating>,
    /// The played games against rated opponents. Forfeits and byes are never rated.
    pub games: Vec<RatedGame>,
    /// As 1, ½ and 0, whatever the point system.
    pub score: Points,
    pub performance: Option<Performance>,
    /// `None` for an unrated player, who has a performance but is given no rating.
    pub expected: Option<Points>,
    pub change: Option<i32>,
}

impl RatingChange {
    /// One for each entry, over every game so far. Annulled and disqualified players' games count.
    pub fn all(tournament: &Tournament) -> Vec<Self> {
        let rules = &tournament.settings.ranking;
        let cards = tournament.cards(if rules.unrated { 0 } else { tournament.rounds.len() });
        let rated = |(round, outcome): (usize, &Outcome)| match *outcome {
            Outcome::Game { opponent, score, rated: true, .. } => {
                let rating = tournament.entries[opponent].rating?;
                Some(RatedGame { round: Round::from_index(round), opponent, rating, score })
            }
            _ => None,
        };
        let games = |player| cards.of(player).iter().enumerate().filter_map(rated).collect();
        let entries = Competitor::all(tournament.entries.len()).zip(&tournament.entries);
        entries
            .map(|(player, entry)| {
                Self::of(entry.rating, games(player), (rules.rating_formula, rules.k()))
            })
            .collect()
    }

    pub(super) fn of(
        old: Option<Rating>,
        games: Vec<RatedGame>,
        (formula, k): (RatingFormula, u16),
    ) -> Self {
        let (opponents, score) = elo::tally(games.iter().map(|game| (game.rating, game.score)));
        let expected = old.map(|own| expected_score(formula, own, &opponents));
        let change = |expected| Value::from(score - expected).times(Value::whole(k.into()));
        let change = expected.map(|expected| change(expected).half_away_from_zero() as i32);
        Self {
            old,
            games,
            score,
            performance: Performance::of(&opponents, score),
            expected,
            change,
        }
    }

    pub fn new_rating(&self) -> Option<Rating> {
        Some(moved(self.old?, self.change?))
    }
}

/// A rating after a change, kept inside the range of ratings.
pub fn moved(rating: Rating, change: i32) -> Rating {
    Rating((i32::from(rating.0) + change).clamp(1, limits::RATING.into()) as u16)
}

fn expected_score(formula: RatingFormula, own: Rating, opponents: &[Rating]) -> Points {
    let leads = opponents.iter().map(|opponent| i64::from(own.0) - i64::from(opponent.0));
    let hundredths = match formula {
        RatingFormula::Elo => leads.map(elo::expected_percent).sum(),
        RatingFormula::Kazakhstan => Value::average(leads.map(Value::whole)).map_or(0, |lead| {
            opponents.len() as i64 * elo::expected_percent(lead.half_away_from_zero())
        }),
    };
    Points::from_hundredths(hundredths as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(formula: RatingFormula, own: u16, results: &[(u16, Score)]) -> RatingChange {
        let game = |&(rating, score)| RatedGame {
            round: Round::FIRST,
            opponent: Competitor::from_index(0),
            rating: Rating(rating),
            score,
        };
        RatingChange::of(
            Some(Rating(own)),
            results.iter().map(game).collect(),
            (formula, formula.usual_k()),
        )
    }

    #[test]
    fn the_kazakh_rulebook_s_example_gains_17() {
        let ratings = [2234, 2434, 2300, 2368, 2334, 2134, 2534, 2333, 2335];
        let scores =
            [[Score::Win; 6].as_slice(), &[Score::Draw, Score::Loss, Score::Loss]].concat();
        let result = change(
            RatingFormula::Kazakhstan,
            2359,
            &Vec::from_iter(ratings.into_iter().zip(scores)),
        );
        assert_eq!(
            (result.score.to_string(), result.performance.unwrap().average),
            ("6.5".into(), 2334)
        );
        assert_eq!(result.expected, Some(Points::from_hundredths(477)));
        assert_eq!((result.change, result.new_rating()), (Some(17), Some(Rating(2376))));
    }

    #[test]
    fn elo_expects_game_by_game_and_the_kazakh_formula_from_the_mean() {
        let results = [(1400, Score::Win), (2200, Score::Loss)];
        // Leads of 600 and -200 expect 0.98 and 0.24; their mean of 200 expects 0.76 twice.
        assert_eq!(change(RatingFormula::Elo, 2000, &results).change, Some(-4));
        assert_eq!(change(RatingFormula::Kazakhstan, 2000, &results).change, Some(-5));
    }

    #[test]
    fn the_kazakh_formula_rounds_halves_away_from_zero() {
        // A gap of -3.5 is read as -4, which expects 49%.
        let halved =
            change(RatingFormula::Kazakhstan, 2000, &[(2003, Score::Draw), (2004, Score::Draw)]);
        assert_eq!(halved.expected, Some(Points::from_hundredths(98)));
        // A lead of 35 expects 55%, so a draw costs exactly half a rating point.
        assert_eq!(
            change(RatingFormula::Kazakhstan, 2035, &[(2000, Score::Draw)]).change,
            Some(-1)
        );
    }
}
