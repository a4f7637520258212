//! A game as written: read, check, repair, write.
//!
//! [`read`] takes text in any of the forms that people bring and never fails: whatever is wrong
//! with a game comes out of [`Record::replay`], so one bad game hides no other.
//!
//! ```
//! use toguz::game::Variant;
//! use toguz::record::{self, Verdict};
//!
//! let sheet = "1. 98 22  2. 87 12  3. 76 25  4. 65 13  5. 93 25  6. 54  1-0";
//! let record = record::read(sheet, Variant::Toguz).next().unwrap();
//! let replay = record.replay();
//! assert_eq!(replay.verdict(), Verdict::Valid);
//! assert_eq!(replay.game().pits(), "92817261925");
//! ```

mod claims;
mod collate;
mod declared;
mod edit;
#[cfg(test)]
mod fuzz;
mod problem;
mod read;
mod reason;
mod repair;
mod replay;
mod tag;
mod write;
mod written;

use std::borrow::Cow;
use std::ops::Range;

pub use crate::error::Severity;
pub(crate) use claims::result_against;
pub(crate) use collate::Collation;
pub use declared::DeclaredResult;
pub(crate) use declared::half_points;
pub(crate) use edit::{with_move, without_last_move};
pub use problem::{Problem, Verdict};
pub use read::{Records, read};
pub(crate) use read::{count_lines, cut_between_games};
pub use repair::{MOST_REPAIRS, Repair, Repairs};
pub use replay::Replay;
pub(crate) use replay::place;
pub use tag::Tag;
pub use write::{Notation, write};
pub use written::WrittenMove;

use crate::game::{Pit, Variant};

/// The most plies in one record. The longest real games have about 400.
pub const MOST_PLIES: usize = 5_000;
/// The most text in one record, in bytes, with its tags and comments.
pub const MOST_BYTES: usize = 1 << 20;

/// Bytes of the text that was read.
type Span = Range<usize>;

/// One game as it was written, which may or may not be a legal game.
#[derive(Debug, Clone)]
pub struct Record<'a> {
    source: &'a str,
    span: Span,
    first_line: usize,
    variant: Variant,
    tags: Vec<Tag<'a>>,
    cells: Vec<Cell>,
    remarks: Remarks,
}

/// A move in its place on the sheet.
#[derive(Debug, Clone)]
struct Cell {
    written: WrittenMove,
    span: Span,
    /// The row number that stands just before it.
    row: Option<u16>,
    gap: read::Gap,
}

/// What stands among the moves, besides moves.
#[derive(Debug, Clone, Default)]
struct Remarks {
    result: Option<(DeclaredResult, Span)>,
    zero: Option<Span>,
    open_comment: Option<Span>,
    /// The first line that was passed over as words.
    prose: Option<Span>,
    /// Every figure of a short sheet in which some may be row numbers, and the place of the first.
    doubtful: Option<(Vec<Pit>, Span)>,
}

impl<'a> Record<'a> {
    /// The text of this game alone.
    pub fn text(&self) -> &'a str {
        &self.source[self.span.clone()]
    }

    /// The line on which the game begins, from 1.
    pub fn first_line(&self) -> usize {
        self.first_line
    }

    /// The tags, in their order.
    pub fn tags(&self) -> &[Tag<'a>] {
        &self.tags
    }

    /// The value of the tag with this name in any letter case, unless it is empty, `?` or `-`.
    pub fn tag(&self, name: &str) -> Option<Cow<'a, str>> {
        self.find_tag(name).map(Tag::value)
    }

    /// The moves as written.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = WrittenMove> {
        self.cells.iter().map(|cell| cell.written)
    }

    /// The result that the record declares, in its tag or else after its moves.
    pub fn result(&self) -> DeclaredResult {
        self.declared().map_or(DeclaredResult::Unknown, |(result, _)| result)
    }

    /// Whether the moves come without the landing pits that would check them.
    pub fn is_pits_only(&self) -> bool {
        let is_pit = |written: &WrittenMove| written.landing == written::Landing::NotGiven;
        self.moves().filter(is_pit).count() * 2 > self.cells.len()
    }

    /// The form of the game: that of a `Variant` tag, or else the one given to [`read`].
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The text that the spans of problems refer to.
    pub(crate) fn source(&self) -> &'a str {
        self.source
    }

    fn find_tag(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags.iter().find(|tag| tag.is_named(name) && !tag.is_empty())
    }

    fn declared(&self) -> Option<(DeclaredResult, Span)> {
        let known = |(result, _): &(DeclaredResult, Span)| *result != DeclaredResult::Unknown;
        let tagged = self
            .find_tag("Result")
            .and_then(|tag| Some((DeclaredResult::parse(&tag.value())?, tag.span())));
        tagged.filter(known).or_else(|| self.remarks.result.clone().filter(known))
    }

    fn line_at(&self, offset: usize) -> usize {
        self.first_line + count_lines(self.source.get(self.span.start..offset).unwrap_or(""))
    }
}
