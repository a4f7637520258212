//! Making, setting, renaming and deleting tournaments.

mod create;
mod delete;
mod name;
mod qualify;
pub(super) mod schedule;
mod seeding;
mod set;
mod vet;

pub use create::{CreateTournament, add, new_settings};
pub use delete::DeleteTournament;
pub use name::RenameTournament;
pub use qualify::Qualify;
pub use set::ChangeSettings;
