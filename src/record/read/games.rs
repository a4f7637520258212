//! Where one game ends and the next begins, when no tags say so.

use super::rows::{begins_bare_numbering, begins_numbered_pits};
use super::token::{Gap, Kind, Token};
use crate::game::{Position, Variant};
use crate::record::repair::sowings;
use crate::record::written::Brackets;
use crate::record::{Cell, MOST_PLIES};

/// Moves with landing pits that do not fit the opening by chance. Fewer may, while most pits still hold nine.
const CONVINCING_OPENING: usize = 8;
/// The plies in one block of the paper sheet. A paragraph of pits no longer may be just a block.
const BLOCK: usize = 20;

/// The number of tokens in the first game: up to its result, or to where row 1 comes again.
pub(super) fn first_length(tokens: &[Token], text: &str) -> usize {
    let (mut moves, mut has_result, mut has_ended) = (0, false, false);
    let mut is_bare = None;
    for (at, token) in tokens.iter().enumerate() {
        // Most tokens are rows and moves in the middle of a game.
        if is_bare == Some(false)
            && !has_ended
            && token.gap < Gap::Paragraph
            && moves > 2
            && token.is_routine()
        {
            continue;
        }
        let begins_game = match token.kind {
            Kind::Move(_) | Kind::Run | Kind::Scrawl => {
                let bare = || begins_bare_numbering(&tokens[at..], text);
                let is_bare = *is_bare.get_or_insert_with(bare);
                let restarts = moves > 2 && token.gap > if is_bare { Gap::None } else { Gap::Line };
                moves += if token.kind == Kind::Run { token.span.len() } else { 1 };
                has_ended
                    || restarts
                        && token.number(text) == Some(1)
                        && begins_next_bare_sheet(tokens, at, text)
            }
            Kind::Row(number) => {
                is_bare.get_or_insert(false);
                has_ended &= number <= 1;
                // Black's first move may have the number again, as in `1. 76 1... 98`.
                let is_apart =
                    || token.gap == Gap::Paragraph && !text[token.span.end..].starts_with('.');
                let follows_game = || moves >= 2 || moves == 1 && is_apart();
                number == 1 && (has_ended || follows_game() && counts_afresh(&tokens[at..]))
            }
            Kind::Caption(_) if has_result && moves > 0 => token.gap == Gap::Paragraph,
            Kind::Result(_) | Kind::Caption(_) => {
                (has_result, has_ended) = (true, moves > 0);
                false
            }
            Kind::Zero | Kind::OpenComment | Kind::Word => false,
        };
        if begins_game {
            return at;
        }
    }
    tokens.len()
}

/// Whether the `1` that begins a line is a first row. On a wrapped sheet of pits it may be a pit,
/// with a row number such as 23 after it.
fn begins_next_bare_sheet(tokens: &[Token], at: usize, text: &str) -> bool {
    let is_among_pits = || tokens[..at].iter().rev().take(3).filter(|t| t.is_pit()).count() >= 2;
    let is_wrapped = tokens[at].gap < Gap::Paragraph
        && tokens[at + 1..].iter().take(2).any(Token::is_pit)
        && is_among_pits();
    if is_wrapped {
        begins_numbered_pits(&tokens[at..], text)
    } else {
        begins_bare_numbering(&tokens[at..], text)
    }
}

/// Whether this `1.` is a first row, and not a slip for `11.` or `21.`.
fn counts_afresh(tokens: &[Token]) -> bool {
    let next_row = tokens.iter().skip(1).take(6).find(|token| token.is_row());
    next_row.map_or(tokens[0].gap == Gap::Paragraph, |row| matches!(row.kind, Kind::Row(..=3)))
}

