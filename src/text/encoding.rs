//! Turning the bytes of a text file into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::coded_enum;

coded_enum! {
    /// An encoding that people's files come in.
    pub enum Encoding {
        Utf8 = "utf-8",
        Utf16Le = "utf-16le",
        Utf16Be = "utf-16be",
        Windows1250 = "windows-1250",
        Windows1251 = "windows-1251",
        Windows1252 = "windows-1252",
        Windows1254 = "windows-1254",
        Kz1048 = "kz-1048",
    }
}

/// The letters that KZ-1048 has in place of those of Windows-1251, in the same order.
const KZ_1048_LETTERS: &str = "ҚҺқһҰұӘӨҒҮөғәҢңү";
const WINDOWS_1251_LETTERS: &str = "ЌЋќћЎўЈҐЄЇґєјЅѕї";

impl Encoding {
    /// The likeliest encoding of a file or of its beginning, or `None` if it is not text.
    pub fn detect(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0xff, 0xfe, ..] => return Some(Self::Utf16Le),
            [0xfe, 0xff, ..] => return Some(Self::Utf16Be),
            [0xef, 0xbb, 0xbf, ..] => return Some(Self::Utf8),
            _ => {}
        }
        let head = &bytes[..bytes.len().min(4096)];
        if head.contains(&0)
            && let Some(utf16) = Self::utf16_without_mark(head)
        {
            return Some(utf16);
        }
        let is_binary = |byte: &&u8| matches!(byte, 0x00..=0x08 | 0x0e..=0x19 | 0x1c..=0x1f);
        if head.iter().filter(is_binary).count() * 20 > head.len() {
            return None;
        }
        match str::from_utf8(bytes) {
            // The beginning of a file may stop inside a character.
            Err(error) if error.error_len().is_some() && !is_damaged_utf8(bytes) => {
                Some(Self::code_page(bytes))
            }
            _ => Some(Self::Utf8),
        }
    }

    /// The text, without its byte-order mark. A byte that has no meaning becomes U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        let (text, _) = self.base().decode_with_bom_removal(bytes);
        if self == Self::Kz1048 { text.chars().map(kazakh_letter).collect() } else { text }
    }

    /// The nearest encoding that `encoding_rs` has.
    pub fn base(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Utf8 => encoding_rs::UTF_8,
            Self::Utf16Le => encoding_rs::UTF_16LE,
            Self::Utf16Be => encoding_rs::UTF_16BE,
            Self::Windows1250 => encoding_rs::WINDOWS_1250,
            Self::Windows1251 | Self::Kz1048 => encoding_rs::WINDOWS_1251,
            Self::Windows1252 => encoding_rs::WINDOWS_1252,
            Self::Windows1254 => encoding_rs::WINDOWS_1254,
        }
    }

    /// The code page of text that is known to be Cyrillic. One Kazakh letter means KZ-1048.
    pub fn cyrillic(bytes: &[u8]) -> Self {
        let is_kazakh = Self::Windows1251.decode(bytes).contains(|c| kazakh_letter(c) != c);
        if is_kazakh { Self::Kz1048 } else { Self::Windows1251 }
    }

    /// Latin and Cyrillic text in UTF-16 has a very small high byte in nearly every unit.
    fn utf16_without_mark(head: &[u8]) -> Option<Self> {
        let units = head.as_chunks::<2>().0;
        let reads_as_text = |unit: fn([u8; 2]) -> u16| {
            let is_text = |pair: &&[u8; 2]| matches!(unit(**pair), 9 | 10 | 13 | 0x20..0x500);
            units.iter().filter(is_text).count() * 10 > units.len() * 9
        };
        if reads_as_text(u16::from_le_bytes) {
            Some(Self::Utf16Le)
        } else {
            reads_as_text(u16::from_be_bytes).then_some(Self::Utf16Be)
        }
    }

    fn code_page(bytes: &[u8]) -> Self {
        // Only Cyrillic puts most of its high bytes next to each other: whole words are made of them.
        let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
        let paired =
            bytes.windows(2).filter(|pair| pair.iter().all(|byte| !byte.is_ascii())).count();
        if paired * 2 > high {
            return Self::cyrillic(bytes);
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(1 << 20)], true);
        match detector.guess(None, Utf8Detection::Deny).name() {
            "windows-1250" | "ISO-8859-2" => Self::Windows1250,
            "windows-1251" => Self::cyrillic(bytes),
            "windows-1254" => Self::Windows1254,
            _ => Self::Windows1252,
        }
    }
}

/// Text in a code page is valid UTF-8 only here and there, by chance.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (letters, faults) = bytes.utf8_chunks().fold((0, 0), |(letters, faults), chunk| {
        (
            letters + chunk.valid().chars().filter(|c| !c.is_ascii()).count(),
            faults + chunk.invalid().len(),
        )
    });
    letters > 4 * faults
}

fn kazakh_letter(c: char) -> char {
    if c.is_ascii() || ('А'..='я').contains(&c) {
        return c;
    }
    let mut pairs = WINDOWS_1251_LETTERS.chars().zip(KZ_1048_LETTERS.chars());
    pairs.find(|&(slavic, _)| slavic == c).map_or(c, |(_, kazakh)| kazakh)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kazakh_bytes_point_to_kz_1048() {
        let bytes = b"\x8d\x8e\x9d\x9e\xa1\xa2\xa3\xa5\xaa\xaf\xb4\xba\xbc\xbd\xbe\xbf";
        assert_eq!(Encoding::detect(bytes), Some(Encoding::Kz1048));
        assert_eq!(Encoding::Kz1048.decode(bytes), KZ_1048_LETTERS);
    }

    #[test]
    fn one_stray_byte_does_not_change_the_encoding() {
        for stray in [0x00, 0xe9] {
            let bytes =
                ["Жусанбаев Әділ".as_bytes(), &[stray], "\nСағымбаева Әсем".as_bytes()].concat();
            assert_eq!(Encoding::detect(&bytes), Some(Encoding::Utf8));
        }
    }

    #[test]
    fn utf16_is_known_with_or_without_its_mark() {
        assert_eq!(Encoding::detect(b"\xff\xfe1\0"), Some(Encoding::Utf16Le));
        assert_eq!(Encoding::detect(b"\x001\0.\0 \x007"), Some(Encoding::Utf16Be));
        assert_eq!(Encoding::detect(&[0; 64]), None);
    }
}
