//! A position as text: the plain form, and PlayStrategy's FEN.

use std::fmt;

use super::row::{Lane, Row};
use super::{Pit, Position, Side, Variant};
use crate::error::{Error, Result};
use crate::text::{Message, msg};

/// The highest move number of a FEN. Any game from it still has row numbers of four digits.
const LATEST_MOVE: u16 = 5_000;

/// What one pit of a written position holds.
#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Stones(u8),
    Tuzdyk,
}

/// A position as written, White first, before the rules have been asked about it.
struct Setup {
    rows: [Vec<Cell>; 2],
    kazans: [u8; 2],
    turn: Side,
}

impl Position {
    /// Reads what [`Display`](fmt::Display) writes, or a FEN.
    ///
    /// The plain form is White's pits from 1, `/`, Black's pits from 1, White's kazan, Black's
    /// kazan, and `w` or `b` to move. `X` is a pit that has become the other side's tuzdyk.
    ///
    /// ```
    /// use toguz::game::{Position, Variant};
    ///
    /// let position = Position::parse("5,5,5,5,5/5,5,5,5,5 0 0 w", Variant::Bestemshe)?;
    /// assert_eq!(position, Position::start(Variant::Bestemshe));
    /// # Ok::<(), toguz::Error>(())
    /// ```
    pub fn parse(text: &str, variant: Variant) -> Result<Self> {
        let setup = Setup::plain(text).or_else(|| Some(Setup::fen(text)?.0)).ok_or_else(|| {
            Error::invalid(msg!("position-unreadable"))
                .hint(msg!("position-example", example = Self::start(variant).to_string()))
        })?;
        Ok(setup.position(variant)?)
    }

    /// Reads a PlayStrategy FEN, and gives its move number too.
    pub fn from_fen(text: &str, variant: Variant) -> Result<(Self, u16)> {
        let (setup, number) = Setup::fen(text).ok_or_else(|| {
            Error::invalid(msg!("position-unreadable"))
                .hint(msg!("position-example", example = Self::start(variant).fen(1)))
        })?;
        Ok((setup.position(variant)?, number))
    }

    /// The PlayStrategy FEN of this position at this move number.
    pub fn fen(&self, number: usize) -> String {
        let mut black = self.cells(Side::Black);
        black.reverse();
        let [black, white] = [black, self.cells(Side::White)].map(|row| fen_row(&row));
        let [white_kazan, black_kazan] = self.both_kazans();
        let turn = if self.turn == Side::White { 'S' } else { 'N' };
        format!("{black}/{white} {white_kazan} {black_kazan} {turn} {number}")
    }

    fn cells(&self, side: Side) -> Vec<Cell> {
        let cell = |pit| match self.tuzdyk(!side) {
            Some(tuzdyk) if tuzdyk == pit => Cell::Tuzdyk,
            _ => Cell::Stones(self.stones(side, pit)),
        };
        self.variant.pits().map(cell).collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |cell| match cell {
            Cell::Stones(stones) => stones.to_string(),
            Cell::Tuzdyk => "X".to_owned(),
        };
        let [white, black] = [Side::White, Side::Black]
            .map(|side| self.cells(side).into_iter().map(word).collect::<Vec<_>>().join(","));
        let [white_kazan, black_kazan] = self.both_kazans();
        let turn = if self.turn == Side::White { 'w' } else { 'b' };
        write!(f, "{white}/{black} {white_kazan} {black_kazan} {turn}")
    }
}

fn fen_row(cells: &[Cell]) -> String {
    let runs = cells.chunk_by(|&a, &b| a == Cell::Stones(0) && b == a);
    let word = |run: &[Cell]| match run[0] {
        Cell::Stones(0) => run.len().to_string(),
        Cell::Stones(1) => "S".to_owned(),
        Cell::Stones(stones) => format!("{stones}S"),
        Cell::Tuzdyk => "t".to_owned(),
    };
    runs.map(word).collect::<Vec<_>>().join(",")
}

impl Setup {
    fn plain(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let [board, white_kazan, black_kazan, turn] = *text.split_whitespace().collect::<Vec<_>>()
        else {
            return None;
        };
        let cell = |word: &str| match word {
            "x" | "х" => Some(Cell::Tuzdyk),
            _ => word.parse().ok().map(Cell::Stones),
        };
        let row = |text: &str| text.split(',').map(cell).collect::<Option<Vec<_>>>();
        let (white, black) = board.split_once('/')?;
        Some(Self {
            rows: [row(white)?, row(black)?],
            kazans: [white_kazan.parse().ok()?, black_kazan.parse().ok()?],
            turn: side_called(turn, ["w", "b"])?,
        })
    }

