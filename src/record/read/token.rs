//! The words of a record, each with what can be told from its letters alone.

use crate::record::written::Landing;
use crate::record::{DeclaredResult, Span, WrittenMove};

/// The white space before a token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::record) enum Gap {
    None,
    Line,
    /// An empty line, or a line of words.
    Paragraph,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// One or two figures, or a pair of squares. A bare row number begins as one of these.
    Move(WrittenMove),
    /// Three figures or more, unbroken.
    Run,
    Row(u16),
    Result(DeclaredResult),
    /// A result in a line of words, which may head the next game as well as end the last.
    Caption(DeclaredResult),
    /// `{zero}`.
    Zero,
    OpenComment,
    /// Three letters or more.
    Word,
    /// Anything else: a move that cannot be read, unless it stands among words.
    Scrawl,
}

#[derive(Debug, Clone)]
pub(super) struct Token {
    pub kind: Kind,
    pub gap: Gap,
    pub span: Span,
}

impl Token {
    /// Whether this stands where a move would.
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::Run | Kind::Scrawl)
    }

    pub fn is_whole_move(&self) -> bool {
        matches!(self.kind, Kind::Move(written) if written.is_whole())
    }

    /// Whether this is one figure: a pit alone, or a bare row number below 10.
    pub fn is_pit(&self) -> bool {
        matches!(self.kind, Kind::Move(written) if written.landing == Landing::NotGiven)
    }

    /// Whether this is a move, or the number of any row but the first.
    pub fn is_routine(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::Row(2..))
    }

    pub fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Row(_))
    }

    /// Its value as a row number, if it is one or could be.
    pub fn number(&self, text: &str) -> Option<u16> {
        match self.kind {
            Kind::Row(number) => Some(number),
            Kind::Move(_) | Kind::Run => text[self.span.clone()].parse().ok(),
            _ => None,
        }
    }
}
