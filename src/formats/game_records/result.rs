//! A board's result as it is written, on a slip or in a tag.

use crate::record::half_points;
use crate::tournament::{GameResult, Score};

/// Reads any spelling of a result, with `f` after it for a forfeit. The inner `None` is `*`.
pub fn parse_result(text: &str) -> Option<Option<GameResult>> {
    match text.trim() {
        "*" => Some(None),
        "=" => Some(Some(GameResult::Draw)),
        text => match text.strip_suffix(['f', 'F']) {
            Some(score) => as_forfeit(played(score.trim())?).map(Some),
            None => played(text).map(Some),
        },
    }
}

/// The same scores without a game, if they can be had without one.
pub(super) fn as_forfeit(result: GameResult) -> Option<GameResult> {
    match result {
        GameResult::WhiteWins => Some(GameResult::WhiteWinsByForfeit),
        GameResult::BlackWins => Some(GameResult::BlackWinsByForfeit),
        GameResult::BothLose => Some(GameResult::DoubleForfeit),
        other => Some(other).filter(|other| !other.is_played()),
    }
}

fn played(text: &str) -> Option<GameResult> {
    let (halves, "") = half_points(text)? else { return None };
    let scores = [Score::Loss, Score::Draw, Score::Win];
    GameResult::of_scores(halves.map(|halves| scores[usize::from(halves)]))
}
