//! Teams, their squads and their line-ups. A team's byes, withdrawal and expulsion are the actions
//! of `players`, given its id.

mod add;
mod edit;
mod forfeit;
mod form;
mod lineup;
mod squad;

pub use add::{AddTeam, RemoveTeam};
pub use edit::EditTeam;
pub use forfeit::{ForfeitIneligible, ForfeitMatch};
pub use form::FormTeams;
pub use lineup::NameLineup;
pub use squad::Member;
