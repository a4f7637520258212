//! Finding the row numbers that have no dot. From 11 up they look like moves.

use super::token::{Gap, Kind, Token};
use crate::game::Pit;
use crate::record::Span;

/// The most moves looked past for the next row number, as slips may have added to a row.
const LONGEST_ROW: usize = 6;
/// The figures of three rows with their numbers. A fourth number in its place settles the reading.
const DOUBTFUL: usize = 9;

/// Turns the bare row numbers of one game into [`Kind::Row`], and says whether it has row numbers.
pub(super) fn mark_numbers(
    tokens: &mut [Token],
    text: &str,
    first_number: impl Fn() -> u16,
) -> bool {
    let from = tokens.iter().position(|token| token.is_move() || token.is_row()).unwrap_or(0);
    let to =
        tokens.iter().rposition(|token| token.is_move() || token.is_row()).map_or(0, |i| i + 1);
    let tokens = &mut tokens[from..to];
    let is_bare = tokens.first().is_some_and(|first| !first.is_row())
        && (begins_bare_numbering(tokens, text) || takes_up_at(first_number(), tokens, text));
    if is_bare {
        mark_bare(tokens, text);
        return true;
    }
    mend_dots(tokens, text);
    tokens.iter().any(Token::is_row)
}

/// The figures of a sheet of pits alone that is too short to show whether every third is a row number.
pub(super) fn doubtful_figures(tokens: &[Token], text: &str) -> Option<(Vec<Pit>, Span)> {
    let written = || tokens.iter().filter(|token| token.is_move() || token.is_row());
    let pit =
        |token: &Token| Pit::new(token.number(text).filter(|_| token.is_pit())?.try_into().ok()?);
    let figures: Vec<Pit> = written().take(DOUBTFUL + 1).map(pit).collect::<Option<_>>()?;
    let are_in_turn =
        figures.iter().step_by(3).zip(1..).all(|(&head, row)| Some(head) == Pit::new(row));
    let first = written().next()?.span.clone();
    (are_in_turn && (2..=DOUBTFUL).contains(&figures.len())).then_some((figures, first))
}

/// Whether the first token is the bare number of a sheet's first row.
pub(super) fn begins_bare_numbering(tokens: &[Token], text: &str) -> bool {
    let heads_pairs = || tokens.iter().skip(1).take(2).any(Token::is_whole_move);
    opening_number(tokens, text).is_some() && heads_pairs() || begins_numbered_pits(tokens, text)
}

fn opening_number(tokens: &[Token], text: &str) -> Option<u16> {
    tokens.first()?.number(text).filter(|&number| number <= 2)
}

/// The same among pits alone, where only the sequence tells.
pub(super) fn begins_numbered_pits(tokens: &[Token], text: &str) -> bool {
    let Some(first) = opening_number(tokens, text) else { return false };
    let heads = || tokens.iter().step_by(3).take(5);
    heads().zip(first..).all(|(head, number)| head.number(text) == Some(number))
        && (heads().len() > 3 || heads().len() > 1 && heads().skip(1).all(|h| h.gap != Gap::None))
}

/// Whether the sheet of a game from a set position begins with that position's move number.
fn takes_up_at(number: u16, tokens: &[Token], text: &str) -> bool {
    let is = |token: &Token, number| token.number(text) == Some(number);
    number > 1
        && is(&tokens[0], number)
        && (tokens.len() <= 3 && tokens.len() > 1
            || tokens.iter().skip(2).take(2).any(|next| is(next, number.saturating_add(1))))
}

/// Restores a number whose dot was forgotten, and a last move that a full stop followed.
fn mend_dots(tokens: &mut [Token], text: &str) {
    for at in 0..tokens.len().saturating_sub(4) {
        if let Kind::Row(number) = tokens[at].kind
            && !tokens[at + 3].is_row()
            && tokens[at + 3].number(text) == Some(number + 1)
            && !tokens[at + 1..at + 5].iter().any(Token::is_row)
        {
            tokens[at + 3].kind = Kind::Row(number + 1);
        }
    }
    if let [before @ .., last] = tokens
        && let Kind::Row(number @ 11..=99) = last.kind
    {
        let since_row = before.iter().rev().take_while(|token| !token.is_row()).count();
        let previous = before.len().checked_sub(since_row + 1).map(|row| before[row].kind);
        if previous != Some(Kind::Row(number - 1)) || since_row == 1 && last.gap == Gap::None {
            let figures = &text.as_bytes()[last.span.clone()];
            last.kind = Kind::Move(super::figures::of_figures(figures[0], Some(figures[1])));
        }
    }
}

