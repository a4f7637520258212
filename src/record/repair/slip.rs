//! The slips of the pen, what each costs, and which could have happened at one place.

use super::Cost;
use crate::game::{Game, Move, Pit, Position, Side};
use crate::record::written::{Brackets, Landing};
use crate::record::{Record, WrittenMove, place};
use crate::text::{Message, msg};

/// A way in which a sheet comes to differ from its game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Slip {
    Unreadable,
    WrongPit,
    WrongLanding,
    DigitsSwapped,
    StrayMark,
    WrongBracket,
    /// Wrong in more than one way.
    Miswritten,
    MoveLeftOut,
    MoveDoubled,
    StrayMove,
    MovesSwapped,
    RowLeftOut,
    RowDoubled,
}

/// About one ply in 1,000 suffers any one kind of slip.
pub(super) const ANY_SLIP: Cost = 7.0;
/// Choosing one wrong digit among eight.
const A_DIGIT: Cost = 2.1;
/// Two moves that are swapped, doubled or left out together are seldom from different rows.
const ACROSS_ROWS: Cost = 3.0;
/// Leaving out the next row as well.
const ANOTHER_ROW: Cost = 5.0;
/// Taken off a slip that the sheet's own row numbers point to.
const ROW_NUMBERS_AGREE: Cost = 4.0;

impl Slip {
    fn cost(self) -> Cost {
        match self {
            Self::Unreadable => 0.0,
            Self::DigitsSwapped | Self::StrayMark | Self::MovesSwapped => ANY_SLIP,
            Self::MoveLeftOut | Self::MoveDoubled | Self::RowLeftOut => ANY_SLIP,
            Self::RowDoubled => ANY_SLIP + 1.0,
            Self::WrongPit | Self::WrongLanding | Self::WrongBracket => ANY_SLIP + A_DIGIT,
            Self::Miswritten | Self::StrayMove => ANY_SLIP + 3.0 * A_DIGIT,
        }
    }

    /// The written moves that it accounts for.
    pub fn width(self) -> usize {
        match self {
            Self::MoveLeftOut | Self::RowLeftOut => 0,
            Self::MovesSwapped | Self::RowDoubled => 2,
            _ => 1,
        }
    }
}

/// One slip at one place, and the moves that were really played there.
#[derive(Debug, Clone, Copy)]
pub(super) struct Mend {
    /// The index of the written move.
    pub at: usize,
    pub slip: Slip,
    pits: [Option<Pit>; 2],
}

impl Mend {
    /// Every two moves that could be missing before this written move, and where they lead.
    pub fn rows_left_out(position: &Position, at: usize) -> impl Iterator<Item = (Self, Position)> {
        sowings(position).flat_map(move |(next, first)| {
            next.variant().pits().filter_map(move |second| {
                let pits = [Some(first.pit), Some(second)];
                Some((Self { at, slip: Slip::RowLeftOut, pits }, next.try_sow(second)?.0))
            })
        })
    }

    pub fn pits(&self) -> impl Iterator<Item = Pit> + use<> {
        self.pits.into_iter().flatten()
    }

    /// The plies that the game has more than the sheet, by this slip.
    pub fn shift(&self) -> isize {
        self.pits().count() as isize - self.slip.width() as isize
    }

    /// `ply` is the index in the mended game at which this mend begins.
    pub fn describe(&self, record: &Record<'_>, game: &Game, ply: usize) -> Message {
        let played = |nth: usize| game.moves().get(ply + nth).map_or("??".into(), Move::to_string);
        let (first, second) = (played(0), played(1));
        let written = record.quote(self.at);
        let what = match self.slip {
            Slip::StrayMark => msg!("slip-stray-mark", written = written),
            Slip::WrongBracket => msg!("slip-bracket", written = written),
            Slip::MoveLeftOut => msg!("slip-move-left-out", played = first),
            Slip::MoveDoubled => msg!("slip-move-doubled", written = written),
            Slip::StrayMove => msg!("slip-stray-move", written = written),
            Slip::MovesSwapped => msg!("slip-moves-swapped", first = second, second = first),
            Slip::RowLeftOut => msg!("slip-row-left-out", first = first, second = second),
            Slip::RowDoubled => {
                msg!("slip-row-doubled", first = written, second = record.quote(self.at + 1))
            }
            _ => msg!("slip-miswritten", written = written, played = first),
        };
        let first_copy = match self.slip {
            Slip::MoveDoubled | Slip::RowDoubled => ply.saturating_sub(self.slip.width()),
            _ => ply,
        };
        msg!("record-at", place = place(game, first_copy), what = what)
    }
}

/// A record's moves, laid out for the search.
pub(super) struct Sheet {
    pub moves: Vec<WrittenMove>,
    brackets: Brackets,
    /// At each move, the plies that the row numbers around it show to be missing (or extra, if negative).
    numbered_shift: Vec<isize>,
}

