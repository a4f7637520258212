//! Reading a file of any length as parts that each hold whole games.

use std::borrow::Cow;
use std::io::Read;
use std::path::PathBuf;

use encoding_rs::{UTF_16BE, UTF_16LE};

use crate::disk;
use crate::error::{Error, Result};
use crate::game::Variant;
use crate::record::{self, Records};
use crate::text::{self, Encoding, msg};

/// The bytes read at a time: some hundreds of games, and small enough to stay in a core's cache.
const BLOCK: usize = 256 << 10;

/// The text of a whole file, in whatever encoding it has.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    text::decode(bytes).ok_or_else(not_text)
}

fn not_text() -> Error {
    Error::invalid(msg!("records-not-text")).hint(msg!("records-not-text-hint"))
}

/// Some whole games of a file.
#[derive(Debug)]
pub struct Part {
    text: String,
    first_line: usize,
    /// The bytes of the file that were read for this part.
    pub bytes: u64,
    pub is_last: bool,
}

impl Part {
    pub fn records(&self, variant: Variant) -> Records<'_> {
        record::read(&self.text, variant).starting_at_line(self.first_line)
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// The parts of a file, in order. There is always one, and an error ends them.
pub struct Parts<R> {
    source: Option<R>,
    path: PathBuf,
    variant: Variant,
    /// That of the last block. The first may be plain ASCII, so each block is asked anew.
    encoding: Option<Encoding>,
    /// Bytes that may be the beginning of a character.
    undecoded: Vec<u8>,
    /// The text after the last cut.
    text: String,
    line: usize,
}

impl<R: Read> Parts<R> {
    /// `path` names the source in errors.
    pub fn new(source: R, path: PathBuf, variant: Variant) -> Self {
        let (undecoded, text) = (Vec::new(), String::new());
        Self { source: Some(source), path, variant, encoding: None, undecoded, text, line: 1 }
    }

    fn read_part(&mut self, source: &mut R) -> Result<Part> {
        let mut bytes = 0;
        let (cut, is_last) = loop {
            let read = self.read_block(source)?;
            bytes += read as u64;
            if read < BLOCK {
                break (self.text.len(), true);
            }
            if let Some(cut) = record::cut_between_games(&self.text, self.variant) {
                break (cut, false);
            }
            // Any game this long is past the limit, so it does no harm to cut one.
            if self.text.len() > 2 * record::MOST_BYTES + BLOCK {
                break (self.text.len(), false);
            }
        };
        let rest = self.text.split_off(cut);
        let (text, first_line) = (std::mem::replace(&mut self.text, rest), self.line);
        self.line += record::count_lines(&text);
        Ok(Part { text, first_line, bytes, is_last })
    }

    fn read_block(&mut self, source: &mut R) -> Result<usize> {
        self.undecoded.reserve(BLOCK);
        let read = source.take(BLOCK as u64).read_to_end(&mut self.undecoded);
        let read = read.map_err(|cause| disk::cannot_read(&self.path, &cause))?;
        let encoding =
            Encoding::of(&self.undecoded).filter(|_| !self.encoding.is_some_and(is_wide));
        let encoding = encoding.or(self.encoding).ok_or_else(|| not_text().of_file(&self.path))?;
        let whole = if read < BLOCK {
            self.undecoded.len()
        } else {
            whole_characters(&self.undecoded, encoding)
        };
        self.text += &encoding.decode(&self.undecoded[..whole]);
        self.encoding = Some(encoding);
        self.undecoded.drain(..whole);
        Ok(read)
    }
}

impl<R: Read> Iterator for Parts<R> {
    type Item = Result<Part>;

    fn next(&mut self) -> Option<Result<Part>> {
        let mut source = self.source.take()?;
        let part = self.read_part(&mut source);
        self.source = part.as_ref().is_ok_and(|part| !part.is_last).then_some(source);
        Some(part)
    }
}

fn is_wide(encoding: Encoding) -> bool {
    [UTF_16LE, UTF_16BE].map(Encoding::Standard).contains(&encoding)
}

/// The length of the bytes up to the last place at which no character can be split.
fn whole_characters(bytes: &[u8], encoding: Encoding) -> usize {
    if !is_wide(encoding) {
        return bytes.iter().rposition(u8::is_ascii).map_or(bytes.len(), |last| last + 1);
    }
    let even = bytes.len() / 2 * 2;
    let high_byte = bytes[even - if encoding == Encoding::Standard(UTF_16LE) { 1 } else { 2 }];
    let opens_pair = matches!(high_byte, 0xd8..=0xdb);
    even - 2 * usize::from(opens_pair)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_hold_the_games_and_lines_of_the_whole() {
        let game = |number| {
            format!("[White \"Әсел 🏆 {number}\"]\r\n{{{}}}\r\n1. 76 98\r\n\r\n", "ж".repeat(300))
        };
        let text: String = (0..900).map(game).collect();
        let facts = |record: record::Record<'_>| (record.first_line(), record.text().to_owned());
        let expected: Vec<_> = record::read(&text, Variant::Toguz).map(facts).collect();
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            let parts: Vec<Part> =
                Parts::new(bytes, PathBuf::new(), Variant::Toguz).map(Result::unwrap).collect();
            assert!(parts.len() > 2);
            let found: Vec<_> =
                parts.iter().flat_map(|part| part.records(Variant::Toguz)).map(facts).collect();
            assert!(found == expected);
        }
    }
}
