//! The rows of all players, or of all teams, as one table, in which the two cells of a game must agree.

use std::collections::{BTreeMap, BTreeSet};

use super::cell::{self, Cell, Mark};
use super::fault::{Fault, FaultKind, Placed};
use super::row::Row;
use super::rulings::BookedBye;
use crate::game::Side;
use crate::text::msg;
use crate::tournament::{Board, BoardNumber, ByeKind, EntryId, GameResult, PairedRound, Round};

#[derive(Debug)]
pub struct Grid {
    /// In the order in which the players rank for pairing.
    pub rows: Vec<Row>,
    /// The index of each pairing number's row, from number 1.
    row_of: Vec<usize>,
    /// The last round in which any cell has an opponent or the pairing-allocated bye.
    pub paired: usize,
}

impl Grid {
    pub fn new(rows: Vec<Row>) -> Result<Self, Fault> {
        if rows.is_empty() {
            return Err(FaultKind::Invalid.because(msg!("trf-no-players")));
        }
        let mut row_of: Vec<usize> = (0..rows.len()).collect();
        row_of.sort_by_key(|&row| rows[row].number.value);
        check_numbers(row_of.iter().map(|&row| rows[row].number))?;
        let last_paired = |row: &Row| row.cells.iter().rposition(|cell| cell.was_paired());
        let paired = rows.iter().filter_map(last_paired).max().map_or(0, |round| round + 1);
        Ok(Self { rows, row_of, paired })
    }

    /// Refuses a cell past the last round, unless it only says that the player is away.
    pub fn check_within(&self, last: Round) -> Result<(), Fault> {
        for row in &self.rows {
            let says_more = |&round: &usize| {
                !matches!(row.cells[round], Cell::Blank | Cell::Bye(ByeKind::Zero))
            };
            if let Some(round) = (last.0.into()..row.cells.len()).find(says_more) {
                return Err(row.place(round, 0).invalid(msg!(
                    "trf-past-last-round",
                    round = round + 1,
                    last = last
                )));
            }
        }
        Ok(())
    }