    fn fen(text: &str) -> Option<(Self, u16)> {
        let text = text.to_lowercase();
        let mut fields = text.split_whitespace();
        let (black, white) = fields.next()?.split_once('/')?;
        let mut rows = [fen_cells(white)?, fen_cells(black)?];
        rows[1].reverse();
        let kazans = [fields.next()?.parse().ok()?, fields.next()?.parse().ok()?];
        let turn = side_called(fields.next()?, ["s", "n"])?;
        let number = fields.next().map_or(Some(1), |number| number.parse().ok())?;
        (number <= LATEST_MOVE).then_some((Self { rows, kazans, turn }, number.max(1)))
    }

    fn position(&self, variant: Variant) -> Result<Position, Message> {
        let width = variant.width();
        if let Some(row) = self.rows.iter().find(|row| row.len() != usize::from(width)) {
            return Err(msg!("position-row-width", found = row.len(), width = width));
        }
        let on_board = self.rows.iter().flatten().map(|cell| cell.stones());
        let total: u32 = on_board.chain(self.kazans).map(u32::from).sum();
        if total != u32::from(variant.stones()) {
            return Err(msg!("position-stone-total", found = total, total = variant.stones()));
        }
        let mut position = Position {
            rows: self.rows.each_ref().map(|cells| {
                let pits = variant.pits().zip(cells);
                pits.fold(Row::EMPTY, |row, (pit, cell)| row.plus(Row::single(pit, cell.stones())))
            }),
            kazans: self.kazans,
            tuzdyks: self.tuzdyks(variant).ok_or_else(|| msg!("position-tuzdyks"))?,
            turn: self.turn,
            variant,
        };
        if self.turn == Side::Black {
            position.rows.reverse();
            position.kazans.reverse();
            position.tuzdyks.reverse();
        }
        Ok(position)
    }

    /// White's tuzdyk and Black's, if the rules allow them.
    fn tuzdyks(&self, variant: Variant) -> Option<[Lane; 2]> {
        let in_row = |cells: &[Cell]| {
            let pits = variant.pits().zip(cells).filter(|(_, cell)| **cell == Cell::Tuzdyk);
            match pits.map(|(pit, _)| pit).collect::<Vec<Pit>>()[..] {
                [] => Some(Lane::NONE),
                [pit] if Position::start(variant).tuzdyk_bar(pit).is_none() => Some(Lane::of(pit)),
                _ => None,
            }
        };
        let (whites, blacks) = (in_row(&self.rows[1])?, in_row(&self.rows[0])?);
        (whites != blacks || whites == Lane::NONE).then_some([whites, blacks])
    }
}

impl Cell {
    fn stones(self) -> u8 {
        match self {
            Self::Stones(stones) => stones,
            Self::Tuzdyk => 0,
        }
    }
}

fn side_called(word: &str, [white, black]: [&str; 2]) -> Option<Side> {
    (word == white).then_some(Side::White).or((word == black).then_some(Side::Black))
}

fn fen_cells(row: &str) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    for word in row.split(',') {
        match (word, word.strip_suffix('s')) {
            ("t", _) => cells.push(Cell::Tuzdyk),
            ("s", _) => cells.push(Cell::Stones(1)),
            (_, Some(stones)) => cells.push(Cell::Stones(stones.parse().ok()?)),
            (empty, None) => {
                let empty = Pit::new(empty.parse().ok()?)?.number();
                cells.extend((0..empty).map(|_| Cell::Stones(0)));
            }
        }
    }
    Some(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Position> {
        Position::parse(text, Variant::Toguz)
    }

    #[test]
    fn both_forms_describe_the_same_board() {
        let plain = "0,0,1,2,2,X,2,1,1/X,0,2,1,1,1,1,0,37 64 46 b";
        let fen = "37S,1,S,S,S,S,2S,1,t/2,S,2S,2S,t,2S,S,S 64 46 N 31";
        let position = parse(plain).unwrap();
        assert_eq!((position.to_string(), position.fen(31)), (plain.into(), fen.into()));
        assert_eq!(Position::from_fen(fen, Variant::Toguz), Ok((position, 31)));
        assert_eq!(position.tuzdyk(Side::White), Pit::new(1));
    }

    #[test]
    fn impossible_positions_are_refused_with_the_cause() {
        let cause = |text| parse(text).unwrap_err().to_string();
        assert_eq!(cause("9,9/9,9 0 0 w"), "a row of this position has 2 pits, not 9");
        assert_eq!(
            cause("9,9,9,9,9,9,9,9,255/9,9,9,9,9,9,9,9,9 0 0 w"),
            "this position has 408 stones, not 162"
        );
        assert!(cause("X,9,9,9,9,9,9,9,9/X,9,9,9,9,9,9,9,9 9 9 w").contains("tuzdyks"));
        assert!(cause("9,9,9,9,9,9,9,9,X/9,9,9,9,9,9,9,9,9 0 9 w").contains("tuzdyks"));
        assert_eq!(cause("nine"), "this position cannot be read");
    }
}
