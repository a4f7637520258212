//! The FIDE Swiss Team system of 2026 (C.04.6). C1 to C3, which every Swiss has, are in `field`.
//!
//! | File | Holds |
//! |---|---|
//! | `contender`, `colour` | scores, floaters, colour preferences (1.7) and colours (4.3) |
//! | `descent` | the bye (3.4), and the brackets in turn |
//! | `upfloaters` | C4 to C7, and the order of sets (3.5) |
//! | `bracket` | C8 to C10, and the identifier (3.6) |
//! | `explain` | the reason for each opponent that a team did not get |

mod bracket;
mod colour;
mod contender;
mod criterion;
mod descent;
mod explain;
#[cfg(test)]
mod tests;
mod upfloaters;

pub use self::colour::Ground;
pub use self::contender::Field;
pub use self::criterion::Criterion;
use self::descent::Descent;
pub use self::explain::{Explainer, Reason, WhyNot};
use super::field::{Pairing, Request};
use crate::error::Result;
use crate::tournament::{Round, Tournament};

/// Pairs the teams of `round` from the rounds before it.
pub fn pair(tournament: &Tournament, round: Round, request: &Request) -> Result<Pairing> {
    let field = Field::of_round(tournament, round, &request.taken);
    field.pair(request.allow_breach, |rounds, lifted| Descent::new(&field, rounds, lifted).mates)
}
