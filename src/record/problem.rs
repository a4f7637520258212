//! What is wrong with a record, and where.

use std::fmt;

use super::{Record, Span};
use crate::error::Severity;
use crate::text::{Language, Message, coded_enum};

coded_enum! {
    /// What a record proves, from best to worst.
    pub enum Verdict {
        /// Nothing is wrong.
        Valid = "valid",
        /// The moves are a legal game, but something about the record is odd.
        Warning = "warning",
        /// The record contradicts the rules or itself.
        Invalid = "invalid",
    }
}

/// One thing that is wrong with a record. It displays as its English wording.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    severity: Severity,
    ply: Option<usize>,
    line: usize,
    span: Span,
    message: Message,
}

impl Problem {
    /// Whether it makes the record invalid.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The ply at fault, from 1, if the fault is in a move.
    pub fn ply(&self) -> Option<usize> {
        self.ply
    }

    /// The line of the text, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The bytes at fault, in the text that was read.
    pub fn span(&self) -> std::ops::Range<usize> {
        self.span.clone()
    }

    pub(crate) fn message(&self) -> &Message {
        &self.message
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.say(&self.message))
    }
}

impl Record<'_> {
    pub(super) fn problem_at(&self, severity: Severity, span: Span, message: Message) -> Problem {
        Problem { severity, ply: None, line: self.line_at(span.start), span, message }
    }

    pub(super) fn problem_in_move(
        &self,
        severity: Severity,
        index: usize,
        message: Message,
    ) -> Problem {
        let span = self.cells[index].span.clone();
        Problem { ply: Some(index + 1), ..self.problem_at(severity, span, message) }
    }
}
