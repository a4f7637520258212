//! The FIDE Dutch system of 2026 (C.04.3). C1 to C4, which every Swiss has, are in `field`.
//!
//! | File | Holds |
//! |---|---|
//! | `player`, `colour`, `member` | scores, floats, colours |
//! | `criteria` | C6 to C21 |
//! | `order` | exchanges and transpositions, which break ties |
//! | `bracket`, `descent` | one bracket's candidates; C5, and the brackets in turn |
//! | `explain` | the reason for each opponent that a player did not get |

mod bracket;
mod colour;
mod criteria;
mod descent;
mod explain;
mod member;
mod order;
mod player;
#[cfg(test)]
mod tests;

use self::bracket::View;
pub use self::colour::Ground;
pub use self::criteria::Criterion;
use self::descent::{Descent, VIEWS};
pub use self::explain::{Explainer, Reason, Stay, WhyNot};
pub use self::member::Field;
pub use super::acceleration::{last_accelerated, virtual_points};
pub use super::apart::kept_apart;
pub use super::field::{Pairing, Request};
use crate::error::Result;
use crate::tournament::{Round, Tournament};

/// Pairs the players of `round` from the rounds before it.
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
    field.pair(request.allow_breach, |rounds, _| Descent::new(&field, rounds).finish(views))
}
