//! The event file: SQLite, and the only SQL.
//!
//! A [`Snapshot`] reads the event as plain values. A [`Change`] is handed those values back, writes
//! the rows that differ, and logs each row before and after. Undo and redo replay those rows, so no
//! operation needs an inverse of its own.

mod archive;
mod author;
mod backups;
mod basis;
mod change;
mod commit;
mod connection;
mod copy;
mod dates;
mod edit;
mod failure;
mod file;
mod history;
mod journal;
mod lineage;
mod load;
mod log;
mod migrate;
mod people;
mod ratings;
mod replay;
mod restore;
mod rows;
mod select;
mod snapshot;
mod spot;
mod table;
mod teams;
mod watch;

pub use archive::{Appearance, Namesakes, SourceEvent, SourceTournament};
pub use author::Author;
pub use backups::Backup;
pub use change::{Change, Done};
pub use file::EventFile;
pub use history::Direction;
pub use lineage::Lineage;
pub use log::{Operation, OperationKind};
pub use ratings::Meeting;
pub use snapshot::{Heading, Snapshot};
