//! Tie-breaks from the player's own record.

use std::cmp::Ordering;

use super::buchholz::is_voluntarily_unplayed;
use super::working::{Cut, Term, Working};
use crate::game::Side;
use crate::standings::{Field, Trim, Value};
use crate::tournament::{Competitor, Outcome, Points, Score};

/// WIN: rounds that gave the points of a win, played or not.
pub fn wins(field: &Field, player: Competitor) -> Working {
    count(field, player, |_, points| points == field.win())
}

/// WON: played games won.
pub fn games_won(field: &Field, player: Competitor) -> Working {
    count(field, player, |outcome, _| matches!(played(field, outcome), Some((_, Score::Win))))
}

/// BPG: played games with Black.
pub fn games_with_black(field: &Field, player: Competitor) -> Working {
    count(field, player, |outcome, _| matches!(played(field, outcome), Some((Side::Black, _))))
}

/// BWG: played games won with Black.
pub fn wins_with_black(field: &Field, player: Competitor) -> Working {
    count(field, player, |outcome, _| played(field, outcome) == Some((Side::Black, Score::Win)))
}

/// REP: rounds that the player did not choose to miss.
pub fn rounds_elected_to_play(field: &Field, player: Competitor) -> Working {
    count(field, player, |outcome, _| !is_voluntarily_unplayed(outcome))
}

/// STD: the points as 1, ½ and 0, whatever the point system.
pub fn standard_points(field: &Field, player: Competitor) -> Working {
    Working::sum(each_round(field, player, |outcome, points| {
        match (outcome, points.cmp(&field.draw())) {
            (Outcome::Pending { .. } | Outcome::Forfeit { won: false, .. }, _)
            | (_, Ordering::Less) => Points::ZERO.into(),
            (_, Ordering::Equal) => Points::HALF.into(),
            (_, Ordering::Greater) => Points::ONE.into(),
        }
    }))
}

/// PS: the sum of the running totals. A cut drops the first of them.
pub fn progressive_score(field: &Field, player: Competitor, trim: Option<Trim>) -> Working {
    let mut total = Points::ZERO;
    let mut terms = each_round(field, player, |_, points| {
        total += points;
        total.into()
    });
    if let Some(Trim::Cut(count)) = trim {
        terms.iter_mut().take(count).for_each(|term| term.cut = Some(Cut::Least));
    }
    Working::sum(terms)
}

/// PTS, MPTS, GPTS and MPvGP: one of a team's own scores, with its penalties and bonuses.
pub fn points(field: &Field, team: Competitor) -> Working {
    let sum = Working::sum(each_round(field, team, |_, points| points.into()));
    Working { value: Some(field.points(team).into()), ..sum }
}

/// TPN: the start number.
pub fn start_number(field: &Field, player: Competitor) -> Working {
    Working::given(Some(Value::whole(field.entrant(player).number.0.into())))
}

/// The player's side and score in a played game. In a round robin a forfeit win is one too.
fn played(field: &Field, outcome: Outcome) -> Option<(Side, Score)> {
    match outcome {
        Outcome::Game { side, score, .. } => Some((side, score)),
        Outcome::Forfeit { side, won: true, .. } if field.is_round_robin() => {
            Some((side, Score::Win))
        }
        _ => None,
    }
}

fn count(field: &Field, player: Competitor, counts: impl Fn(Outcome, Points) -> bool) -> Working {
    Working::sum(each_round(field, player, |outcome, points| {
        Value::whole(counts(outcome, points).into())
    }))
}

fn each_round(
    field: &Field,
    player: Competitor,
    mut value: impl FnMut(Outcome, Points) -> Value,
) -> Vec<Term> {
    let rounds = field.card(player).iter().zip(field.earned(player)).enumerate();
    rounds.map(|(round, (&outcome, &points))| Term::new(round, value(outcome, points))).collect()
}
