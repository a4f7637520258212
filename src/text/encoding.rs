//! Turning the bytes of a file into text: `encoding_rs`, given the guess of `chardetng`.

use std::borrow::Cow;
use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

/// The letters that KZ-1048 has in place of those of Windows-1251, in the same order.
const KZ_1048_LETTERS: &str = "ҚҺқһҰұӘӨҒҮөғәҢңү";
const WINDOWS_1251_LETTERS: &str = "ЌЋќћЎўЈҐЄЇґєјЅѕї";

/// The beginning of a file, which shows whether it is text.
const HEAD: usize = 4096;
/// How much the detector is shown.
const SAMPLE: usize = 1 << 20;

/// An encoding that people's files come in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Standard(&'static encoding_rs::Encoding),
    /// Windows-1251, with Kazakh letters in place of those of other Slavic languages.
    Kz1048,
}

/// The text of a file in whatever encoding it has, or `None` if it is not text.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    Some(Encoding::of(bytes)?.decode(bytes))
}

impl Encoding {
    /// The encoding with this name, such as `iso-8859-2`, `cp866`, `1251` or `KZ1048`.
    pub fn named(name: &str) -> Option<Self> {
        let bare = name.to_lowercase().replace(['-', '_'], "").replace("windows", "");
        if matches!(bare.trim_start_matches("cp"), "kz1048" | "rk1048") {
            return Some(Self::Kz1048);
        }
        [name, &bare.replace("utf", "utf-"), &format!("cp{bare}")]
            .into_iter()
            .find_map(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()))
            .map(Self::Standard)
    }

    /// The likeliest encoding of a file or of its beginning, or `None` if it is not text.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(HEAD)];
        let marked = encoding_rs::Encoding::for_bom(head).map(|(marked, _)| marked);
        let standard = match marked.or_else(|| unmarked_utf16(head)) {
            Some(unicode) => unicode,
            None if !is_text(head) => return None,
            None if is_utf8(bytes) => UTF_8,
            None => code_page(bytes),
        };
        let is_kazakh = standard == WINDOWS_1251
            && WINDOWS_1251.decode(bytes).0.contains(|c| kazakh_letter(c) != c);
        Some(if is_kazakh { Self::Kz1048 } else { Self::Standard(standard) })
    }

    /// The text, without its byte-order mark. A byte that has no meaning becomes U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Standard(standard) => standard.decode_with_bom_removal(bytes).0,
            Self::Kz1048 => WINDOWS_1251.decode(bytes).0.chars().map(kazakh_letter).collect(),
        }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standard(standard) => f.write_str(&standard.name().to_uppercase()),
            Self::Kz1048 => f.write_str("KZ-1048"),
        }
    }
}

