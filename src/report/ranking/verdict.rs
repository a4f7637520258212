//! One sentence on why a player is ahead of another.

use super::notes;
use crate::standings::tiebreak::{Compared, Comparison};
use crate::standings::{Criterion, Standings, score_name};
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
    let [first, second] = pair.map(|player| standings.field.entrant(player).name);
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
    if let Some(Comparison { of, values }) = standings.comparison(step, pair) {
        let [first, second] = values;
        let [near_first, near_second] = values.map(|value| value.rounded(2));
        return match of {
            Compared::Encounter { tied, score: None } => {
                msg!("verdict-encounter", first = near_first, second = near_second, players = tied)
            }
            Compared::Encounter { tied, score: Some(score) } => msg!(
                "verdict-team-encounter",
                first = near_first,
                second = near_second,
                teams = tied,
                score = score_name(score)
            ),
            Compared::Cuts(cuts) => {
                msg!("verdict-cuts", first = first, second = second, cuts = cuts)
            }
            Compared::BoardCount => msg!("verdict-board-count", first = first, second = second),
            Compared::Board(board) => {
                msg!("verdict-board", first = first, second = second, board = board)
            }
            Compared::TopBoards(1) => {
                msg!("verdict-board", first = first, second = second, board = 1)
            }
            Compared::TopBoards(boards) => {
                msg!("verdict-top-boards", first = first, second = second, boards = boards)
            }
        };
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