impl Sheet {
    pub fn new(record: &Record<'_>, brackets: Brackets) -> Self {
        let mut numbered_shift = vec![0; record.cells.len()];
        let rows = record.cells.iter().enumerate().filter_map(|(at, cell)| Some((at, cell.row?)));
        for ((from, row), (to, next_row)) in rows.clone().zip(rows.skip(1)) {
            let shift = 2 * (next_row as isize - row as isize) - (to - from) as isize;
            match shift {
                0 => {}
                1.. => numbered_shift[if shift % 2 == 0 { to } else { from }..=to].fill(shift),
                _ => numbered_shift[from..=to].fill(shift),
            }
        }
        Self { moves: record.moves().collect(), brackets, numbered_shift }
    }

    /// The position after a written move, if it replays here as it is written.
    #[inline]
    pub fn follow(&self, position: &Position, at: usize) -> Option<Position> {
        let written =
            self.moves.get(at).filter(|written| written.landing != Landing::Unreadable)?;
        let (next, played) = position.try_sow(written.pit?)?;
        self.fits(*written, position, &played).then_some(next)
    }

    #[inline]
    fn fits(&self, written: WrittenMove, position: &Position, played: &Move) -> bool {
        written.fits(played, position.kazan(played.side), self.brackets)
    }

    /// Offers each slip that could have happened at this move, with its cost and the position after it.
    pub fn each_mend(
        &self,
        position: &Position,
        at: usize,
        mut offer: impl FnMut(Mend, Cost, &Position),
    ) {
        let mut offer = |slip: Slip, pits, after: &Position| {
            let mend = Mend { at, slip, pits };
            offer(mend, self.cost(&mend, position.turn()), after);
        };
        for (after, played) in sowings(position) {
            let pit = Some(played.pit);
            if let Some(slip) = self.miswriting(self.moves[at], position, &played) {
                offer(slip, [pit, None], &after);
            }
            offer(Slip::MoveLeftOut, [pit, None], &after);
        }
        for (mend, after) in Mend::rows_left_out(position, at) {
            offer(mend.slip, mend.pits, &after);
        }
        if let Some(after) = self.follow(position, at + 1).and_then(|next| self.follow(&next, at)) {
            offer(Slip::MovesSwapped, [self.moves[at + 1].pit, self.moves[at].pit], &after);
        }
        let repeats = |width: usize| {
            at >= width && self.moves.get(at..at + width) == Some(&self.moves[at - width..at])
        };
        offer(if repeats(1) { Slip::MoveDoubled } else { Slip::StrayMove }, [None; 2], position);
        if repeats(2) {
            offer(Slip::RowDoubled, [None; 2], position);
        }
    }

    /// The slip by which this move would have been written so, or `None` if it is written rightly.
    fn miswriting(&self, written: WrittenMove, position: &Position, played: &Move) -> Option<Slip> {
        if self.fits(written, position, played) {
            return (!written.is_readable()).then_some(Slip::Unreadable);
        }
        let (pit, landing) = (Some(played.pit), Landing::In(played.landing));
        let swapped = written.pit.map_or(Landing::Unreadable, Landing::In);
        let readings = [
            (Slip::StrayMark, WrittenMove { marked: false, ..written }),
            (Slip::WrongBracket, WrittenMove { bracket: None, ..written }),
            (Slip::WrongLanding, WrittenMove { landing, rows: None, ..written }),
            (Slip::WrongPit, WrittenMove { pit, rows: None, ..written }),
            (
                Slip::DigitsSwapped,
                WrittenMove { pit: written.landing(), landing: swapped, ..written },
            ),
        ];
        let fitting = readings.into_iter().find(|&(slip, reading)| {
            (slip != Slip::DigitsSwapped || written.is_whole())
                && self.fits(reading, position, played)
        });
        Some(fitting.map_or(Slip::Miswritten, |(slip, _)| slip))
    }

    /// The cost of two rows left out together before this written move.
    pub fn cost_of_two_rows(&self, at: usize) -> Cost {
        let is_numbered = self.numbered_shift[at] == 4;
        Slip::RowLeftOut.cost() + ANOTHER_ROW
            - if is_numbered { 2.0 * ROW_NUMBERS_AGREE } else { 0.0 }
    }

    fn cost(&self, mend: &Mend, turn: Side) -> Cost {
        let is_of_two =
            matches!(mend.slip, Slip::MovesSwapped | Slip::RowLeftOut | Slip::RowDoubled);
        let is_numbered = mend.shift() != 0 && mend.shift() == self.numbered_shift[mend.at];
        mend.slip.cost() + if is_of_two && turn == Side::Black { ACROSS_ROWS } else { 0.0 }
            - if is_numbered { ROW_NUMBERS_AGREE } else { 0.0 }
    }
}

/// Every move from a position, and where it leads. Like the players, it may miss a majority.
pub(in crate::record) fn sowings(position: &Position) -> impl Iterator<Item = (Position, Move)> {
    position.variant().pits().filter_map(|pit| position.try_sow(pit))
}
