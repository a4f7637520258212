//! One match of a knockout: its two players, its games, and who goes on.

use std::cmp::Ordering;

use crate::tournament::{
    Board, Cards, Competitor, Decision, DecisionMethod, GameResult, Outcome, Points, Round, Score,
    Tournament,
};

/// One side of a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Berth {
    /// An index into the tournament's entries.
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
    Decision(DecisionMethod),
    /// A result was corrected after the next stage was paired, and that pairing stands.
    AlreadyPaired,
}

/// Two berths of the bracket.
#[derive(Debug, Clone, PartialEq)]
pub struct Duel {
    /// The upper berth of the bracket, then the lower.
    pub berths: [Berth; 2],
    /// Each berth's points in this match.
    pub scores: [Points; 2],
    /// The games paired so far.
    pub games: Vec<(Round, Board)>,
    pub verdict: Verdict,
    /// What the arbiter noted of its play-off.
    pub note: Option<String>,
}

impl Duel {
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

/// Reads the matches of one stage from the rounds that count.
pub(super) struct Referee<'t> {
    pub tournament: &'t Tournament,
    pub cards: &'t Cards,
    /// Each player's board in each round of the stage that counts.
    pub boards: Vec<(Round, Vec<Option<&'t Board>>)>,
    pub last_round: Round,
}

impl Referee<'_> {
    pub fn judge(&self, berths: [Berth; 2]) -> Duel {
        let unplayed = |verdict| Duel {
            berths,
            scores: Default::default(),
            games: Vec::new(),
            verdict,
            note: None,
        };
        match berths {
            [Berth::Player(a), Berth::Player(b)] => self.judge_games([a, b]),
            [Berth::Awaited, _] | [_, Berth::Awaited] => unplayed(Verdict::Open),
            [Berth::Player(winner), _] | [_, Berth::Player(winner)] => {
                unplayed(Verdict::Won { winner, by: Win::Bye })
            }
            [Berth::Empty, Berth::Empty] => unplayed(Verdict::Void),
        }
    }

    /// The board at which two players meet in the stage's first round.
    pub fn opening_board(&self, a: Competitor, b: Competitor) -> Option<&Board> {
        let (_, boards) = self.boards.first()?;
        boards[a].filter(|&board| boards[b] == Some(board))
    }

    fn judge_games(&self, players @ [a, b]: [Competitor; 2]) -> Duel {
        let shared = |(round, boards): &(Round, Vec<Option<&Board>>)| {
            boards[a].filter(|&board| boards[b] == Some(board)).map(|board| (*round, *board))
        };
        let games: Vec<(Round, Board)> = self.boards.iter().filter_map(shared).collect();
        let outcomes =
            |player| games.iter().map(move |(round, _)| self.cards.of(player)[round.index()]);
        let points = self.tournament.settings.points;
        let scores = players.map(|player| outcomes(player).map(|outcome| points.of(outcome)).sum());
        let halves = players.map(|player| outcomes(player).map(half_games).sum());
        let verdict = self.verdict(players, halves, &games);
        let note = match verdict {
            Verdict::Won { by: Win::Decision(_), .. } => {
                self.decision(players).and_then(|decision| decision.note.clone())
            }
            _ => None,
        };
        Duel { berths: players.map(Berth::Player), scores, games, verdict, note }
    }

    fn verdict(
        &self,
        players: [Competitor; 2],
        halves: [usize; 2],
        games: &[(Round, Board)],
    ) -> Verdict {
        let unpaired = usize::from(self.tournament.settings.pairing.match_games)
            .saturating_sub(self.boards.len());
        let to_come = unpaired + games.iter().filter(|(_, board)| board.result.is_none()).count();
        let nobody_came =
            || games.iter().all(|(_, board)| board.result == Some(GameResult::DoubleForfeit));
        match halves[0].cmp(&halves[1]) {
            _ if to_come > 0 && halves[0].abs_diff(halves[1]) <= 2 * to_come => Verdict::Open,
            Ordering::Greater => Verdict::Won { winner: players[0], by: Win::Score },
            Ordering::Less => Verdict::Won { winner: players[1], by: Win::Score },
            Ordering::Equal => match self.decision(players) {
                Some(decision) => {
                    let place = |&player: &Competitor| {
                        decision
                            .order
                            .iter()
                            .position(|&id| id == self.tournament.entries[player].id)
                    };
                    let winner = std::cmp::min_by_key(players[0], players[1], place);
                    Verdict::Won { winner, by: Win::Decision(decision.method) }
                }
                None if nobody_came() => Verdict::Void,
                None => Verdict::Level,
            },
        }
    }

    fn decision(&self, players: [Competitor; 2]) -> Option<&Decision> {
        let ids = players.map(|player| self.tournament.entries[player].id);
        self.tournament.decisions.iter().rfind(|decision| {
            decision.round == self.last_round && ids.iter().all(|id| decision.order.contains(id))
        })
    }
}

/// What a game counts for in its match, whatever the points: two halves for a win, one for a draw.
fn half_games(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Game { score: Score::Win, .. } | Outcome::Forfeit { won: true, .. } => 2,
        Outcome::Game { score: Score::Draw, .. } => 1,
        _ => 0,
    }
}
