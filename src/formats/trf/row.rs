//! The rounds of one player or team.

use super::cell::{self, Cell};
use super::fault::{Place, Placed};
use crate::tournament::{EntryId, Points};

/// A team's id is its pairing number after this, which no player's reaches.
const BEFORE_TEAMS: u32 = 10_000;

#[derive(Debug)]
pub struct Row {
    pub id: EntryId,
    pub number: Placed<u16>,
    /// What the file gives as the sum of the cells.
    pub points: Option<Placed<Points>>,
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn cell(&self, round: usize) -> Cell {
        self.cells.get(round).copied().unwrap_or(Cell::Blank)
    }

    pub fn set(&mut self, round: usize, cell: Cell) {
        self.cells.resize(self.cells.len().max(round + 1), Cell::Blank);
        self.cells[round] = cell;
    }

    /// A column of a player's cell in the round with this index.
    pub fn place(&self, round: usize, offset: usize) -> Place {
        Place { line: self.number.place.line, column: cell::column(round) + offset }
    }
}

pub fn player_id(number: u16) -> EntryId {
    EntryId(number.into())
}

pub fn team_id(number: u16) -> EntryId {
    EntryId(BEFORE_TEAMS + u32::from(number))
}

/// The pairing number that a player or a team has in the file.
pub fn number_of(id: EntryId) -> u32 {
    id.0 % BEFORE_TEAMS
}
