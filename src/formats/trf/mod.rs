//! TRF, FIDE's tournament report file: TRF16, TRF-2026 and the `XX` and `BB` extensions.
//!
//! Reading has two steps. [`records`] takes each line apart by itself, and [`assemble`] checks the
//! lines against each other and makes the [`Tournament`].

mod assemble;
mod cell;
mod engine;
mod fault;
mod grid;
mod line;
mod player;
mod records;
mod rulings;
mod scoring;
mod system;
mod write;

use std::borrow::Cow;
use std::collections::BTreeSet;

pub use assemble::mark_free_rounds;
pub use engine::{Answer, Difference};
pub use fault::{Fault, FaultKind};
pub use write::{Written, write};

use crate::text::{self, Message, msg};
use crate::tournament::{EntryId, EventDetails, Round, Tournament};

/// The largest file that is read. The largest tournament takes about half of it, in UTF-16.
pub const MAX_MEGABYTES: u64 = 48;

/// A pairing number has four columns.
const MAX_PLAYERS: usize = 9_999;

/// A TRF file that agrees with itself.
#[derive(Debug, Clone, PartialEq)]
pub struct TrfFile {
    /// The id of each entry, and of its person, is the pairing number in the file.
    pub tournament: Tournament,
    pub details: EventDetails,
    /// The last round that the file gives or its system fixes. With none, it is taken to be finished.
    pub last_round: Option<Round>,
    /// The file gives the initial colour, or its first round shows it.
    pub states_first_colour: bool,
    /// The pairing system that the file names, if toguz does not have it.
    pub foreign_system: Option<String>,
    /// The forfeits that have no colours in the file, each by the player who was given White.
    pub colourless: BTreeSet<(Round, EntryId)>,
    /// What the file says and the tournament cannot keep.
    pub warnings: Vec<Message>,
}

impl TrfFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        let text = decode(bytes)?;
        assemble::assemble(records::Records::read(&text)?)
    }
}

/// Whether the bytes are meant as TRF, however many faults they have.
pub fn recognises(bytes: &[u8]) -> bool {
    let is_player = |(_, line): (usize, &str)| {
        let mut words = line.split_whitespace();
        words.next() == Some("001")
            && line::digits(words.next().unwrap_or("?").as_bytes()).is_some()
    };
    decode(bytes).is_ok_and(|text| line::lines(&text).any(is_player))
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    if bytes.len() as u64 > MAX_MEGABYTES << 20 {
        let problem = msg!("trf-too-many-bytes", megabytes = MAX_MEGABYTES);
        return Err(FaultKind::TooLarge.because(problem));
    }
    let text =
        text::decode(bytes).ok_or_else(|| FaultKind::Invalid.because(msg!("trf-not-text")))?;
    // A mail or a web page pads with no-break spaces, and a writer that pads by bytes cuts a long
    // name inside a letter.
    let padding = ['\u{a0}', char::REPLACEMENT_CHARACTER];
    Ok(if !text.is_ascii() && text.contains(padding) {
        text.replace(padding, " ").into()
    } else {
        text
    })
}

/// The tournament in a TRF file.
#[cfg(test)]
pub fn read(bytes: &[u8]) -> crate::Result<Tournament> {
    Ok(TrfFile::read(bytes)?.tournament)
}

#[cfg(test)]
mod tests;
