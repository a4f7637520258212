//! Everything that can be done to an event: one [`Action`] for each, run by the [`OpenEvent`].

pub mod archive;
pub mod details;
mod event;
pub mod exchange;
pub mod games;
pub mod history;
pub mod players;
pub mod ranking;
pub mod results;
pub mod rounds;
pub mod safekeeping;
mod seen_board;
pub mod teams;
pub mod tournaments;
mod typed;

pub use event::{Action, OpenEvent, Question};
pub(crate) use seen_board::seen_board;
pub use seen_board::{SeenBoard, describe};
pub use typed::one_line;

pub use crate::store::{Author, Change, Done, Heading, Snapshot};
