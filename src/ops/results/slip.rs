//! A result as it is typed from a slip.

use crate::error::{Error, Result, View};
use crate::formats::game_records::parse_result;
use crate::game::Side;
use crate::text::msg;
use crate::tournament::{Board, BoardNumber, GameResult, Round, StartNumber, Tournament};

/// Which game a result is for, and what it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slip {
    game: Game,
    score: Score,
    /// It may replace a recorded result.
    pub corrects: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Game {
    AtBoard(BoardNumber),
    OfPlayer(StartNumber),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Score {
    /// Both sides' scores, White's first, or no result.
    Whole(Option<GameResult>),
    /// The score of the player named, written as if they had White. A board names its White.
    Own(GameResult),
}

impl Slip {
    /// A board's result. `None` clears it.
    pub fn at(board: BoardNumber, result: Option<GameResult>, corrects: bool) -> Self {
        Self { game: Game::AtBoard(board), score: Score::Whole(result), corrects }
    }

    /// Reads a line such as `4 1-0`, or from the number pad `4+` for a board and `*17+` for a player.
    pub fn parse(line: &str) -> Option<Self> {
        let (corrects, line) = without(line.trim().strip_suffix(['!', '*']), line.trim());
        let (by_player, line) = without(line.strip_prefix(['*', '#']), line);
        let line = line.trim();
        if parse_result(line).is_some() {
            // "1:0" is a result that lacks its board, not a loss on board 1.
            return None;
        }
        let (number, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
        let number = number.parse().ok()?;
        let game = if by_player {
            Game::OfPlayer(StartNumber(number))
        } else {
            Game::AtBoard(BoardNumber(number))
        };
        let score = match rest.trim_matches([' ', '\t', ';', ',', '.', ':', '"']) {
            "+" | "1" => Score::Own(GameResult::WhiteWins),
            "-" | "0" => Score::Own(GameResult::BlackWins),
            "/" | "5" | "0.5" | "0,5" => Score::Own(GameResult::Draw),
            "++" => Score::Own(GameResult::WhiteWinsByForfeit),
            "--" => Score::Own(GameResult::BlackWinsByForfeit),
            "//" => Score::Own(GameResult::DoubleForfeit),
            written => Score::Whole(Some(parse_result(written)??)),
        };
        Some(Self { game, score, corrects })
    }

    /// The board and its result, in one round of a tournament.
    pub fn resolve(
        self,
        tournament: &Tournament,
        round: Round,
    ) -> Result<(Board, Option<GameResult>)> {
        let (board, side) = match self.game {
            Game::AtBoard(number) => (tournament.find_board(round, number)?, Some(Side::White)),
            Game::OfPlayer(number) => {
                let player = tournament.entries.iter().find(|entry| entry.number == number);
                let player = player.ok_or_else(|| {
                    let (query, name) = (number.to_string(), &tournament.name);
                    Error::not_found(msg!("player-unknown", query = query, tournament = name))
                        .hint(View::Players)
                })?;
                let board =
                    tournament.find_round(Some(round))?.1.board_of(player.id).ok_or_else(|| {
                        Error::not_found(msg!(
                            "result-no-game",
                            name = player.name(),
                            round = round
                        ))
                        .hint(View::Pairings(Some(round)))
                    })?;
                (board, board.side_of(player.id))
            }
        };
        let result = match self.score {
            Score::Whole(result) => result,
            Score::Own(result) if side == Some(Side::White) => Some(result),
            Score::Own(result) => Some(result.mirrored()),
        };
        Ok((*board, result))
    }

    /// Whether its game lacks a result, if the tournament has that game. Without a round, it may
    /// be in any that is in play.
    pub fn is_open_in(self, tournament: &Tournament, round: Option<Round>) -> Option<bool> {
        let rounds = tournament.paired_rounds().filter(|&(of, paired)| match round {
            Some(round) => of == round,
            None => {
                Some(of) == tournament.latest_round() || paired.missing_results().next().is_some()
            }
        });
        let boards = rounds.filter_map(|(of, _)| self.resolve(tournament, of).ok());
        boards.map(|(board, _)| board.result.is_none()).max()
    }
}

/// The round asked for, or else the latest. While an earlier one is in play too, as in a round robin
/// that is played in any order, a guess could put a result on the wrong game.
pub fn open_round(tournament: &Tournament, asked: Option<Round>) -> Result<Round> {
    let (round, _) = tournament.find_round(asked)?;
    let earlier = || {
        let mut before = tournament.paired_rounds().take(round.index());
        before.find(|(_, paired)| paired.missing_results().next().is_some())
    };
    match asked.is_none().then(earlier).flatten() {
        Some((earlier, _)) => {
            Err(Error::ambiguous(msg!("result-which-round", earlier = earlier, latest = round))
                .at("round")
                .hint(msg!("result-which-round-hint", round = earlier)))
        }
        None => Ok(round),
    }
}

fn without<'a>(stripped: Option<&'a str>, whole: &'a str) -> (bool, &'a str) {
    (stripped.is_some(), stripped.unwrap_or(whole))
}

#[cfg(test)]
mod tests {
    use super::*;
    use GameResult::*;

    #[test]
    fn every_spelling_of_a_result_is_read() {
        let spellings = [
            (WhiteWins, &["1-0", "1:0", "1 – 0"][..]),
            (BlackWins, &["0-1", "0—1"]),
            (Draw, &["1/2-1/2", "½-½", "0.5-0.5", "0,5 - 0,5", "=", "1/2"]),
            (WhiteWinsByForfeit, &["1-0f", "1:0 F"]),
            (BlackWinsByForfeit, &["0-1f"]),
            (DoubleForfeit, &["0-0f", "0–0F"]),
            (WhiteDraws, &["1/2-0", "½:0", "0,5 - 0"]),
            (BlackDraws, &["0-1/2", "0–0.5"]),
            (BothLose, &["0-0", "0:0"]),
        ];
        for (result, texts) in spellings {
            for text in texts {
                assert_eq!(parse_result(text), Some(Some(result)), "{text}");
            }
        }
        assert_eq!(parse_result("*"), Some(None));
        for wrong in ["", "1-1/2", "1/2-0f", "1-1", "2-0", "1/2-1/2f", "00f", "f"] {
            assert_eq!(parse_result(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn a_slip_needs_only_the_number_pad() {
        let slip = |game, score, corrects| Some(Slip { game, score, corrects });
        let (board, player) = (Game::AtBoard(BoardNumber(12)), Game::OfPlayer(StartNumber(7)));
        assert_eq!(Slip::parse("12+"), slip(board, Score::Own(WhiteWins), false));
        assert_eq!(Slip::parse("12,5"), slip(board, Score::Own(Draw), false));
        assert_eq!(Slip::parse("*7--"), slip(player, Score::Own(BlackWinsByForfeit), false));
        assert_eq!(Slip::parse("12-*"), slip(board, Score::Own(BlackWins), true));
        assert_eq!(Slip::parse("12;0-1"), slip(board, Score::Whole(Some(BlackWins)), false));
    }

    #[test]
    fn a_line_that_lacks_its_board_is_not_guessed_at() {
        for wrong in ["1-0", "0-1", "1/2", "1/2-1/2", "12", "+", "12 *", "1:0", "0.5-0.5"] {
            assert_eq!(Slip::parse(wrong), None, "{wrong}");
        }
    }
}