    /// Writes a bye into its cell. In a paired round, the cell has the last word.
    pub fn book(&mut self, BookedBye { round, player, kind }: BookedBye) -> Result<(), Fault> {
        let row = &mut self.rows[self.row_of[usize::from(player.value) - 1]];
        match row.cell(round.index()) {
            Cell::Blank => row.set(round.index(), Cell::Bye(kind)),
            Cell::Bye(other) if other != kind && round.index() >= self.paired => {
                return Err(player.place.invalid(msg!(
                    "trf-two-byes",
                    number = player.value,
                    round = round
                )));
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives the first of two teams this side in their match.
    pub fn colour(&mut self, round: usize, [first, second]: [u16; 2], side: Side) {
        for (team, opponent, side) in [(first, second, side), (second, first, !side)] {
            let cell = Cell::Paired { opponent, side: Some(side), mark: Mark::Awaited };
            self.rows[self.row_of[usize::from(team) - 1]].set(round, cell);
        }
    }

    /// The row of a pairing number, if a line has it.
    pub fn row(&self, number: u16) -> Option<&Row> {
        self.row_of.get(usize::from(number).wrapping_sub(1)).map(|&row| &self.rows[row])
    }

    /// The boards of the round with this index. A file has no board order, so they follow the rows.
    pub fn boards(
        &self,
        round: usize,
        colourless: &mut BTreeSet<(Round, EntryId)>,
    ) -> Result<PairedRound, Fault> {
        let mut boards = Vec::with_capacity(self.rows.len() / 2);
        for row in &self.rows {
            let Cell::Paired { opponent, side, mark } = row.cell(round) else {
                continue;
            };
            let (other, other_side, other_mark) = self.answer(row, round, opponent)?;
            if opponent < row.number.value {
                continue;
            }
            let other_line = other.number.place.line;
            if side.is_some() && side == other_side {
                let problem = msg!(
                    "trf-same-colour",
                    round = round + 1,
                    opponent = opponent,
                    other = other_line
                );
                return Err(row.place(round, cell::COLOUR).invalid(problem));
            }
            let number = BoardNumber(boards.len() as u16 + 1);
            let mut board = settle(Board::new(number, row.id, other.id), mark, other_mark)
                .ok_or_else(|| {
                    let (own, theirs) = (mark.code(), other_mark.code());
                    let problem = msg!(
                        "trf-results-clash",
                        round = round + 1,
                        own = own,
                        theirs = theirs,
                        other = other_line
                    );
                    row.place(round, cell::RESULT).invalid(problem)
                })?;
            match side.or(other_side.map(|side| !side)) {
                Some(Side::White) => {}
                Some(Side::Black) => {
                    (board.white, board.black) = (board.black, board.white);
                    board.result = board.result.map(GameResult::mirrored);
                }
                None => _ = colourless.insert((Round::from_index(round), board.white)),
            }
            boards.push(board);
        }
        Ok(PairedRound::of(boards))
    }

    /// The opponent's row, colour and result, if their cell names this player in turn.
    pub fn answer(
        &self,
        row: &Row,
        round: usize,
        opponent: u16,
    ) -> Result<(&Row, Option<Side>, Mark), Fault> {
        let (number, place) = (row.number.value, row.place(round, 0));
        if opponent == number {
            return Err(place.invalid(msg!("trf-plays-self", number = number, round = round + 1)));
        }
        let other = self
            .row(opponent)
            .ok_or_else(|| place.invalid(msg!("trf-player-unknown", number = opponent)))?;
        match other.cell(round) {
            Cell::Paired { opponent, side, mark } if opponent == number => Ok((other, side, mark)),
            _ => Err(place.invalid(msg!(
                "trf-not-mutual",
                number = number,
                opponent = opponent,
                round = round + 1,
                other = other.number.place.line,
            ))),
        }
    }

    /// How often the two have met who have met most often.
    pub fn most_meetings(&self) -> usize {
        let most = |row: &Row| {
            let mut opponents: Vec<u16> = row.cells.iter().filter_map(|it| it.opponent()).collect();
            opponents.sort_unstable();
            opponents.chunk_by(u16::eq).map(<[u16]>::len).max()
        };
        self.rows.iter().filter_map(most).max().unwrap_or(0)
    }

    /// Every bye of the first `rounds` rounds. A blank cell of a paired round is a zero-point bye.
    pub fn byes(&self, rounds: usize) -> BTreeMap<(Round, EntryId), ByeKind> {
        let mut byes = Vec::new();
        for row in &self.rows {
            byes.extend((0..rounds.min(row.cells.len().max(self.paired))).filter_map(|round| {
                let kind = match row.cell(round) {
                    Cell::Bye(kind) => kind,
                    Cell::Blank if round < self.paired => ByeKind::Zero,
                    _ => return None,
                };
                Some(((Round::from_index(round), row.id), kind))
            }));
        }
        byes.into_iter().collect()
    }

    /// The initial colour that the first round shows: among those who were paired, the first has it,
    /// the second the other colour, and so on.
    pub fn first_colour(&self) -> Option<Side> {
        let round = (0..self.paired)
            .find(|&round| self.rows.iter().any(|row| row.cell(round).was_paired()))?;
        let paired = self.rows.iter().enumerate().filter(|(_, row)| row.cell(round).was_paired());
        paired.enumerate().find_map(|(position, (index, row))| match row.cell(round) {
            Cell::Paired { opponent, side: Some(side), .. }
                if self.row_of[usize::from(opponent) - 1] > index =>
            {
                Some(if position % 2 == 0 { side } else { !side })
            }
            _ => None,
        })
    }
}

/// The sorted pairing numbers must be 1, 2, 3 and so on.
pub fn check_numbers(sorted: impl Iterator<Item = Placed<u16>> + Clone) -> Result<(), Fault> {
    let mut neighbours = sorted.clone().zip(sorted.clone().skip(1));
    if let Some((first, again)) = neighbours.find(|(first, next)| first.value == next.value) {
        return Err(again.place.invalid(msg!(
            "trf-number-repeated",
            number = again.value,
            other = first.place.line
        )));
    }
    match (1..).zip(sorted).find(|(expected, number)| number.value != *expected) {
        Some((missing, next)) => Err(next.place.invalid(msg!(
            "trf-number-skipped",
            number = next.value,
            missing = missing
        ))),
        None => Ok(()),
    }
}

/// The board with the result that White's and Black's marks give, if they fit together.
fn settle(mut board: Board, white: Mark, black: Mark) -> Option<Board> {
    board.result = match (white, black) {
        (Mark::Played { score, rated }, Mark::Played { score: other, rated: also_rated }) => {
            board.rated = rated && also_rated;
            Some(GameResult::of_scores([score, other])?)
        }
        (Mark::Forfeit { won: true }, Mark::Forfeit { won: false }) => {
            Some(GameResult::WhiteWinsByForfeit)
        }
        (Mark::Forfeit { won: false }, Mark::Forfeit { won: true }) => {
            Some(GameResult::BlackWinsByForfeit)
        }
        (Mark::Forfeit { won: false }, Mark::Forfeit { won: false }) => {
            Some(GameResult::DoubleForfeit)
        }
        (Mark::Awaited, Mark::Awaited) | (Mark::Unknown, Mark::Unknown) => None,
        _ => return None,
    };
    board.postponed = white == Mark::Unknown;
    Some(board)
}
