//! From text to [`Record`]s.
//!
//! The [`lexer`] turns text into tokens, a section at a time, and [`prose`] drops the lines that
//! are only words. [`games`] finds where each game of a section ends, [`rows`] tells row numbers
//! from moves, and [`cells`] settles what the remaining figures mean.

mod cells;
mod drawings;
mod figures;
mod games;
mod lexer;
mod prose;
mod rows;
#[cfg(test)]
mod tests;
mod token;

use std::collections::VecDeque;

pub(super) use self::figures::is_chess;
use self::lexer::{Lexer, Section};
pub(super) use self::token::Gap;
use self::token::Token;
use super::{Cell, DeclaredResult, Record, Remarks, Tag, half_points};
use crate::game::{Position, Variant};

/// The bytes at the end of a text that are first searched for the start of a game.
const TAIL: usize = 6_000;

/// Reads every game in the text, in any form. A `Variant` tag overrides `variant`.
pub fn read(text: &str, variant: Variant) -> Records<'_> {
    Records {
        text,
        variant,
        lexer: Lexer::new(text),
        tokens: Vec::new(),
        ready: VecDeque::new(),
        counted_to: 0,
        line: 1,
    }
}

/// The games of a text, in order. See [`read`].
#[derive(Debug)]
pub struct Records<'a> {
    text: &'a str,
    variant: Variant,
    lexer: Lexer<'a>,
    /// Kept from section to section for its allocation.
    tokens: Vec<Token>,
    ready: VecDeque<Record<'a>>,
    counted_to: usize,
    line: usize,
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        while self.ready.is_empty() {
            let section = self.lexer.section(&mut self.tokens)?;
            self.take_apart(section);
        }
        let mut record = self.ready.pop_front()?;
        self.line += count_lines(&self.text[self.counted_to..record.span.start]);
        self.counted_to = record.span.start;
        record.first_line = self.line;
        Some(record)
    }
}

impl<'a> Records<'a> {
    /// Numbers the lines from this one, for a text that is a later part of a file.
    pub(crate) fn starting_at_line(mut self, line: usize) -> Self {
        self.line = line;
        self
    }

    /// Queues the games of a section. Its tags belong to the first.
    fn take_apart(&mut self, section: Section<'a>) {
        let Section { mut tags, span, mut prose } = section;
        let mut tokens = std::mem::take(&mut self.tokens);
        drawings::drop_from(&mut tokens, self.text, self.variant);
        if let Some(from) = ruling_at_end(&tags, &self.text[..span.end]) {
            tokens.retain(|token| token.span.start < from);
        }
        let (mut rest, mut start) = (&mut tokens[..], span.start);
        while !rest.is_empty() || !tags.is_empty() {
            let (own, later) = rest.split_at_mut(games::first_length(rest, self.text));
            let end =
                later.first().map_or(span.end, |next| self.start_of(next.span.start, next.gap));
            let mut record = self.empty_record(std::mem::take(&mut tags), start..end);
            let doubtful = rows::doubtful_figures(own, self.text);
            let is_numbered = rows::mark_numbers(own, self.text, || record.first_number());
            (record.cells, record.remarks) = cells::of(own, self.text, record.variant);
            record.remarks.prose = prose.take();
            record.remarks.doubtful = doubtful;
            if !is_numbered && record.tags.is_empty() {
                self.queue_unnumbered(record);
            } else if !record.cells.is_empty() || !record.tags.is_empty() {
                self.ready.push_back(record);
            }
            (rest, start) = (later, end);
        }
        self.tokens = tokens;
    }

    /// Without tags or row numbers, only the board can tell a new game from a new paragraph.
    fn queue_unnumbered(&mut self, whole: Record<'a>) {
        let mut rest: &[Cell] = &whole.cells;
        let mut start = whole.span.start;
        while !rest.is_empty() {
            let (own, later) = rest.split_at(games::first_unnumbered_length(rest, self.variant));
            let end = later
                .first()
                .map_or(whole.span.end, |next| self.start_of(next.span.start, next.gap));
            let mut record = self.empty_record(Vec::new(), start..end);
            record.cells = own.to_vec();
            record.remarks = whole.remarks.within(start..end);
            self.ready.push_back(record);
            (rest, start) = (later, end);
        }
    }

