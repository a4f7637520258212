//! One sheet and one PGN file, saved again as people, Windows and spreadsheets save them.

use super::{checked, column, hall};

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn resavings(text: &str) -> Vec<Vec<u8>> {
    let cyrillic = format!("Кубок клуба, 2 тур\n\n{}", text.replace(['x', 'X'], "х"));
    let utf16 =
        |to_bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(to_bytes).collect();
    let texts = [
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n") + "\u{1a}",
        text.replace(' ', "\u{a0}"),
        text.replace(' ', "\t"),
        text.replace(" \"", " “").replace('"', "”").replace('-', "–"),
        text.trim_end().to_owned(),
        each_line(text, |line| format!("   {line}  ")),
        each_line(text, |line| format!("> {line}")),
        each_line(text, |line| format!("\"{}\";;", line.replace('"', "\"\""))),
        each_line(text, |line| line.replace(' ', ";") + ";;"),
        cyrillic.clone(),
    ];
    let encoded = [
        utf16(u16::to_le_bytes, &format!("\u{feff}{cyrillic}")),
        utf16(u16::to_be_bytes, text),
        encoding_rs::WINDOWS_1251
            .encode(&cyrillic.replace('á', "a").replace('ı', "i"))
            .0
            .into_owned(),
    ];
    texts.into_iter().map(String::into_bytes).chain(encoded).collect()
}

#[test]
fn no_way_of_saving_changes_a_game() {
    let hall = hall();
    hall.ok("import club-cup.pgn");
    hall.ok("sheet import round2");
    for text in
        [hall.read("black.txt"), hall.read("clean.txt"), hall.ok("game export --format pgn").stdout]
    {
        let facts = |bytes: &[u8]| {
            let rows = checked(&hall, bytes);
            ["verdict", "pits"].map(|key| column(&rows, key))
        };
        let expected = facts(text.as_bytes());
        for bytes in resavings(&text) {
            assert_eq!(facts(&bytes), expected, "{}", String::from_utf8_lossy(&bytes));
        }
    }
}
