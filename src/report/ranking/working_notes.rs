//! The sentences under a working, on every figure that is not simply an opponent's points.

use super::notes;
use crate::standings::tiebreak::{Cut, Dummy, Term, Total, Working, board_totals};
use crate::standings::{Field, Kind, Standings, Tiebreak, Value, score_name};
use crate::text::{Message, msg};
use crate::tournament::Competitor;

pub fn explanations(
    standings: &Standings,
    player: Competitor,
    steps: &[(&Tiebreak, Working)],
) -> Vec<Message> {
    let own = standings.field.entrant(player).id;
    let mut all = Vec::from_iter(notes::provisional(standings));
    all.extend(notes::why_unranked(standings, player));
    all.extend(notes::adjustments(standings, |entry| entry == own));
    all.extend(notes::skipped(standings));
    let terms = steps.iter().flat_map(|(tiebreak, working)| {
        let sums_scores = |term: &Term| tiebreak.kind == Kind::Buchholz || term.factor.is_some();
        let terms =
            working.terms.iter().filter(move |term| sums_scores(term) || term.dummy.is_some());
        terms.map(|term| (tiebreak.field(&standings.field), term))
    });
    let of_terms = terms.filter_map(|(field, term)| strength_note(field, player, term));
    let of_tiebreaks = steps.iter().flat_map(|(tiebreak, working)| {
        tiebreak_notes(tiebreak, working, standings.tournament().is_of_teams())
    });
    for note in of_terms.chain(of_tiebreaks) {
        if !all.contains(&note) {
            all.push(note);
        }
    }
    let totals = board_totals(&standings.field, player);
    if !totals.is_empty() {
        let each = totals.iter().map(ToString::to_string).collect::<Vec<_>>().join(" · ");
        all.push(msg!("working-board-totals", totals = each));
    }
    all
}

/// Why the score counted for a round is not the opponent's points, if it is not.
fn strength_note(field: &Field, player: Competitor, term: &Term) -> Option<Message> {
    let (round, score) = (term.round, term.strength);
    if let Some(of) = field.team_score().filter(|_| term.dummy.is_some()) {
        return Some(msg!("working-dummy-team", round = round, score = score, of = score_name(of)));
    }
    Some(match term.dummy {
        Some(Dummy::OwnPoints) => msg!("working-dummy-own", round = round, score = score),
        Some(Dummy::CappedByOpponent) => {
            msg!("working-dummy-opponent", round = round, score = score)
        }
        Some(Dummy::CappedByDraws) => msg!("working-dummy-draws", round = round, score = score),
        None => {
            let (opponent, _) = field.card(player)[round.index()].pairing()?;
            let (name, points) = (field.entrant(opponent).name, field.score(opponent));
            if score != Value::from(points) {
                msg!("working-adjusted", name = name, points = points, score = score)
            } else if points != field.points(opponent) {
                msg!("working-unpenalised", name = name, score = score)
            } else {
                return None;
            }
        }
    })
}

/// What was cut, and how the terms make the value where they are not simply added.
fn tiebreak_notes(tiebreak: &Tiebreak, working: &Working, is_team: bool) -> Vec<Message> {
    let code = &tiebreak.code;
    let mut notes = Vec::from_iter(working.terms.iter().filter_map(|term| match term.cut? {
        Cut::Least if term.voluntary => {
            Some(msg!("working-cut-unplayed", code = code, round = term.round))
        }
        Cut::Least => Some(msg!("working-cut-least", code = code, round = term.round)),
        Cut::Highest => Some(msg!("working-cut-highest", code = code, round = term.round)),
        Cut::BelowLimit => None,
    }));
    notes.extend(match working.total {
        Total::Sum | Total::Given => None,
        Total::SumFromLimit(limit) => Some(msg!("working-koya", code = code, limit = limit)),
        Total::Average | Total::RoundedAverage => Some(msg!("working-average", code = code)),
        Total::Performance { average, percent, difference } => Some(msg!(
            "working-performance",
            code = code,
            average = average,
            percent = percent,
            difference = difference
        )),
        Total::PerfectPerformance { score } => {
            Some(msg!("working-perfect", code = code, score = score))
        }
        Total::ScheduleStrength { secondary, divisor } => {
            Some(msg!("working-schedule", code = code, secondary = secondary, divisor = divisor))
        }
        Total::MiniScore { others: 0, .. } => None,
        Total::MiniScore { others, met } if is_team => {
            Some(msg!("working-team-encounter", code = code, others = others, met = met))
        }
        Total::MiniScore { others, met } => {
            Some(msg!("working-encounter", code = code, others = others, met = met))
        }
    });
    notes.extend((tiebreak.kind == Kind::ForeBuchholz).then(|| msg!("working-fore", code = code)));
    notes
}
