//! Seeded properties of the operations together.

mod undo;
mod whole_tournaments;

use fastrand::Rng;
use tempfile::TempDir;

use super::players::{AddPlayer, Fact};
use super::results::{self, Slip, Submission};
use super::{Desk, Done};
use crate::error::Result;
use crate::text::Coded;
use crate::tournament::{BoardNumber, GameResult, Round};

/// A desk whose event file does not exist yet. The file goes with the folder.
fn empty_desk() -> (TempDir, Desk) {
    let folder = tempfile::tempdir().unwrap();
    let desk = Desk::draft(folder.path().join("event.toguz"));
    (folder, desk)
}

fn enter(desk: &Desk, name: String, luck: &mut Rng) -> Result<Done> {
    let rating = if luck.u8(..6) > 0 { luck.u16(1000..2400) } else { 0 };
    let facts = [(Fact::Name, name), (Fact::Rating, rating.to_string())].into_iter().collect();
    act(desk, &AddPlayer::new(desk.tournament()?.id, facts))
}

fn act(desk: &Desk, action: &impl super::Action) -> Result<Done> {
    desk.change(|change| action.apply(change)).map(|done| Done::new(done.summary))
}

/// Any result, one in seven of them a forfeit.
fn any_result(luck: &mut Rng) -> GameResult {
    let is_played = luck.u8(..7) > 0;
    let fitting: Vec<_> = GameResult::ALL
        .iter()
        .filter(|result| result.is_played() == is_played && !result.is_ruling())
        .collect();
    *luck.choice(fitting).unwrap()
}

fn record(desk: &Desk, round: Round, board: BoardNumber, result: GameResult) -> Result<()> {
    results::record(desk, &Submission::of(Slip::at(board, Some(result), true), Some(round)))
        .map(drop)
}