fn mark_bare(tokens: &mut [Token], text: &str) {
    let lines = tokens.iter().filter(|token| token.gap != Gap::None).count();
    let numbers: Vec<_> = tokens.iter().map(|token| token.number(text)).collect();
    let has_row_a_line =
        tokens.len() < 4 * lines && lines < tokens.len() && !is_wrapped(tokens, &numbers);
    let starts_row =
        has_row_a_line.then(|| tokens.iter().map(|token| token.gap != Gap::None).collect());
    let sheet = BareSheet { numbers, starts_row };
    let mut row = sheet.number(0).map(|number| (0, number));
    while let Some((at, number)) = row {
        tokens[at].kind = Kind::Row(number);
        row = sheet.next_row(at, number);
    }
}

/// Whether row numbers in their due places stand within lines, however short those are.
fn is_wrapped(tokens: &[Token], numbers: &[Option<u16>]) -> bool {
    let follows =
        |&at: &usize| numbers[at - 3].is_some_and(|number| numbers[at] == number.checked_add(1));
    let heads = (3..tokens.len()).step_by(3).take_while(follows);
    let within_lines = heads.filter(|&at| tokens[at].gap == Gap::None);
    // After a slip a move may pass for the next number, but a single figure among pairs is no move.
    let is_certain = |at: usize| tokens[at].is_pit() && tokens[at - 1].is_whole_move();
    within_lines.enumerate().any(|(earlier, at)| earlier >= 2 || is_certain(at))
}

struct BareSheet {
    numbers: Vec<Option<u16>>,
    /// Which tokens begin a line, if the sheet has one row a line.
    starts_row: Option<Vec<bool>>,
}

impl BareSheet {
    fn number(&self, at: usize) -> Option<u16> {
        self.numbers.get(at).copied().flatten()
    }

    fn starts_row(&self, at: usize) -> bool {
        self.starts_row.as_ref().is_some_and(|starts| starts.get(at) == Some(&true))
    }

    /// The place and number of the row after this one.
    fn next_row(&self, at: usize, number: u16) -> Option<(usize, u16)> {
        let expected = number.checked_add(1)?;
        let near = (at + 1..=at + 1 + LONGEST_ROW).rev();
        let weighed =
            near.filter_map(|next| Some((next, self.evidence(next, next - at - 1, expected)?)));
        let best = weighed.max_by_key(|&(_, evidence)| evidence).map(|(next, _)| next);
        let far = || (at + 1..self.numbers.len()).find(|&next| self.is_confirmed(next, 2));
        let next = best.or_else(far)?;
        let written = self.number(next)?;
        let is_believed = written.abs_diff(expected) <= 1 || self.is_confirmed(next, 1);
        Some((next, if is_believed { written } else { expected }))
    }

    /// Whether the numbers of this many later rows follow on from this token's.
    fn is_confirmed(&self, at: usize, rows: u16) -> bool {
        self.number(at).is_some_and(|number| self.followers(at, number) >= rows)
    }

    fn followers(&self, at: usize, number: u16) -> u16 {
        let follows =
            |rows: &u16| self.number(at + 3 * usize::from(*rows)) == number.checked_add(*rows);
        (1..=2).take_while(follows).count() as u16
    }

    /// How strongly a token, this many moves after the last row number, looks like the next one.
    fn evidence(&self, at: usize, moves: usize, expected: u16) -> Option<u16> {
        let written = self.number(at)?;
        let followers = self.followers(at, written).max(self.followers(at, expected));
        let is_near = written.abs_diff(expected) <= 1;
        let left = self.numbers.len() - at - 1;
        if self.starts_row.is_some() {
            // The first line that can be a row is the next row.
            let heads_full_line = left >= 2 && !self.starts_row(at + 1) && !self.starts_row(at + 2);
            let is_possible = self.starts_row(at) && (is_near || followers > 0 || heads_full_line);
            return is_possible.then_some((LONGEST_ROW - moves) as u16);
        }
        // A short row at the very end is likelier the last moves than a number.
        let is_possible =
            followers > 0 || written == expected && moves + left >= 3 || is_near && moves == 2;
        let value = if written == expected { 7 } else { 2 * u16::from(is_near) };
        is_possible.then_some(
            value + 3 * followers + 3 * u16::from(moves == 2) + u16::from(matches!(moves, 1..=3)),
        )
    }
}
