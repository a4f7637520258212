//! The FIDE Dutch system of 2026 (C.04.3).
//!
//! | File | Holds |
//! |---|---|
//! | `player`, `colour`, `acceleration`, `apart` | scores, floats, colours, virtual points, forbidden groups |
//! | `legality` | C1 to C5, and what gives way at a dead end |
//! | `criteria` | C6 to C21 |
//! | `order` | exchanges and transpositions, which break ties |
//! | `bracket`, `descent` | one bracket's candidates, and the brackets in turn |
//! | `faults`, `dead_end`, `explain` | the reasons, in words |

mod acceleration;
mod apart;
mod bracket;
mod colour;
mod criteria;
mod dead_end;
mod descent;
mod explain;
mod faults;
mod field;
mod legality;
mod order;
mod player;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use self::acceleration::{last_accelerated, virtual_points};
pub use self::apart::{KeptApart, kept_apart};
use self::bracket::View;
pub use self::colour::{Ground, Strength};
pub use self::criteria::Criterion;
use self::descent::Descent;
pub use self::explain::{Explainer, Reason, Stay, WhyNot};
pub use self::field::Field;
pub use self::legality::Bar;
use self::player::Player;
pub use super::matching::Vertex;
use crate::error::Result;
use crate::game::Side;
use crate::text::Message;
use crate::tournament::{EntryId, Round, Tournament};

/// From the quickest to the surest.
const VIEWS: [View; 3] = [View::Bracket, View::TwoBrackets, View::Field];

/// What the arbiter has settled before the engine pairs the rest.
#[derive(Debug, Clone, Default)]
pub struct Request {
    /// Players whom the arbiter has already seated or given the bye.
    pub taken: Vec<EntryId>,
    /// If no legal round exists, take the least breach of the rules that gives one.
    pub allow_breach: bool,
}

/// The engine's round.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pairing {
    /// White and Black, in board order.
    pub pairs: Vec<(EntryId, EntryId)>,
    pub bye: Option<EntryId>,
    /// The wishes that yielded and the rules that were broken, for the log.
    pub breaches: Vec<Message>,
}

/// Pairs `round` from the rounds before it.
///
/// For the next round, the field is everyone available. For a round already paired, it is those who
/// had a board or the pairing-allocated bye. The only error is that no legal round exists.
pub fn pair(tournament: &Tournament, round: Round, request: &Request) -> Result<Pairing> {
    pair_with_views(tournament, round, request, &VIEWS)
}

fn pair_with_views(
    tournament: &Tournament,
    round: Round,
    request: &Request,
    views: &[View],
) -> Result<Pairing> {
    let field = Field::of_round(tournament, round, &request.taken);
    let (rounds, lifted) = field.whole_rounds();
    let mates = Descent::new(&field, rounds).finish(views);
    let pairs = mates.iter().enumerate().filter(|&(a, &b)| a < b && Some(b) != field.bye());
    let mut boards: Vec<[Vertex; 2]> = pairs.map(|(a, &b)| field.colours(a, b).0).collect();
    boards.sort_by_cached_key(|board| board_order(board.map(|vertex| &field.players[vertex])));
    let bye = field.bye().map(|bye| mates[bye]);
    let mut breaches = Vec::new();
    if lifted.is_some() {
        breaches
            .extend(boards.iter().flat_map(|&[white, black]| field.faults_of_pair(white, black)));
        breaches.extend(bye.and_then(|vertex| field.fault_of_bye(vertex)));
    }
    if lifted > Some(Bar::Wish) && !request.allow_breach {
        return Err(field.dead_end(&breaches));
    }
    let pairs =
        boards.into_iter().map(|[white, black]| (field.id(white), field.id(black))).collect();
    Ok(Pairing { pairs, bye: bye.map(|vertex| field.id(vertex)), breaches })
}

/// The rules and wishes that a pair made by hand would break in `round`.
pub fn faults_of_pair(
    tournament: &Tournament,
    round: Round,
    white: EntryId,
    black: EntryId,
) -> Vec<Message> {
    let field = Field::of_all(tournament, round);
    let pair = field.vertex(white).zip(field.vertex(black));
    pair.map(|(white, black)| field.faults_of_pair(white, black)).unwrap_or_default()
}

/// The rule that giving this player the pairing-allocated bye in `round` would break.
pub fn fault_of_bye(tournament: &Tournament, round: Round, player: EntryId) -> Option<Message> {
    let field = Field::of_all(tournament, round);
    field.fault_of_bye(field.vertex(player)?)
}

/// Two players as White and Black, by the colour rules.
pub fn colours(
    tournament: &Tournament,
    round: Round,
    a: EntryId,
    b: EntryId,
) -> (EntryId, EntryId) {
    let players = Player::all(tournament, round, &tournament.cards(round.index()));
    let [first, second] = [a, b].map(|id| &players[tournament.index_of(id)]);
    match colour::allocate(tournament, round, first, second).0 {
        Side::White => (a, b),
        Side::Black => (b, a),
    }
}

/// Puts pairs of White and Black in board order.
pub fn sort_boards(tournament: &Tournament, round: Round, pairs: &mut [(EntryId, EntryId)]) {
    let players = Player::all(tournament, round, &tournament.cards(round.index()));
    let indices = tournament.entry_indices();
    pairs.sort_by_cached_key(|(white, black)| {
        board_order([white, black].map(|id| &players[indices[id]]))
    });
}

/// The higher-ranked player's points, the sum of both players' points, then the higher-ranked
/// player's number. Virtual points play no part.
fn board_order([a, b]: [&Player; 2]) -> impl Ord + use<> {
    let (points, index) = (Reverse(a.points), a.index).min((Reverse(b.points), b.index));
    (points, Reverse(a.points + b.points), index)
}