    fn empty_record(&self, tags: Vec<Tag<'a>>, span: super::Span) -> Record<'a> {
        let named = tags.iter().find(|tag| tag.is_named("Variant") || tag.is_named("Game"));
        let variant = named.and_then(|tag| variant_called(&tag.value())).unwrap_or(self.variant);
        let (cells, remarks) = (Vec::new(), Remarks::default());
        Record { source: self.text, span, first_line: 0, variant, tags, cells, remarks }
    }

    fn start_of(&self, offset: usize, gap: Gap) -> usize {
        if gap == Gap::None { offset } else { line_start(self.text, offset) }
    }
}

impl Record<'_> {
    fn first_number(&self) -> u16 {
        let fen = self.tag("FEN").and_then(|fen| Position::from_fen(&fen, self.variant).ok());
        fen.map_or(1, |(_, number)| number)
    }
}

impl Remarks {
    fn within(&self, span: super::Span) -> Self {
        let keep =
            |remark: &Option<super::Span>| remark.clone().filter(|at| span.contains(&at.start));
        Self {
            result: self.result.clone().filter(|(_, at)| span.contains(&at.start)),
            zero: keep(&self.zero),
            open_comment: keep(&self.open_comment),
            prose: keep(&self.prose),
            doubtful: self.doubtful.clone().filter(|(_, at)| span.contains(&at.start)),
        }
    }
}

/// Where a text ends with its `Result` tag's ruling, such as `0-0`, which would pass for a move.
fn ruling_at_end(tags: &[Tag<'_>], text: &str) -> Option<usize> {
    let tag = tags.iter().find(|tag| tag.is_named("Result"))?.value();
    let is_ruling = DeclaredResult::parse(&tag).is_none() && half_points(&tag).is_some();
    text.trim_end().strip_suffix(&*tag).filter(|_| is_ruling).map(str::len)
}

fn variant_called(name: &str) -> Option<Variant> {
    let name = name.to_lowercase();
    let begins = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    if begins(&["bestem", "бестем"]) {
        Some(Variant::Bestemshe)
    } else {
        begins(&["toguz", "togyz", "тоғыз", "тогыз", "тогуз"]).then_some(Variant::Toguz)
    }
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1)
}

/// The line ends in a text, whether they are LF, CRLF or CR.
pub(crate) fn count_lines(text: &str) -> usize {
    let bytes = text.as_bytes();
    let Some(last) = bytes.last() else { return 0 };
    // Summing bytes in blocks too short to overflow lets the compiler use vector lanes.
    let blocks = bytes.chunks(240).zip(bytes[1..].chunks(240));
    let ends = blocks.map(|(block, next)| {
        let is_end = |(&a, &b): (&u8, &u8)| u8::from((a == b'\n') | ((a == b'\r') & (b != b'\n')));
        usize::from(block.iter().zip(next).map(is_end).sum::<u8>())
    });
    ends.sum::<usize>() + usize::from(matches!(last, b'\n' | b'\r'))
}

/// An offset near the end at which a game begins, so that a long file can be read in parts.
///
/// The text must itself begin with a game, and may stop anywhere.
pub(crate) fn cut_between_games(text: &str, variant: Variant) -> Option<usize> {
    // The last game is cut short and may be misjudged, so the cut comes before the one before it.
    let cut_after = |from: usize, is_certain: fn(&Record<'_>) -> bool| {
        let games = read(&text[from..], variant).skip(1).filter(is_certain);
        games.map(|game| from + game.span.start).collect::<Vec<_>>().into_iter().nth_back(1)
    };
    // A reader that joins in mid-game can be sure only of tags and of a first row with its landings.
    let tail = line_start(text, text.floor_char_boundary(text.len().saturating_sub(TAIL)));
    let opens_plainly = |game: &Record<'_>| {
        !game.tags.is_empty() || game.cells[0].row == Some(1) && game.cells[0].written.is_whole()
    };
    cut_after(tail, opens_plainly).or_else(|| cut_after(0, |_| true))
}
