//! A small seeded player, good enough to make games that look like games.

use fastrand::Rng;

use crate::game::{Game, Pit, Position, Side, Variant};
use crate::record::DeclaredResult;
use crate::tournament::Rating;

/// A game that is not over by now is agreed drawn.
const LONGEST_GAME: usize = 240;
/// A tuzdyk is worth about this many stones over the rest of a game.
const TUZDYK_WORTH: i32 = 12;

/// One game between players of these ratings.
pub fn play(
    white: Option<Rating>,
    black: Option<Rating>,
    luck: &mut Rng,
) -> (Game, DeclaredResult) {
    let mut game = Game::new(Variant::Toguz);
    while game.moves().len() < LONGEST_GAME {
        let rating = if game.position().turn() == Side::White { white } else { black };
        let Some(pit) = choose(game.position(), rating, luck) else { break };
        game.play(pit).expect("only legal pits are chosen");
    }
    let result = match game.position().outcome().and_then(|outcome| outcome.winner()) {
        Some(Side::White) => DeclaredResult::WhiteWins,
        Some(Side::Black) => DeclaredResult::BlackWins,
        None => DeclaredResult::Draw,
    };
    (game, result)
}

/// The move that leaves the best position after the best reply. A weaker player misjudges by more.
fn choose(position: &Position, rating: Option<Rating>, luck: &mut Rng) -> Option<Pit> {
    let misjudgement =
        2 + i32::from(2500_u16.saturating_sub(rating.map_or(1400, |rating| rating.0))) / 50;
    let me = position.turn();
    let judged = successors(*position).map(|(pit, after)| {
        let worst = successors(after).map(|(_, reply)| lead(&reply, me)).min();
        (pit, worst.unwrap_or_else(|| lead(&after, me)) + luck.i32(0..=misjudgement))
    });
    judged.max_by_key(|&(_, value)| value).map(|(pit, _)| pit)
}

fn successors(position: Position) -> impl Iterator<Item = (Pit, Position)> {
    position.legal_pits().filter_map(move |pit| {
        let mut after = position;
        after.play(pit).ok().map(|_| (pit, after))
    })
}

fn lead(position: &Position, side: Side) -> i32 {
    let worth = |side| {
        i32::from(position.kazan(side)) + TUZDYK_WORTH * i32::from(position.tuzdyk(side).is_some())
    };
    worth(side) - worth(!side)
}
