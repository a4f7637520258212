//! Settings for a tournament in which teams meet in matches.

use serde::{Deserialize, Serialize};

use crate::game::Side;
use crate::text::coded_enum;
use crate::tournament::{PointSystem, Points};

/// How teams meet. The tournament's own points are those of one game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MatchRules {
    /// Boards in a match. A tournament of single players has none.
    pub boards: Option<u8>,
    /// Match points for a match won, drawn and lost.
    pub points: [Points; 3],
    /// The match points of the pairing-allocated bye, if not those of a draw.
    pub bye_match_points: Option<Points>,
    /// The game points of the pairing-allocated bye, if not a draw on every board.
    pub bye_game_points: Option<Points>,
    pub primary: TeamScore,
    /// Whether the secondary score helps to give colours.
    pub secondary_gives_colours: bool,
    pub colour_preferences: ColourPreferences,
    /// The colours of the team with White, from board 1. Boards past the end alternate.
    pub board_colours: Vec<Side>,
    /// The boards that only women play, counted from 1.
    pub women_boards: Vec<u8>,
    pub reserves: Reserves,
    /// The teams' numbers were drawn, given by hand or read from a file, and no edit moves them.
    pub numbers_kept: bool,
}

impl Default for MatchRules {
    fn default() -> Self {
        Self {
            boards: None,
            points: [Points::ONE + Points::ONE, Points::ONE, Points::ZERO],
            bye_match_points: None,
            bye_game_points: None,
            primary: TeamScore::Match,
            secondary_gives_colours: true,
            colour_preferences: ColourPreferences::TypeA,
            board_colours: Vec::new(),
            women_boards: Vec::new(),
            reserves: Reserves::MoveUp,
            numbers_kept: false,
        }
    }
}

impl MatchRules {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn board_count(&self) -> usize {
        self.boards.map_or(0, usize::from)
    }

    /// What each outcome of a round is worth in match points.
    pub fn point_system(&self) -> PointSystem {
        let [win, draw, loss] = self.points;
        let pairing_bye = self.bye_match_points.unwrap_or(draw);
        PointSystem { pairing_bye, ..PointSystem::new(win, draw, loss) }
    }

    /// The colour of the team with White on the board with this index.
    pub fn colour(&self, board: usize) -> Side {
        let alternating = if board.is_multiple_of(2) { Side::White } else { Side::Black };
        self.board_colours.get(board).copied().unwrap_or(alternating)
    }

    /// Whether only women play on the board with this index.
    pub fn is_for_women(&self, board: usize) -> bool {
        self.women_boards.iter().any(|&number| usize::from(number) == board + 1)
    }
}

coded_enum! {
    /// One of a team's two scores.
    pub enum TeamScore {
        Match = "match",
        Game = "game",
    }
}

impl TeamScore {
    pub fn other(self) -> Self {
        match self {
            Self::Match => Self::Game,
            Self::Game => Self::Match,
        }
    }
}

coded_enum! {
    /// When a team wants a colour (C.04.6, article 1.7).
    pub enum ColourPreferences {
        TypeA = "type-a",
        TypeB = "type-b",
        None = "none",
    }
}

coded_enum! {
    /// What becomes of the board of a player who is away.
    pub enum Reserves {
        /// Those below move up, and the reserve comes in last.
        MoveUp = "move-up",
        /// The reserve sits there, and the others keep their boards.
        TakeBoard = "take-board",
    }
}
