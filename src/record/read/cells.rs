//! Settling what each figure of one game means, from how the rest of the game is written.

use super::figures::{is_mark, of_figures};
use super::token::{Gap, Kind, Token};
use crate::game::{Pit, Side, Variant};
use crate::record::written::Landing;
use crate::record::{Cell, MOST_PLIES, Remarks, WrittenMove};

/// How a game's moves are written.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// `76 98`
    Pairs,
    /// `7 9`
    Pits,
    /// `79`, in strings of any length.
    Strings,
}

/// The moves among the tokens of one game, and what else they say.
pub(super) fn of(tokens: &[Token], text: &str, variant: Variant) -> (Vec<Cell>, Remarks) {
    let style = style_of(tokens);
    let mut cells = Vec::with_capacity(tokens.len());
    let mut remarks = Remarks::default();
    let mut row = None;
    for token in tokens {
        let span = token.span.clone();
        let written = match token.kind {
            Kind::Move(written) if style == Style::Pairs => from_squares(written, variant),
            Kind::Move(written) if style == Style::Pits => without_doubt_sign(written),
            Kind::Move(_) | Kind::Run => {
                split(token, text, style, row.take(), &mut cells);
                continue;
            }
            Kind::Scrawl => WrittenMove::UNREADABLE,
            other => {
                match other {
                    Kind::Row(number) => row = Some(number),
                    Kind::Result(result) | Kind::Caption(result) => {
                        remarks.result.get_or_insert((result, span));
                    }
                    Kind::Zero => remarks.zero = Some(span),
                    Kind::OpenComment => remarks.open_comment = Some(span),
                    _ => {}
                }
                continue;
            }
        };
        cells.push(Cell { written, span, row: row.take(), gap: token.gap });
    }
    (cells, remarks)
}

fn style_of(tokens: &[Token]) -> Style {
    let (mut pairs, mut pits, mut in_strings) = (0, 0, 0);
    for token in tokens {
        match token.kind {
            Kind::Move(written) if written.landing == Landing::NotGiven => pits += 1,
            Kind::Move(_) => pairs += 1,
            Kind::Run => in_strings += token.span.len(),
            _ => {}
        }
    }
    match pairs {
        _ if in_strings > 2 * pairs && in_strings > pits => Style::Strings,
        _ if pits > pairs => Style::Pits,
        _ => Style::Pairs,
    }
}

/// Among pits alone, the `?` of `7?` is a comment on the move.
fn without_doubt_sign(written: WrittenMove) -> WrittenMove {
    match written.landing {
        Landing::Unreadable => WrittenMove { landing: Landing::NotGiven, ..written },
        _ => written,
    }
}

/// Squares are lettered from White's left, and Black counts from the other end.
#[inline]
fn from_squares(written: WrittenMove, variant: Variant) -> WrittenMove {
    let Some([from_row, to_row]) = written.rows else { return written };
    let pit = |row, column: Option<Pit>| match row {
        Side::White => column,
        Side::Black => Pit::new((variant.width() + 1).checked_sub(column?.number())?),
    };
    let landing = pit(to_row, written.landing()).map_or(Landing::Unreadable, Landing::In);
    WrittenMove { pit: pit(from_row, written.pit), landing, ..written }
}

/// An unbroken string is one move a digit, but among pairs it is pairs whose space was lost.
fn split(token: &Token, text: &str, style: Style, mut row: Option<u16>, cells: &mut Vec<Cell>) {
    let word = &text[token.span.clone()];
    let word = word.split_once('(').map_or(word, |(figures, _)| figures);
    let is_figure = |c: char| c.is_ascii_digit() || c == '?';
    let mut figures = word.char_indices().filter(|&(_, c)| is_figure(c)).take(2 * MOST_PLIES + 2);
    let mut gap = token.gap;
    if style == Style::Pairs && !figures.clone().count().is_multiple_of(2) {
        return cells.push(Cell {
            written: WrittenMove::UNREADABLE,
            span: token.span.clone(),
            row,
            gap,
        });
    }
    while let Some((first, pit)) = figures.next() {
        let landing = if style == Style::Pairs { figures.next() } else { None };
        let last = landing.map_or(first, |(at, _)| at);
        let mark = word[last + 1..].chars().next().filter(|&c| is_mark(c));
        let written = of_figures(pit as u8, landing.map(|(_, figure)| figure as u8));
        let end = last + 1 + mark.map_or(0, char::len_utf8);
        cells.push(Cell {
            written: WrittenMove { marked: mark.is_some(), ..written },
            span: token.span.start + first..token.span.start + end,
            row: row.take(),
            gap: std::mem::replace(&mut gap, Gap::None),
        });
    }
}
