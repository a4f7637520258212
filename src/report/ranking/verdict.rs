//! One sentence on why a player is ahead of another.

use super::notes;
use crate::standings::{Criterion, Kind, Standings, Trim, Value};
use crate::text::{Message, msg};
use crate::tournament::Competitor;

/// Says what parts two players, whichever of them is ahead.
pub fn verdict(standings: &Standings, a: Competitor, b: Competitor) -> Message {
    if let Some(why) =
        notes::why_unranked(standings, a).or_else(|| notes::why_unranked(standings, b))
    {
        return why;
    }
    let place = |player| standings.row_of(player).map_or(0, |row| row.place);
    let pair = if place(a) <= place(b) { [a, b] } else { [b, a] };
    let [first, second] = pair.map(|player| standings.field.entry(player).name());
    match standings.parting(a, b) {
        None => msg!("verdict-tied", first = first, second = second, place = place(a)),
        Some(Criterion::Bracket) => msg!("verdict-bracket", first = first, second = second),
        Some(Criterion::Points) => {
            let [more, less] = pair.map(|player| standings.points(player));
            msg!("verdict-points", first = first, second = second, more = more, less = less)
        }
        Some(Criterion::Tiebreak(step)) => {
            let tiebreak = &standings.tiebreaks()[step];
            let name = msg!("tiebreak-legend", code = &tiebreak.code, name = tiebreak.kind.name());
            let figures = figures(standings, step, pair);
            msg!(
                "verdict-tiebreak",
                first = first,
                second = second,
                earlier = step,
                tiebreak = name,
                figures = figures
            )
        }
        Some(Criterion::Decision(index)) => {
            let method = notes::method(&standings.tournament().decisions[index]);
            msg!("verdict-decision", first = first, second = second, method = method)
        }
    }
}

/// The two figures that a tie-break compared, the leader's first.
fn figures(standings: &Standings, step: usize, pair: [Competitor; 2]) -> Message {
    let tiebreak = &standings.tiebreaks()[step];
    if tiebreak.kind == Kind::DirectEncounter {
        let table = standings.deciding_encounter(step, pair[0], pair[1]);
        let score = |player| {
            table.iter().find(|row| row.member == player).map_or(Value::ZERO, |row| row.score)
        };
        let [first, second] = pair.map(|player| score(player).rounded(2));
        return msg!("verdict-encounter", first = first, second = second, players = table.len());
    }
    if tiebreak.trim == Some(Trim::Successive) {
        let [first, second] = pair.map(|player| standings.successive_cuts(step, player));
        if let Some((level, (first, second))) =
            first.into_iter().zip(second).enumerate().find(|(_, (a, b))| a != b)
        {
            return msg!("verdict-cuts", first = first, second = second, cuts = level + 1);
        }
    }
    // Two averages can differ beyond the two decimals that the standings show.
    let looks_level = standings.value(step, pair[0]) == standings.value(step, pair[1]);
    let exact = |player| Some(standings.working(step, player)?.value?.rounded(6));
    match pair.map(|player| if looks_level { exact(player) } else { standings.value(step, player) })
    {
        [Some(first), Some(second)] => msg!("verdict-values", first = first, second = second),
        _ => msg!("verdict-no-value"),
    }
}
