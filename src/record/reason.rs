//! Why a written move does not fit the board, in the game's words.

use super::written::Brackets;
use super::{Record, WrittenMove, place};
use crate::game::{Game, Move, Pit, Position, TuzdykBar};
use crate::text::{Message, msg};

/// How much of an unreadable word a message quotes.
const QUOTED_CHARACTERS: usize = 20;

/// Why the move after the last of `game` does not replay.
pub(super) fn why_not(record: &Record<'_>, game: &Game, brackets: Brackets) -> Message {
    let index = game.moves().len();
    let (written, position) = (record.cells[index].written, game.position());
    let reason = match written.pit() {
        _ if position.is_over() => msg!("reason-no-stones", side = position.turn()),
        Some(pit) if written.is_readable() => why_not_pit(written, pit, position, brackets),
        _ => msg!("reason-unreadable", text = record.quote(index)),
    };
    msg!("record-at", place = place(game, index), what = reason)
}

impl Record<'_> {
    /// A move just as it was typed.
    pub(super) fn quote(&self, index: usize) -> String {
        self.source[self.cells[index].span.clone()].chars().take(QUOTED_CHARACTERS).collect()
    }
}

fn why_not_pit(written: WrittenMove, pit: Pit, position: &Position, brackets: Brackets) -> Message {
    let side = position.turn();
    if written.rows.is_some_and(|[from, _]| from != side) {
        return msg!("reason-wrong-row", side = side);
    }
    let Some((after, played)) = position.try_sow(pit) else {
        return if pit.number() > position.variant().width() {
            msg!("reason-no-such-pit", pit = pit, width = position.variant().width())
        } else if position.tuzdyk(!side) == Some(pit) {
            msg!("reason-pit-is-tuzdyk", pit = pit, side = !side)
        } else {
            msg!("reason-pit-empty", pit = pit)
        };
    };
    let number = written.bracket.unwrap_or_default();
    if !written.landing_fits(&played) {
        why_not_landing(written, &played)
    } else if written.marked && !played.makes_tuzdyk {
        why_no_tuzdyk(position, &after, &played)
    } else if brackets == Brackets::Captured {
        msg!("reason-bracket-captured", stones = played.captured, written = number)
    } else {
        msg!("reason-bracket-kazan", side = side, stones = played.kazan, written = number)
    }
}

fn why_not_landing(written: WrittenMove, played: &Move) -> Message {
    let &Move { pit, stones, landing_row: side, landing, .. } = played;
    match written.landing().filter(|&written| written != landing) {
        Some(written) => msg!(
            "reason-landing",
            pit = pit,
            stones = stones,
            side = side,
            landing = landing,
            written = written
        ),
        None => msg!("reason-landing-row", pit = pit, side = side),
    }
}

fn why_no_tuzdyk(before: &Position, after: &Position, played: &Move) -> Message {
    let (side, pit) = (played.side, played.landing);
    let stones = after.stones(played.landing_row, pit) + played.captured;
    match before.tuzdyk_bar(pit) {
        Some(TuzdykBar::NotInThisVariant) => msg!("reason-tuzdyk-variant"),
        _ if played.landing_row == side => msg!("reason-tuzdyk-own-row"),
        Some(TuzdykBar::AlreadyOwnsOne) => msg!("reason-tuzdyk-second", side = side),
        _ if stones != 3 => msg!("reason-tuzdyk-count", pit = pit, stones = stones),
        Some(TuzdykBar::NinthPit) => msg!("reason-tuzdyk-ninth"),
        _ => msg!("reason-tuzdyk-same-number", pit = pit, side = !side),
    }
}
