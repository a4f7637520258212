//! The board at one moment, and how a move changes it.

use std::hint::select_unpredictable;

use super::row::{Lane, PitSet, Row};
use super::sowing::Sowing;
use super::{Ending, IllegalMove, Move, Outcome, Pit, Side, Variant};

/// The stones, the tuzdyks and the side to move.
///
/// A move leaves the board as it fell. The sweep that follows atsyrau shows in
/// [`outcome`](Self::outcome) and [`swept`](Self::swept).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // Each pair has the side to move first, so that one piece of code serves both sides.
    pub(super) rows: [Row; 2],
    pub(super) kazans: [u8; 2],
    /// The tuzdyk that a player owns, which lies in the other player's row.
    pub(super) tuzdyks: [Lane; 2],
    pub(super) turn: Side,
    pub(super) variant: Variant,
}

/// Why three stones in an opposite pit make no tuzdyk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TuzdykBar {
    NotInThisVariant,
    AlreadyOwnsOne,
    NinthPit,
    SameNumberAsOpponents,
}

impl Position {
    /// The position in which a game begins.
    pub fn start(variant: Variant) -> Self {
        let fill = |row: Row, pit| row.plus(Row::single(pit, variant.width()));
        let row = variant.pits().fold(Row::EMPTY, fill);
        let (kazans, tuzdyks) = ([0; 2], [Lane::NONE; 2]);
        Self { rows: [row; 2], kazans, tuzdyks, turn: Side::White, variant }
    }

    /// The form of the game.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The stones in one of this side's pits.
    pub fn stones(&self, side: Side, pit: Pit) -> u8 {
        self.rows[self.slot(side)].stones(Lane::of(pit))
    }

    /// The stones in all of this side's pits.
    pub fn stones_in_row(&self, side: Side) -> u8 {
        self.rows[self.slot(side)].total()
    }

    /// The stones that this side has won.
    pub fn kazan(&self, side: Side) -> u8 {
        self.kazans[self.slot(side)]
    }

    /// The tuzdyk that this side owns. It is a pit of the other side's row.
    pub fn tuzdyk(&self, owner: Side) -> Option<Pit> {
        self.tuzdyks[self.slot(owner)].pit()
    }

    /// The pits that the side to move may sow. A finished game has none.
    #[inline]
    pub fn legal_pits(&self) -> impl Iterator<Item = Pit> + Clone + use<> {
        self.legal_set()
    }

    #[inline]
    pub(super) fn legal_set(&self) -> PitSet {
        if self.has_majority() { PitSet::EMPTY } else { self.rows[0].occupied() }
    }

    /// Sows a pit of the side to move, and says what happened.
    #[inline]
    pub fn play(&mut self, pit: Pit) -> Result<Move, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let played;
        (*self, played) = self.try_sow(pit).ok_or(IllegalMove::EmptyPit)?;
        Ok(played)
    }

    /// Whether the game has ended on the board.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.has_majority() | self.is_atsyrau()
    }

    /// How the game ended on the board, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let ending = if self.is_atsyrau() { Ending::Atsyrau } else { Ending::Majority };
        self.is_over().then(|| Outcome { ending, kazans: self.swept().both_kazans() })
    }

    /// This position, but after atsyrau with the stones left on the board in their kazan.
    pub fn swept(mut self) -> Self {
        if self.is_atsyrau() {
            self.kazans[1] += self.rows[1].total();
            self.rows[1] = Row::EMPTY;
        }
        self
    }

    /// White's kazan and Black's.
    pub(crate) fn both_kazans(&self) -> [u8; 2] {
        [self.kazan(Side::White), self.kazan(Side::Black)]
    }

    /// Sows a pit that holds stones, even after a majority, as players who miss the end do.
    #[inline(always)]
    pub(crate) fn try_sow(&self, pit: Pit) -> Option<(Self, Move)> {
        if self.can_sow(pit) { Some(self.sow(pit)) } else { None }
    }

    #[inline]
    pub(super) fn can_sow(&self, pit: Pit) -> bool {
        self.rows[0].stones(Lane::of(pit)) > 0
    }

    /// Always inlined, so that each caller pays only for the parts of the answer that it reads.
    #[inline(always)]
    pub(super) fn sow(&self, pit: Pit) -> (Self, Move) {
        let stones = self.rows[0].stones(Lane::of(pit));
        let sowing = Sowing::of(self.variant, pit, stones);
        let [own_tuzdyk, opposite_tuzdyk] = self.tuzdyks;
        let own = self.rows[0].emptied(Lane::of(pit)).plus(sowing.own).emptied(opposite_tuzdyk);
        let opposite = self.rows[1].plus(sowing.opposite).emptied(own_tuzdyk);

        let met = opposite.stones(sowing.target);
        let makes_tuzdyk = (met == 3) & self.open_to_tuzdyk().has(sowing.target);
        let takes = met.is_multiple_of(2) | makes_tuzdyk;
        let captured = select_unpredictable(takes, met, 0);
        let kazan = self.kazans[0] + sowing.opposite.stones(own_tuzdyk) + captured;

        let next = Self {
            rows: [opposite.emptied(select_unpredictable(takes, sowing.target, Lane::NONE)), own],
            kazans: [self.kazans[1] + sowing.own.stones(opposite_tuzdyk), kazan],
            tuzdyks: [opposite_tuzdyk, if makes_tuzdyk { sowing.target } else { own_tuzdyk }],
            turn: !self.turn,
            variant: self.variant,
        };
        let played = Move {
            side: self.turn,
            pit,
            stones,
            landing_row: if sowing.target == Lane::NONE { self.turn } else { !self.turn },
            landing: sowing.landing,
            captured,
            makes_tuzdyk,
            kazan,
        };
        (next, played)
    }

    /// The opposite pits in which three stones would make a tuzdyk for the side to move.
    #[inline]
    pub(super) fn open_to_tuzdyk(&self) -> PitSet {
        let may_make_one = (self.variant == Variant::Toguz) & (self.tuzdyks[0] == Lane::NONE);
        if may_make_one { PitSet::ALL_BUT_NINTH.without(self.tuzdyks[1]) } else { PitSet::EMPTY }
    }

    /// What keeps the side to move from making a tuzdyk of this opposite pit.
    pub(crate) fn tuzdyk_bar(&self, pit: Pit) -> Option<TuzdykBar> {
        let bar = match self.tuzdyks {
            _ if self.variant != Variant::Toguz => TuzdykBar::NotInThisVariant,
            [own, _] if own != Lane::NONE => TuzdykBar::AlreadyOwnsOne,
            [_, opposite] if opposite == Lane::of(pit) => TuzdykBar::SameNumberAsOpponents,
            _ => TuzdykBar::NinthPit,
        };
        (!self.open_to_tuzdyk().has(Lane::of(pit))).then_some(bar)
    }

    #[inline]
    pub(crate) fn has_majority(&self) -> bool {
        self.kazans[0].max(self.kazans[1]) > self.variant.half()
    }

    #[inline]
    fn is_atsyrau(&self) -> bool {
        self.rows[0] == Row::EMPTY
    }

    fn slot(&self, side: Side) -> usize {
        usize::from(side != self.turn)
    }
}
