//! Telling that a result is recorded.

use crate::cli::Context;
use crate::ops::Done;
use crate::ops::results::RecordResult;
use crate::text::msg;
use crate::tournament::BoardNumber;

/// How many of the boards still out are named.
const BOARDS_NAMED: usize = 20;

/// Names the tournament too, if it was found by its board.
pub fn tell_recorded(
    context: &Context,
    action: &RecordResult,
    mut done: Done<Vec<BoardNumber>>,
    with_boards_out: bool,
) {
    let headings = context.event().and_then(|event| event.headings()).unwrap_or_default();
    let own = headings.iter().find(|heading| heading.id == action.tournament);
    if let Some(own) = own.filter(|_| headings.len() > 1 && context.chosen.is_none()) {
        done.summary = msg!("listing-heading", tournament = &own.name, title = done.summary);
    }
    let boards = context.report(done);
    if with_boards_out {
        context.tell(&match boards.len() {
            0 => msg!("boards-all-in"),
            count @ ..=BOARDS_NAMED => msg!("boards-out", count = count, boards = boards),
            count => msg!("boards-many-out", count = count),
        });
    }
}
