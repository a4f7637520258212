//! A game as its page draws it. The engine gives every position, so the page needs no rules.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::frame::Link;
use crate::game::{Game, Move, Pit, Position, Side};

/// In a frame: a number that there is not. In a pit, it is a tuzdyk.
const NONE: u8 = u8::MAX;
const SIDES: [Side; 2] = [Side::White, Side::Black];

#[derive(Serialize)]
pub struct Replay {
    white: Half,
    black: Half,
    /// Each move with a space before it. A list of short texts would be slow to hand to a template.
    moves: String,
    plies: usize,
    first_row: usize,
    black_begins: bool,
    /// The stones that win, and the top of the chart.
    goal: u8,
    ceiling: u8,
    /// Every position, as `replay.js` reads them.
    frames: String,
}

/// One player's side of the last position.
#[derive(Serialize)]
struct Half {
    colour: Side,
    player: Link,
    /// `None` is the other player's tuzdyk.
    pits: Vec<Option<u8>>,
    kazan: u8,
    /// The kazan over the game, as an SVG path: a unit to each ply and to each stone.
    curve: String,
}

impl Replay {
    pub fn of(game: &Game, [white, black]: [Link; 2]) -> Self {
        let positions: Vec<Position> = game.positions().map(Position::swept).collect();
        let last = game.position().swept();
        let half = |colour, player| Half {
            colour,
            player,
            pits: row(&last, colour).collect(),
            kazan: last.kazan(colour),
            curve: curve(positions.iter().map(|position| position.kazan(colour))),
        };
        let played = std::iter::once(None).chain(game.moves().iter().map(Some));
        let mut frames = Vec::new();
        positions
            .iter()
            .zip(played)
            .for_each(|(position, played)| frame(position, played, &mut frames));
        let ((first_row, first_side), goal) = (game.place_of(0), last.variant().half() + 1);
        Self {
            white: half(Side::White, white),
            black: half(Side::Black, black),
            moves: game.moves().iter().fold(String::new(), |mut moves, played| {
                let _ = write!(moves, " {played}");
                moves
            }),
            plies: game.moves().len(),
            first_row,
            black_begins: first_side == Side::Black,
            goal,
            ceiling: SIDES.map(|side| last.kazan(side)).into_iter().fold(goal, u8::max),
            frames: BASE64_STANDARD.encode(frames),
        }
    }
}

fn row(position: &Position, side: Side) -> impl Iterator<Item = Option<u8>> {
    let tuzdyk = position.tuzdyk(!side);
    position
        .variant()
        .pits()
        .map(move |pit| (tuzdyk != Some(pit)).then(|| position.stones(side, pit)))
}

/// Both rows, both kazans, the side to move, and the move's pit, landing and capture.
fn frame(position: &Position, played: Option<&Move>, bytes: &mut Vec<u8>) {
    let index = |side: Side, pit: Pit| side as u8 * position.variant().width() + pit.number() - 1;
    for side in SIDES {
        bytes.extend(row(position, side).map(|stones| stones.unwrap_or(NONE)));
    }
    bytes.extend(SIDES.map(|side| position.kazan(side)));
    bytes.push(if position.is_over() { NONE } else { position.turn() as u8 });
    bytes.extend(played.map_or([NONE, NONE, 0], |played| {
        [index(played.side, played.pit), index(played.landing_row, played.landing), played.captured]
    }));
}

/// Only the plies that change the kazan have a point. Up is negative in SVG.
fn curve(kazans: impl Iterator<Item = u8>) -> String {
    let (mut path, mut level, mut end) = (String::new(), 0, 0);
    for (ply, kazan) in kazans.enumerate() {
        let _ = match ply {
            0 => write!(path, "M0-{kazan}"),
            _ if kazan != level => write!(path, "H{}l1-{}", ply - 1, kazan - level),
            _ => Ok(()),
        };
        (level, end) = (kazan, ply);
    }
    format!("{path}H{end}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;

    #[test]
    fn a_frame_holds_the_position_after_its_move() {
        let mut game = Game::new(Variant::Toguz);
        game.play(Pit::new(7).unwrap()).unwrap();
        let replay = Replay::of(&game, [Link::new("", ""), Link::new("", "")]);
        let frames = BASE64_STANDARD.decode(replay.frames).unwrap();
        assert_eq!(frames[..24], [&[9; 18][..], &[0, 0, 0, NONE, NONE, 0]].concat());
        let (white, black) = ([9, 9, 9, 9, 9, 9, 1, 10, 10], [10, 10, 10, 10, 10, 0, 9, 9, 9]);
        assert_eq!(frames[24..], [&white[..], &black, &[10, 0, 1, 6, 14, 10]].concat());
    }

    #[test]
    fn the_curve_rises_at_each_capture() {
        assert_eq!(curve([0, 10, 10, 10, 14, 14].into_iter()), "M0-0H0l1-10H3l1-4H5");
    }
}
