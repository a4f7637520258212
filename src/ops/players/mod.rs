//! People, their entries, their presence and their requested byes.

mod add;
pub(super) mod admission;
mod bye;
mod check_in;
mod disqualify;
mod edit;
pub(super) mod enrolment;
pub(super) mod facts;
mod import;
mod merge;
mod move_player;
pub(super) mod presence;
mod register;
mod remove;
mod repeat;
mod split;
mod withdraw;

pub use add::{AddPerson, AddPlayer};
pub use bye::{BookByes, CancelBye};
pub use check_in::{CallRoll, CheckIn, CheckInPeople, CheckOut, CheckOutPeople};
pub use disqualify::{Disqualify, Reinstate};
pub use edit::{EditPerson, EditPlayer};
pub use facts::{Fact, Facts, as_entered};
pub use import::{ImportLists, SentList};
pub use merge::MergePeople;
pub use move_player::MovePlayer;
pub use register::{Double, check_room, find_one as find_person};
pub use remove::{RemoveAbsent, RemovePerson, RemovePlayer};
pub use repeat::RepeatTournament;
pub use split::Split;
pub use withdraw::{Rejoin, RejoinPeople, Withdraw, WithdrawPeople};

use crate::text::{Message, msg};

/// How many people a line of the log names before it only counts them.
const NAMED: usize = 12;

/// A line that stands under the one before it.
fn indented(line: Message) -> Message {
    msg!("players-item", line = line)
}

/// A line of an action on several tournaments that is about one of them.
fn about(tournament: &str, line: Message) -> Message {
    msg!("split-of", tournament = tournament, line = line)
}
