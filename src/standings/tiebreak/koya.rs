//! The Koya system, for round robins.

use super::buchholz::strengths;
use super::working::{Cut, Total, Working};
use crate::standings::{Field, Value};
use crate::tournament::{Competitor, Points};

/// KS: the points scored against those who took at least half of the most that they could.
pub fn koya(field: &Field, player: Competitor, limit_shift: i16) -> Working {
    let limit = limit(field, limit_shift);
    let mut terms = strengths(field, player, true);
    for term in &mut terms {
        term.value = field.earned(player)[term.round.index()].into();
        term.cut = (term.strength < Value::from(limit)).then_some(Cut::BelowLimit);
    }
    Working { total: Total::SumFromLimit(limit), ..Working::sum(terms) }
}

fn limit(field: &Field, half_points: i16) -> Points {
    let pairings =
        |player| field.card(player).iter().filter_map(|outcome| outcome.pairing()).count();
    let most = *field
        .shared
        .most_pairings
        .get_or_init(|| field.competitors().map(pairings).max().unwrap_or(0));
    let full_score: Points = std::iter::repeat_n(field.win(), most).sum();
    // Scores are whole hundredths, so rounding the half up admits exactly the same opponents.
    let half = (full_score.hundredths() + 1) / 2;
    Points::from_hundredths(half + i32::from(half_points) * Points::HALF.hundredths())
}
