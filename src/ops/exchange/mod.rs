//! Bringing in tournaments from other programs' files, and writing them for other programs.

mod boards;
mod import;
mod people;

pub use import::{ImportOptions, ImportTournament};

use super::{Question, Snapshot};
use crate::error::Result;
use crate::formats::trf::{self, Written};
use crate::tournament::TournamentId;

/// A tournament as TRF, with what the file cannot say.
#[derive(Debug, Clone, Copy)]
pub struct ExportTrf(pub TournamentId);

impl Question for ExportTrf {
    type Answer = Written;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Written> {
        trf::write(&*event.view(self.0)?, &event.details()?)
    }
}
