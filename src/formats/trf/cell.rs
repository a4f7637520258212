//! A round cell: one player's opponent, colour and result in one round.

use std::array;

use super::fault::Fault;
use super::line::{Columns, Line, digits, shown};
use crate::game::Side;
use crate::text::msg;
use crate::tournament::{ByeKind, Score};

/// Columns from one cell to the next.
pub const STEP: usize = 10;

/// The column in which the cell of the round with this index begins.
pub const fn column(round: usize) -> usize {
    92 + STEP * round
}

/// Where the colour and the result stand, from the start of the cell.
pub const COLOUR: usize = 5;
pub const RESULT: usize = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Blank,
    Bye(ByeKind),
    Paired { opponent: u16, side: Option<Side>, mark: Mark },
}

/// The result of a player who had an opponent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Played {
        score: Score,
        rated: bool,
    },
    Forfeit {
        won: bool,
    },
    /// The result column is blank: the game is being played.
    Awaited,
    /// `?`: the game is postponed, and pairing takes it for a draw.
    Unknown,
}

impl Cell {
    pub fn read(line: &Line, round: usize) -> Result<Self, Fault> {
        let first = column(round);
        // The two blanks before the cell belong to it, so that no column goes unread.
        let text = line.raw(Columns(first - 2, first + RESULT));
        let bytes = text.as_bytes().first_chunk::<STEP>().copied();
        let bytes = bytes.unwrap_or_else(|| {
            array::from_fn(|at| text.as_bytes().get(at).copied().unwrap_or(b' '))
        });
        let misshapen = || {
            let problem = msg!("trf-cell-misshapen", round = round + 1, found = shown(text.trim()));
            line.place(first).invalid(problem).hint(msg!("trf-columns-hint"))
        };
        let [b' ', b' ', opponent @ .., b' ', colour, b' ', result] = bytes else {
            return Err(misshapen());
        };
        let result = result.to_ascii_uppercase();
        let opponent = digits(opponent.trim_ascii()).ok_or_else(misshapen)? as u16;
        let found = |offset| shown(line.raw(Columns(first + offset, first + offset)));
        let side = match colour {
            b'w' | b'W' => Some(Side::White),
            b'b' | b'B' => Some(Side::Black),
            b'-' | b' ' => None,
            _ => {
                return Err(line
                    .place(first + COLOUR)
                    .invalid(msg!("trf-colour-unknown", found = found(COLOUR))));
            }
        };
        let at_result = line.place(first + RESULT);
        if opponent == 0 {
            return Self::without_opponent(result)
                .ok_or_else(|| at_result.invalid(msg!("trf-bye-unknown", found = found(RESULT))));
        }
        let mark = Mark::from_code(result)
            .ok_or_else(|| at_result.invalid(msg!("trf-result-unknown", found = found(RESULT))))?;
        if side.is_none() && !matches!(mark, Mark::Forfeit { .. }) {
            return Err(line
                .place(first + COLOUR)
                .invalid(msg!("trf-colour-missing", round = round + 1)));
        }
        Ok(Self::Paired { opponent, side, mark })
    }

    /// Older files write a bye as the result that it is worth.
    fn without_opponent(result: u8) -> Option<Self> {
        Some(match result {
            b' ' => Self::Blank,
            b'U' | b'+' | b'1' => Self::Bye(ByeKind::Pairing),
            b'F' => Self::Bye(ByeKind::Full),
            b'H' | b'=' => Self::Bye(ByeKind::Half),
            b'Z' | b'-' | b'0' => Self::Bye(ByeKind::Zero),
            _ => return None,
        })
    }

    pub fn opponent(self) -> Option<u16> {
        if let Self::Paired { opponent, .. } = self { Some(opponent) } else { None }
    }

    /// Whether the player took part in the round's pairing.
    pub fn was_paired(self) -> bool {
        matches!(self, Self::Paired { .. } | Self::Bye(ByeKind::Pairing))
    }
}

impl Mark {
    fn from_code(code: u8) -> Option<Self> {
        let played = |score| Self::Played { score, rated: !code.is_ascii_alphabetic() };
        Some(match code {
            b'1' | b'W' => played(Score::Win),
            b'=' | b'D' => played(Score::Draw),
            b'0' | b'L' => played(Score::Loss),
            b'+' => Self::Forfeit { won: true },
            b'-' => Self::Forfeit { won: false },
            b' ' | b'*' => Self::Awaited,
            b'?' => Self::Unknown,
            _ => return None,
        })
    }

    pub fn code(self) -> char {
        match self {
            Self::Played { score: Score::Win, rated: true } => '1',
            Self::Played { score: Score::Draw, rated: true } => '=',
            Self::Played { score: Score::Loss, rated: true } => '0',
            Self::Played { score: Score::Win, rated: false } => 'W',
            Self::Played { score: Score::Draw, rated: false } => 'D',
            Self::Played { score: Score::Loss, rated: false } => 'L',
            Self::Forfeit { won: true } => '+',
            Self::Forfeit { won: false } => '-',
            Self::Awaited => ' ',
            Self::Unknown => '?',
        }
    }
}
