//! Ratings across tournaments: each person's account, and the run that makes them all from facts.

mod account;
mod merging;
mod run;
mod step;

pub use account::Account;
pub use run::{Games, Run};
pub use step::{Amount, Cause, Played, Step};
