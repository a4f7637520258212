//! Bringing in tournaments from other programs' files, and writing them for other programs.

mod import;
mod people;

pub use import::{Import, import};

use super::Desk;
use crate::error::Result;
use crate::formats::trf::{self, Written};

/// The chosen tournament as TRF.
pub fn export(desk: &Desk) -> Result<Written> {
    desk.read(|event| trf::write(&event.tournament(desk.choose(event)?)?, &event.details()?))
}
