//! TRF, FIDE's tournament report file: TRF16, TRF-2026 and the `XX` and `BB` extensions.
//!
//! Reading has two steps. [`records`] takes each line apart by itself, and [`assemble`] checks the
//! lines against each other and makes the [`Tournament`].

mod assemble;
mod cell;
mod decode;
mod fault;
mod grid;
mod line;
mod player;
mod records;
mod rulings;
mod scoring;
mod system;

pub use fault::{Fault, FaultKind};

use crate::text::Message;
use crate::tournament::{EntryId, EventDetails, Round, Tournament};

/// The largest file that is read. The largest tournament takes about half of it, in UTF-16.
pub const MAX_BYTES: usize = 48 << 20;

/// A TRF file that agrees with itself.
#[derive(Debug, Clone, PartialEq)]
pub struct TrfFile {
    /// The id of each entry, and of its person, is the pairing number in the file.
    pub tournament: Tournament,
    pub details: EventDetails,
    /// The file gives the number of rounds. If not, it is taken to be finished.
    pub states_rounds: bool,
    /// The file gives the initial colour, or its first round shows it.
    pub states_first_colour: bool,
    /// The pairing system that the file names, if toguz does not have it.
    pub foreign_system: Option<String>,
    /// The forfeits that have no colours in the file, each by the player who was given White.
    pub colourless: Vec<(Round, EntryId)>,
    /// What the file says and the tournament cannot keep.
    pub warnings: Vec<Message>,
}

impl TrfFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        let text = decode::decode(bytes)?;
        assemble::assemble(records::Records::read(&text)?)
    }
}

/// The tournament in a TRF file.
pub fn read(bytes: &[u8]) -> crate::Result<Tournament> {
    Ok(TrfFile::read(bytes)?.tournament)
}

#[cfg(test)]
mod tests {
    #[test]
    #[ignore]
    fn corpus_reads() {
        for entry in walkdir::WalkDir::new(std::env::var("TOGUZ_CORPUS").unwrap()) {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "trf") {
                super::read(&std::fs::read(&path).unwrap())
                    .unwrap_or_else(|error| panic!("{path:?}: {error}"));
            }
        }
    }
}
