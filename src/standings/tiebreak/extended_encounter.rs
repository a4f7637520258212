//! EDE: direct encounter on each of a team's scores, and then on the boards.

use super::comparison::Comparison;
use super::{boards, direct_encounter};
use crate::standings::{Field, Kind, Tiebreak};
use crate::tournament::{Competitor, Outcome};

/// What splits a tie.
enum Step<'f, 't> {
    Encounter(&'f Field<'t>),
    Boards(Kind),
}

/// Whenever a step splits the tie, each part starts again from the first.
pub fn order(field: &Field, tiebreak: &Tiebreak, tie: &[Competitor]) -> Vec<Vec<Competitor>> {
    match first_split(field, tiebreak, tie) {
        Some((_, parts)) => parts.iter().flat_map(|part| order(field, tiebreak, part)).collect(),
        None => vec![tie.to_vec()],
    }
}

pub fn comparison(
    field: &Field,
    tiebreak: &Tiebreak,
    tie: &[Competitor],
    pair: [Competitor; 2],
) -> Option<Comparison> {
    let (step, parts) = first_split(field, tiebreak, tie)?;
    match (parts.iter().find(|part| pair.iter().all(|team| part.contains(team))), step) {
        (Some(part), _) => comparison(field, tiebreak, part, pair),
        (None, Step::Encounter(on)) => Some(direct_encounter::comparison(on, tiebreak, tie, pair)),
        (None, Step::Boards(kind)) => {
            boards::comparison(field, kind, pair, is_inside(field, tiebreak, tie))
        }
    }
}

fn first_split<'f, 't>(
    field: &'f Field<'t>,
    tiebreak: &Tiebreak,
    tie: &[Competitor],
) -> Option<(Step<'f, 't>, Vec<Vec<Competitor>>)> {
    let by_score = [field, field.secondary()]
        .into_iter()
        .map(|on| (Step::Encounter(on), direct_encounter::in_field(on, tiebreak).order(tie)));
    // Two teams that have not met have nothing on any board, and so stay tied.
    let kinds = tiebreak.kind.boards_after_encounter().filter(|_| tie.len() == 2);
    let by_boards = kinds.into_iter().flatten().map(|&kind| {
        (Step::Boards(kind), boards::order_by(field, kind, tie, is_inside(field, tiebreak, tie)))
    });
    by_score.chain(by_boards).find(|(_, parts)| parts.len() > 1)
}

fn is_inside(field: &Field, tiebreak: &Tiebreak, tie: &[Competitor]) -> impl Fn(Outcome) -> bool {
    move |outcome| {
        direct_encounter::opponent_met(field, tiebreak, outcome)
            .is_some_and(|met| tie.contains(&met))
    }
}
