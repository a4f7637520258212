//! One match of a knockout: its two players, its games, and who goes on.

use crate::tournament::{Board, Competitor, DecisionMethod, Points, Round};

/// One side of a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Berth {
    /// A player, or a team.
    Player(Competitor),
    /// An earlier match is still to be decided.
    Awaited,
    /// Nobody will come, so the other side has a bye.
    Empty,
}

impl Berth {
    pub fn player(self) -> Option<Competitor> {
        match self {
            Self::Player(player) => Some(player),
            Self::Awaited | Self::Empty => None,
        }
    }
}

/// Where a match stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// A player or a result is still awaited.
    Open,
    /// Every game is over, and a play-off must decide.
    Level,
    Won {
        winner: Competitor,
        by: Win,
    },
    /// Nobody goes on: both berths are empty, or both players forfeited every game.
    Void,
}

/// How a match was won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Win {
    Bye,
    Score,
    /// Two teams drew, and the lower board count won.
    BoardCount,
    /// Their board counts were level too, and the highest board that differed decided.
    TopBoards,
    Decision(DecisionMethod),
    /// A result was corrected after the next stage was paired, and that pairing stands.
    AlreadyPaired,
}

/// Two berths of the bracket.
#[derive(Debug, Clone, PartialEq)]
pub struct Duel {
    /// The upper berth of the bracket, then the lower.
    pub berths: [Berth; 2],
    /// Each berth's points in this match. A team's are game points.
    pub scores: [Points; 2],
    /// The games paired so far.
    pub games: Vec<(Round, Board)>,
    pub verdict: Verdict,
    /// What the arbiter noted of its play-off.
    pub note: Option<String>,
}

impl Duel {
    pub(super) fn unplayed(berths: [Berth; 2], verdict: Verdict) -> Self {
        Self { berths, scores: Default::default(), games: Vec::new(), verdict, note: None }
    }

    /// Both players, if both berths have one.
    pub fn players(&self) -> Option<[Competitor; 2]> {
        Some([self.berths[0].player()?, self.berths[1].player()?])
    }

    pub fn winner(&self) -> Option<Competitor> {
        self.sends_on().player()
    }

    pub fn has(&self, player: Competitor) -> bool {
        self.berths.contains(&Berth::Player(player))
    }

    /// What this match puts in its berth of the next stage.
    pub(super) fn sends_on(&self) -> Berth {
        match self.verdict {
            Verdict::Won { winner, .. } => Berth::Player(winner),
            Verdict::Open | Verdict::Level => Berth::Awaited,
            Verdict::Void => Berth::Empty,
        }
    }

    /// What a semi-final puts in the match for third place.
    pub(super) fn sends_down(&self) -> Berth {
        match self.sends_on() {
            winner if winner == self.berths[0] && winner.player().is_some() => self.berths[1],
            Berth::Player(_) => self.berths[0],
            undecided => undecided,
        }
    }
}
