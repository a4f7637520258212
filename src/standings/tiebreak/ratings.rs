//! Tie-breaks from ratings. Only played games count, each as 1, ½ or 0.

use super::working::{Term, Total, Working, opponents_terms, trimmed, values};
use crate::standings::elo::{self, Performance};
use crate::standings::{Field, Trim, Value};
use crate::tournament::{Competitor, Points, Rating};

/// ARO: the average rating of the opponents.
pub fn average_rating(field: &Field, player: Competitor, trim: Option<Trim>) -> Working {
    Working::rounded_average(trimmed(rating_terms(field, player), trim))
}

/// TPR: the average rating of the opponents, plus what the player's percentage is worth.
pub fn performance(field: &Field, player: Competitor) -> Working {
    let (opponents, score) = results(field, player);
    let Some(performance @ Performance { average, percent, difference }) =
        Performance::of(&opponents, score)
    else {
        return Working::given(None);
    };
    let total = Total::Performance { average, percent, difference };
    Working {
        terms: rating_terms(field, player),
        total,
        value: Some(Value::whole(performance.rating())),
    }
}

/// PTP: the lowest rating that expects the player's score.
pub fn perfect_performance(field: &Field, player: Competitor) -> Working {
    let (opponents, score) = results(field, player);
    let value = elo::perfect_performance(&opponents, score).map(Value::whole);
    Working {
        terms: rating_terms(field, player),
        total: Total::PerfectPerformance { score },
        value,
    }
}

/// APRO: the average TPR of the opponents.
pub fn average_performance(field: &Field, player: Competitor) -> Working {
    let performances = field.shared.performances.get_or_init(|| values(field, performance));
    Working::rounded_average(opponents_terms(field, player, |opponent| performances[opponent]))
}

/// APPO: the average PTP of the opponents.
pub fn average_perfect_performance(field: &Field, player: Competitor) -> Working {
    let performances =
        field.shared.perfect_performances.get_or_init(|| values(field, perfect_performance));
    Working::rounded_average(opponents_terms(field, player, |opponent| performances[opponent]))
}

/// RTNG: the player's own rating.
pub fn own_rating(field: &Field, player: Competitor) -> Working {
    Working::given(field.rating(player).map(Value::from))
}

fn rating_terms(field: &Field, player: Competitor) -> Vec<Term> {
    opponents_terms(field, player, |opponent| field.rating(opponent).map(Value::from))
}

/// The opponents' ratings, and the score against them.
fn results(field: &Field, player: Competitor) -> (Vec<Rating>, Points) {
    elo::tally(
        field
            .games(player)
            .filter_map(|(_, opponent, score)| Some((field.rating(opponent)?, score))),
    )
}
