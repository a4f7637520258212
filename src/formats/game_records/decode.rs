//! The text of a file of records. Few of its bytes are letters, so they are weighed with care.

use std::borrow::Cow;

use crate::error::{Error, Result};
use crate::text::{Encoding, msg};

/// The text of a whole file, in whatever encoding it has.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    Ok(match wide_encoding(bytes)? {
        Some(utf16) => utf16.decode(bytes),
        None => decode_narrow(bytes),
    })
}

/// Which UTF-16 the beginning of a file is in, if either. A file that is not text is refused.
pub(super) fn wide_encoding(head: &[u8]) -> Result<Option<Encoding>> {
    let head = &head[..head.len().min(4096)];
    let is_document =
        [&b"PK\x03\x04"[..], b"%PDF", b"{\\rtf"].iter().any(|mark| head.starts_with(mark));
    let encoding = Encoding::detect(head).filter(|_| !is_document);
    let encoding = encoding
        .ok_or_else(|| Error::new(msg!("records-not-text")).hint(msg!("records-not-text-hint")))?;
    Ok(Some(encoding).filter(|found| matches!(found, Encoding::Utf16Le | Encoding::Utf16Be)))
}

/// Text in UTF-8 or a code page.
pub(super) fn decode_narrow(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.strip_prefix('\u{feff}').unwrap_or(text).into(),
        Err(_) => narrow_encoding(bytes).decode(bytes),
    }
}

fn narrow_encoding(bytes: &[u8]) -> Encoding {
    let (mut letters, mut errors) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        letters += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        errors += chunk.invalid().len();
    }
    // The only byte beyond ASCII may be a Cyrillic х after a move, or the ½ of a draw.
    let has_mark = bytes.windows(2).any(|pair| matches!(pair, [b'1'..=b'9', 0xf5 | 0xd5]));
    let has_half = bytes
        .windows(3)
        .any(|three| matches!(three, [0xbd, b'-' | b':' | b' ' | 0x96 | 0x97, 0xbd | b'-' | 0x96]));
    match Encoding::detect(bytes) {
        _ if letters > errors => Encoding::Utf8,
        _ if has_mark => Encoding::cyrillic(bytes),
        Some(Encoding::Windows1254) => Encoding::Windows1254,
        _ if has_half => Encoding::Windows1252,
        Some(Encoding::Utf8 | Encoding::Utf16Le | Encoding::Utf16Be) | None => {
            Encoding::cyrillic(bytes)
        }
        Some(code_page) => code_page,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_byte_can_tell_the_code_page() {
        assert_eq!(decode(b"5. 48 36\xf5").unwrap(), "5. 48 36х");
        assert_eq!(decode(b"1. 76 98 \xbd-\xbd\n").unwrap(), "1. 76 98 ½-½\n");
        assert_eq!(decode(b"1. 76 98 1\x960\n").unwrap(), "1. 76 98 1–0\n");
        assert_eq!(decode(&["Әли 36х ".as_bytes(), b"\xff"].concat()).unwrap(), "Әли 36х \u{fffd}");
    }
}