/// The number of moves before the first line that opens a new game better than it continues this one.
pub(super) fn first_unnumbered_length(cells: &[Cell], variant: Variant) -> usize {
    let start = Position::start(variant);
    let mut position = Some(start);
    let mut piece_from = 0;
    for (at, cell) in cells.iter().enumerate() {
        if at > 0 && cell.gap != Gap::None {
            let later =
                cells[at + 1..].iter().take(MOST_PLIES).take_while(|next| next.gap < cell.gap);
            let piece = Piece { cells: &cells[at..], length: 1 + later.count(), start, position };
            let opens_game = if piece.has_landings() {
                piece.opens_by_landings(at) || piece.opens_with_a_slip(at)
            } else {
                piece.opens_by_pits(at - piece_from)
            };
            if opens_game {
                return at;
            }
            piece_from = at;
        }
        position = position.and_then(|position| follow(&position, cell));
    }
    cells.len()
}

/// A line or a paragraph, which may continue a game or begin one.
struct Piece<'a> {
    /// From its first move to the end of the text.
    cells: &'a [Cell],
    length: usize,
    start: Position,
    /// Where the game so far stands, unless it has broken down.
    position: Option<Position>,
}

impl Piece<'_> {
    /// Its first row may be unreadable, so the move after that is asked too.
    fn has_landings(&self) -> bool {
        self.cells[..self.length.min(3)].iter().any(|cell| cell.written.is_whole())
    }

    fn opens_by_landings(&self, plies_before: usize) -> bool {
        let (afresh, continued) = self.both_readings(2 * CONVINCING_OPENING);
        let is_sound = self.position.is_some();
        let is_new_paragraph =
            self.cells[0].gap == Gap::Paragraph && !plies_before.is_multiple_of(BLOCK);
        let stands_apart =
            is_sound && self.length > 2 && (is_new_paragraph || afresh >= self.length);
        afresh > continued && (stands_apart || afresh.min(plies_before) >= CONVINCING_OPENING)
    }

    /// Whether a paragraph, or a line as long as a game, would open a game but for one slip.
    fn opens_with_a_slip(&self, plies_before: usize) -> bool {
        let needed = 2 * CONVINCING_OPENING;
        if plies_before < CONVINCING_OPENING || self.length < needed {
            return false;
        }
        let opening = &self.cells[..needed];
        if replayed(self.position, opening) == needed {
            return false;
        }
        // A slip puts up to two written moves in the place of up to two that were played.
        let resumes = |position: &Position, at: usize| {
            let mut rests = (at..=at + 2).map(|from| &opening[from..]);
            rests.any(|rest| replayed(Some(*position), rest) == rest.len())
        };
        let mut positions = (0..CONVINCING_OPENING).scan(Some(self.start), |next, at| {
            let position = (*next)?;
            *next = follow(&position, &opening[at]);
            Some((position, at))
        });
        positions.any(|(position, at)| {
            resumes(&position, at)
                || sowings(&position).any(|(after, _)| {
                    resumes(&after, at) || sowings(&after).any(|(after, _)| resumes(&after, at))
                })
        })
    }

    /// Pits alone are legal in most positions, so the piece's shape must speak for it too.
    fn opens_by_pits(&self, previous_length: usize) -> bool {
        if self.length <= BLOCK / 2 {
            return false;
        }
        let (afresh, continued) = self.both_readings(self.length);
        let is_sound = self.position.is_some();
        let is_long = self.length > BLOCK;
        if afresh == self.length && is_long && self.cells[0].gap == Gap::Paragraph {
            return true;
        }
        afresh > continued
            && (afresh == self.length && (is_long || is_sound)
                || is_long && is_sound && self.length != previous_length)
    }

    /// How many moves, up to `most`, replay from the start and how many from the game so far.
    fn both_readings(&self, most: usize) -> (usize, usize) {
        let cells = &self.cells[..most.min(self.cells.len())];
        (replayed(Some(self.start), cells), replayed(self.position, cells))
    }
}

fn replayed(from: Option<Position>, cells: &[Cell]) -> usize {
    let positions = cells.iter().scan(from, |position, cell| {
        *position = follow(position.as_ref()?, cell);
        *position
    });
    positions.count()
}

fn follow(position: &Position, cell: &Cell) -> Option<Position> {
    let written = cell.written;
    let (next, played) = position.try_sow(written.pit()?)?;
    written.fits(&played, position.kazan(played.side), Brackets::Either).then_some(next)
}
