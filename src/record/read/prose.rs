//! Telling titles, column headings and remarks from moves.

use super::token::{Gap, Kind, Token};
use crate::record::Span;

/// Takes the words out of the line whose tokens begin at `from`.
///
/// Gives the line's span if all of it was prose, numbers and all.
pub(super) fn sift(tokens: &mut Vec<Token>, from: usize) -> Option<Span> {
    let mut line = tokens.split_off(from);
    let (first, last) = (line.first()?, line.last()?);
    let (gap, span) = (first.gap, first.span.start..last.span.end);
    let in_game = gap < Gap::Paragraph && tokens.last().is_some_and(|t| t.is_move() || t.is_row());
    let has_words = line.iter().any(|token| token.kind == Kind::Word);

    let moves_from = first_move(&line, in_game, has_words);
    match moves_from {
        Some(start) => {
            line.drain(..start);
            if has_words {
                drop_remarks(&mut line);
            }
        }
        None => keep_result(&mut line),
    }
    if let Some(first) = line.first_mut() {
        first.gap = gap;
    }
    tokens.append(&mut line);
    moves_from.is_none().then_some(span)
}

/// Where the moves of a line begin, if it has any.
fn first_move(line: &[Token], in_game: bool, has_words: bool) -> Option<usize> {
    let lead = &line[..line.iter().take_while(|token| token.kind != Kind::Word).count()];
    let is_plain = |token: &&Token| !matches!(token.kind, Kind::Scrawl | Kind::Run);
    let leads_with_moves = match lead {
        [] => false,
        [first, ..] if matches!(first.kind, Kind::Result(_)) => true,
        [first, ..] if in_game => !has_words || is_plain(&first),
        [row, next, ..] if row.is_row() => next.is_move(),
        [row, next, ..] if row.span.len() == 1 && row.is_move() && next.is_whole_move() => true,
        [first, ..] if first.kind == Kind::Run && first.span.len() > 10 => true,
        _ => {
            lead.iter().filter(|token| token.is_whole_move()).count() >= 2 - usize::from(!has_words)
        }
    };
    if leads_with_moves {
        return Some(0);
    }
    // A label may stand before the moves, as in "Moves: 1. 76 98".
    line.windows(3).position(|three| {
        (three[0].kind == Kind::Row(1) || in_game && three[0].is_row())
            && three[1..].iter().all(|token| matches!(token.kind, Kind::Move(_)))
    })
}

/// After a word, a number is a move only if it looks like one and the game has not ended.
fn drop_remarks(line: &mut Vec<Token>) {
    let (mut after_word, mut after_result) = (false, false);
    line.retain(|token| {
        after_word |= token.kind == Kind::Word;
        after_result |= matches!(token.kind, Kind::Result(_));
        after_result &= token.kind != Kind::Row(1);
        match token.kind {
            Kind::Word | Kind::Scrawl => false,
            Kind::Move(_) | Kind::Run if after_word => token.is_whole_move() && !after_result,
            _ => true,
        }
    });
}

fn keep_result(line: &mut Vec<Token>) {
    line.retain_mut(|token| match token.kind {
        Kind::Result(result) => {
            token.kind = Kind::Caption(result);
            true
        }
        kind => kind == Kind::Zero,
    });
}
