//! From the bytes of a file to its text.

use std::borrow::Cow;

use super::{Fault, FaultKind, MAX_MEGABYTES};
use crate::text::{Encoding, msg};

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    if bytes.len() as u64 > MAX_MEGABYTES << 20 {
        return Err(
            FaultKind::TooLarge.because(msg!("trf-too-many-bytes", megabytes = MAX_MEGABYTES))
        );
    }
    let encoding =
        Encoding::detect(bytes).ok_or_else(|| FaultKind::Invalid.because(msg!("trf-not-text")))?;
    let text = match encoding {
        Encoding::Utf16Le | Encoding::Utf16Be => encoding.decode(bytes),
        _ if str::from_utf8(bytes).is_ok() => Encoding::Utf8.decode(bytes),
        _ => utf8_with_cut_names(bytes).map_or_else(|| encoding.decode(bytes), Cow::Owned),
    };
    // A file that has been through a mail or a web page has no-break spaces for its padding.
    let has_hard_spaces = !text.is_ascii() && text.contains('\u{a0}');
    Ok(if has_hard_spaces { text.replace('\u{a0}', " ").into() } else { text })
}

/// A writer that pads by bytes also cuts a long name by bytes, perhaps inside a letter. The file is
/// still UTF-8, and the stump becomes blanks.
fn utf8_with_cut_names(bytes: &[u8]) -> Option<String> {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|_| ' '));
        let line = chunk.valid().rsplit(['\r', '\n']).next().unwrap_or_default();
        let ends_the_name = line.len() + chunk.invalid().len() == super::player::NAME.1;
        if !chunk.invalid().is_empty() && !ends_the_name {
            return None;
        }
    }
    (!text.is_ascii()).then_some(text)
}
