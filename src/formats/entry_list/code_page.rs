//! Choosing the encoding of a list: the code page in which its headings read best.

use super::delimited::{self, HEAD_BYTES};
use super::headings;
use crate::text::{Encoding, Language};

/// How many rows are searched for headings.
const HEAD_ROWS: usize = 40;

/// The letters beyond ASCII that names have, in lower case.
const CZECH_AND_SLOVAK: &str = "áäčďéěíĺľňóôŕřšťúůýžöü";
const TURKISH: &str = "âçğıîöşûüi\u{307}";

/// `None` if the file is not text.
pub fn choose(bytes: &[u8]) -> Option<Encoding> {
    let detected = Encoding::detect(bytes)?;
    if matches!(detected, Encoding::Utf8 | Encoding::Utf16Le | Encoding::Utf16Be) {
        return Some(detected);
    }
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let pages = [Encoding::Windows1254, Encoding::Windows1250, Encoding::cyrillic(bytes), detected];
    // Where headings do not tell, the letters of the names do, and then the general detector.
    pages.into_iter().max_by_key(|&page| {
        let text = delimited::plain_lines(&page.decode(head));
        (native_headings(&text, page), has_native_letters(&text, page))
    })
}

/// The most headings in one row that belong to a language of this code page.
fn native_headings(text: &str, page: Encoding) -> usize {
    let is_native = |cell: &str| match headings::recognise(cell) {
        // Byte B9 is № in the Cyrillic pages, and lists in any language begin with it.
        _ if cell == "№" => false,
        Some((_, Language::Czech)) => page == Encoding::Windows1250,
        Some((_, Language::Turkish)) => page == Encoding::Windows1254,
        Some((_, Language::Kazakh | Language::Russian | Language::Kyrgyz)) => true,
        Some((_, Language::English)) | None => false,
    };
    let in_best_row = |(_, head): (u8, super::Grid)| {
        head.rows()
            .take(HEAD_ROWS)
            .map(|row| row.cells().filter(|(_, cell)| is_native(cell)).count())
            .max()
    };
    delimited::heads(text).filter_map(in_best_row).max().unwrap_or(0)
}

fn has_native_letters(text: &str, page: Encoding) -> bool {
    let is_within = |alphabet: &str| {
        let letters = text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic());
        letters.flat_map(char::to_lowercase).all(|letter| alphabet.contains(letter))
    };
    match page {
        Encoding::Windows1250 => is_within(CZECH_AND_SLOVAK),
        Encoding::Windows1254 => is_within(TURKISH),
        _ => false,
    }
}
