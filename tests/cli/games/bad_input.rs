//! Files that are not records, and records past the limits.

use insta::assert_snapshot;

use super::checked;
use crate::support::Hall;

fn first_problem(text: &str) -> String {
    let rows = checked(&Hall::new(), text);
    assert_eq!(
        (&rows[0]["verdict"], &rows[0]["repairs"]),
        (&"invalid".into(), &serde_json::json!([]))
    );
    rows[0]["problems"][0]["message"].as_str().unwrap().to_owned()
}

#[test]
fn what_is_not_a_record_is_named() {
    let hall = Hall::new();
    hall.write("empty.txt", " \r\n");
    hall.write("photo.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01");
    hall.write("letter.txt", "Dear arbiter,\nboard 4 is ready.\n");
    assert_snapshot!(hall.refused("check empty.txt photo.jpg letter.txt"), @r"
    error: empty.txt: this file is empty
    hint: a game is written as “1. 76 98  2. 66 87”, or as TGK or PGN
    error: photo.jpg: this is not a text file
    hint: save the game as plain text or CSV
    error: letter.txt: no game was found in this text
    hint: a game is written as “1. 76 98  2. 66 87”, or as TGK or PGN
    ");
}

#[test]
fn a_chess_game_is_called_one() {
    for text in [
        "[Event \"Open\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O 1-0",
        "1.d4 Nf6 2.c4 e6",
        "1. e4 *",
    ] {
        assert_eq!(first_problem(text), "these are chess moves, not toguz kumalak");
    }
}

#[test]
fn a_record_past_a_limit_is_refused() {
    assert_snapshot!(first_problem(&"12 ".repeat(5_001)), @r"this game has more than 5000 plies, which is the limit");
    assert_snapshot!(first_problem(&format!("1. 76 {{{}}}", " ".repeat(1 << 20))), @r"this game has more than 1 MB of text, which is the limit");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let run = Hall::new().pipe("check -", "[White \"\u{1b}[2J\"]\n1. 76 99 {a remark \u{1b}]0;title\u{7} that is long enough to be text}");
    assert!(run.code == 1 && !run.to_string().contains(['\u{1b}', '\u{7}']), "{run}");
}
