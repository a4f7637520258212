//! TRF, FIDE's tournament report file: TRF16, TRF-2026 and the `XX` and `BB` extensions.
//!
//! Reading has two steps. [`records`] takes each line apart by itself, and [`assemble`] checks the
//! lines against each other and makes the tournament.

mod assemble;
mod cell;
mod engine;
mod fault;
mod file;
mod grid;
mod line;
mod player;
mod records;
mod round_dates;
mod row;
mod rulings;
mod scoring;
mod settings;
mod system;
mod team;
mod totals;
mod write;

use std::borrow::Cow;

pub use assemble::mark_free_rounds;
pub use engine::{Answer, Difference};
pub use fault::{Fault, FaultKind};
pub use file::{Totals, TrfFile};
pub use row::number_of;
pub use write::{Written, write};

use crate::error::Error;
use crate::text::{self, msg};

/// The largest file that is read. The largest tournament takes about half of it, in UTF-16.
pub const MAX_MEGABYTES: u64 = 48;

impl TrfFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        Self::read_with(bytes, Totals::MustAgree)
    }

    pub fn read_with(bytes: &[u8], totals: Totals) -> Result<Self, Fault> {
        assemble::assemble(records::Records::read(&decode(bytes)?)?, totals)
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
        return Err(FaultKind::TooLarge.because(Error::too_large(problem)));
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
pub fn read(bytes: &[u8]) -> crate::Result<crate::tournament::Tournament> {
    Ok(TrfFile::read(bytes)?.tournament)
}

#[cfg(test)]
mod tests;