fn code_page(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let plain = encoding_rs::Encoding::ascii_valid_up_to(bytes).saturating_sub(HEAD);
    let sample = &bytes[plain..bytes.len().min(plain + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(country(sample), Utf8Detection::Deny)
}

/// The detector's hint. It judges by prose, which a score sheet or a list of Latin names lacks: all
/// that these have beyond ASCII may be a `№` or `Č.`, a heading, the `х` after a move, or a `½`.
fn country(bytes: &[u8]) -> Option<&'static [u8]> {
    let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let shown = words.filter_map(|word| match word {
        [0xb9 | 0xd5 | 0xf5] => Some((0, b"kz")),
        [_, _, _, ..] if word.iter().all(|&c| c >= 0xc0) => Some((0, b"kz")),
        [0xc8] => Some((1, b"cz")),
        [0xbd] | [0xbd, _, 0xbd] => Some((2, b"tr")),
        _ => None,
    });
    shown.min().map(|(_, country)| &country[..])
}

/// A name that was cut inside a letter does not make a file any less UTF-8.
fn is_utf8(bytes: &[u8]) -> bool {
    let letters = |text: &str| text.chars().filter(|c| !c.is_ascii()).count();
    let whole = || bytes.utf8_chunks().map(|chunk| letters(chunk.valid())).sum::<usize>();
    let broken = || bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum::<usize>();
    match str::from_utf8(bytes) {
        // The beginning of a file may stop inside a letter.
        Err(error) if error.error_len().is_some() || bytes.len() < HEAD => whole() > broken(),
        _ => true,
    }
}

/// Latin and Cyrillic text in UTF-16 has a very small high byte in nearly every unit.
fn unmarked_utf16(head: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let units = head.as_chunks::<2>().0;
    let reads = |unit: fn([u8; 2]) -> u16| {
        let is_text = |pair: &&[u8; 2]| matches!(unit(**pair), 9 | 10 | 13 | 0x20..0x500);
        units.iter().filter(is_text).count() * 10 > units.len() * 9
    };
    if reads(u16::from_le_bytes) {
        Some(UTF_16LE)
    } else {
        reads(u16::from_be_bytes).then_some(UTF_16BE)
    }
}

fn is_text(head: &[u8]) -> bool {
    let is_control = |byte: &&u8| matches!(byte, 0x00..=0x08 | 0x0e..=0x19 | 0x1c..=0x1f);
    let is_document =
        [&b"PK\x03\x04"[..], b"%PDF", b"{\\rtf"].iter().any(|mark| head.starts_with(mark));
    !is_document && head.iter().filter(is_control).count() * 20 <= head.len()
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
    use encoding_rs::{IBM866, ISO_8859_2, KOI8_U, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254};

    use super::*;

    #[test]
    fn a_few_bytes_tell_the_code_page() {
        let russian = "Фамилия;Город\nЩавелёв Ян;Уральск\nИванова Мария;Костанай\n";
        let texts = [
            (ISO_8859_2, "Jméno;Klub\nŠťastný Aleš;Žižkov\nMikešová Růžena;Příbor\n"),
            (IBM866, russian),
            (KOI8_U, russian),
            (WINDOWS_1250, "Č.;Jméno\n1;Žák Petr\n"),
            (WINDOWS_1254, "Name;Rating\nDoğan Işıl\n"),
            (WINDOWS_1251, "ФИО;Пол\nLi Yan\n"),
            (WINDOWS_1251, "№;Name\n1;Li Yan\n"),
            (WINDOWS_1251, "5. 48 36х"),
            (WINDOWS_1252, "1. 76 98 1–0\n"),
            (WINDOWS_1252, "[White \"Novák\"]\n1. 76 98 ½-½\n"),
        ];
        for (encoding, text) in texts {
            assert_eq!(decode(&encoding.encode(text).0).unwrap(), text, "{}", encoding.name());
        }
    }

    #[test]
    fn kazakh_bytes_point_to_kz_1048() {
        let bytes = b"\x8d\x8e\x9d\x9e\xa1\xa2\xa3\xa5\xaa\xaf\xb4\xba\xbc\xbd\xbe\xbf";
        assert_eq!(Encoding::Kz1048.decode(bytes), KZ_1048_LETTERS);
        assert_eq!(decode(b"\xa3\xe4\xb3\xeb\n").unwrap(), "Әділ\n");
    }

    #[test]
    fn one_stray_byte_does_not_change_the_encoding() {
        for stray in [0x00, 0xe9] {
            let bytes =
                ["Жусанбаев Әділ".as_bytes(), &[stray], "\nСағымбаева Әсем".as_bytes()].concat();
            assert_eq!(Encoding::of(&bytes), Some(Encoding::Standard(UTF_8)));
        }
    }

    #[test]
    fn utf16_is_known_with_or_without_its_mark() {
        assert_eq!(decode(b"\xff\xfe1\0").unwrap(), "1");
        assert_eq!(decode(b"\x001\0.\0 \x007").unwrap(), "1. 7");
        assert_eq!(decode(&[0; 64]), None);
    }

    #[test]
    fn an_encoding_has_many_names() {
        let names = ["latin2", "866", "Windows1251", "utf16", "UTF_16BE", "utf8", "RK1048"];
        assert_eq!(
            names.map(|name| Encoding::named(name).unwrap().to_string()),
            ["ISO-8859-2", "IBM866", "WINDOWS-1251", "UTF-16LE", "UTF-16BE", "UTF-8", "KZ-1048"]
        );
        assert_eq!(Encoding::named("klingon"), None);
    }
}
