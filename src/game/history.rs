//! A game as the legal moves played so far.

use super::{IllegalMove, Move, Pit, Position, Side, Variant};

/// A starting position and the legal moves played from it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    start: Position,
    first_number: u16,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(variant: Variant) -> Self {
        Self::from_position(Position::start(variant), 1)
    }

    /// A game taken up in this position, at this move number.
    pub fn from_position(start: Position, first_number: u16) -> Self {
        Self { start, first_number, moves: Vec::new(), position: start }
    }

    /// Plays the next move.
    #[inline]
    pub fn play(&mut self, pit: Pit) -> Result<Move, IllegalMove> {
        let played = self.position.play(pit)?;
        self.moves.push(played);
        Ok(played)
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The number of the first move.
    pub fn first_number(&self) -> u16 {
        self.first_number
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves, one a ply.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The starting position, then the position after each ply.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.moves.iter().scan(self.start, |position, played| {
            *position = position.sow(played.pit).0;
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }

    /// The number of the row in which a score sheet has the ply with this index, and its side.
    pub fn place_of(&self, index: usize) -> (usize, Side) {
        let half_rows = index + self.start.turn() as usize;
        let side = if half_rows.is_multiple_of(2) { Side::White } else { Side::Black };
        (usize::from(self.first_number) + half_rows / 2, side)
    }

    /// The pits sown, one digit a ply.
    pub fn pits(&self) -> String {
        let digits = self.moves.iter().map(|played| b'0' + played.pit.number()).collect();
        String::from_utf8(digits).expect("digits are text")
    }

    /// Plays these pits for as long as each is legal and its test passes.
    ///
    /// A test is given the move and the mover's kazan before it.
    #[inline]
    pub(crate) fn play_while(
        &mut self,
        pits: impl Iterator<Item = (Pit, impl Fn(&Move, u8) -> bool)>,
    ) {
        self.moves.reserve(pits.size_hint().1.unwrap_or(0));
        // A local position stays in registers.
        let mut position = self.position;
        for (pit, test) in pits {
            if position.has_majority() || !position.can_sow(pit) {
                break;
            }
            let (next, played) = position.sow(pit);
            if !test(&played, position.kazans[0]) {
                break;
            }
            self.moves.push(played);
            position = next;
        }
        self.position = position;
    }
}

#[cfg(test)]
impl Game {
    /// An invented game of at most this many plies, the same for the same seed.
    pub(crate) fn random(seed: u64, plies: usize) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Self::new(Variant::Toguz);
        while game.moves.len() < plies
            && let Some(pit) = random.choice(game.position.legal_pits().collect::<Vec<_>>())
        {
            game.play(pit).unwrap();
        }
        game
    }
}
