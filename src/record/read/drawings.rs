//! A position drawn between the rows of a game, as a page gives it when it is copied.

use super::token::{Kind, Token};
use crate::game::Variant;

/// Drops each run of numbers at the end of a numbered row that is every pit and both kazans, and
/// adds up to all the stones.
pub(super) fn drop_from(tokens: &mut Vec<Token>, text: &str, variant: Variant) {
    let size = 2 * usize::from(variant.width()) + 2;
    let stones = |token: &Token| match token.kind {
        // A tuzdyk is drawn as a sign.
        Kind::Scrawl => Some(0),
        _ => token.number(text).map(u32::from),
    };
    let (mut drawn, mut row) = (Vec::new(), None);
    let ends = tokens.iter().enumerate().filter(|(_, token)| !token.is_move());
    for (end, is_row) in ends.map(|(at, token)| (at, token.is_row())).chain([(tokens.len(), false)])
    {
        if row.is_some_and(|row| end - row > size)
            && tokens[end - size..end].iter().map(stones).sum::<Option<u32>>()
                == Some(u32::from(variant.stones()))
        {
            drawn.push(end - size..end);
        }
        row = is_row.then_some(end);
    }
    for run in drawn.into_iter().rev() {
        tokens.drain(run);
    }
}
