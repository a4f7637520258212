//! A bad file is refused with its place and its cause.

use insta::assert_snapshot;

use super::*;
use crate::formats::trf::{FaultKind, MAX_MEGABYTES};

/// One line for each text: the engine's exit code and the message.
fn refusals(texts: impl IntoIterator<Item = String>) -> String {
    let refusal = |text: String| {
        let fault =
            TrfFile::read(text.as_bytes()).and_then(|file| file.next_round()).expect_err(&text);
        format!("{} {}\n", fault.kind as u8, fault.error)
    };
    texts.into_iter().map(refusal).collect()
}

#[test]
fn player_lines_that_are_wrong() {
    let edits = [
        ("001    3", "001     "),
        ("001    3", "001    2"),
        ("001    5", "001    7"),
        ("001    3", "  001    3"),
        ("1997", "19x7"),
        ("Player 3", "Player 3 "),
        ("1 b 0", "1b 0"),
        ("1 b 0", "1 x 0"),
        ("1 b 0", "1 - 0"),
        ("1 b 0", "1 b U"),
        ("- U", "- W"),
        ("3 w 1", "1 w 1"),
        ("3 w 1", "9 w 1"),
        ("1 b 0", "2 b 0"),
        ("1 b 0", "1 w 0"),
        ("1 b 0", "1 b 1"),
        ("1 b 0", "1 b -"),
        ("             3 w 1", "0.5          3 w 1"),
    ];
    assert_snapshot!(refusals(edits.map(|(good, bad)| after_round_one("").replace(good, bad))), @"
    3 line 4, column 5: the pairing number is missing
    3 line 4, column 5: pairing number 2 is already on line 3
    3 line 6, column 5: there is a pairing number 7, but no 5
    3 line 4, column 3: record 001 must begin in column 1
    3 line 4, column 49: “19x7” is not a whole number
    3 line 4, column 53: “1997” does not keep to columns 49 to 52
    3 line 4, column 92: “1b 0” in round 1 is not an opponent, a colour and a result, such as “12 w 1”
    3 line 4, column 97: “x” is not a colour: w, b or -
    3 line 4, column 97: the game in round 1 has no colour
    3 line 4, column 99: “U” is not the result of a game: 1, =, 0, W, D, L, + or -
    3 line 6, column 99: “W” is not a kind of bye, such as F, H or Z
    3 line 2, column 92: player 1 is their own opponent in round 1
    3 line 2, column 92: no player has pairing number 9
    3 line 2, column 92: player 1 meets player 3 in round 1, but line 4 does not say so
    3 line 2, column 97: player 3 on line 4 has the same colour in round 1
    3 line 2, column 99: the result “1” in round 1 does not fit the opponent’s “1” on line 4
    3 line 2, column 99: the result “1” in round 1 does not fit the opponent’s “-” on line 4
    3 line 2, column 81: the points of player 1 are given as 0.5, but the rounds add up to 1
    ");
}

#[test]
fn other_records_that_are_wrong_or_not_supported() {
    let records = [
        "XXR 6",
        "152 B\nXXC white1",
        "XXC random",
        "162  Q 1.0",
        "162  W -1",
        "162  W 1.0    D 2.0",
        "162  W 3.0\nBBW  2.0",
        "XXS WW=2",
        "192 FIDE_DUTCH_2017",
        "192 FIDE_DUBOV",
        "192 FIDE_TEAM_MP_GP",
        "192 FIDE_DUTCH_BAKU\nXXS W=3",
        "013 Team",
        "240 U 002    1",
        "240 H 002    6",
        "240 H 006    1",
        "240 H 002    1\n240 F 002    1",
        "250       1.0   3   1    1    2",
        "250 1.0 1 3 1 2",
        "260   1   5    1    x",
        "299 W         2.0    1    1",
        "299          -1.0    1",
        "299          -1.0    6    1",
    ];
    assert_snapshot!(refusals(records.map(after_round_one)), @"
    3 line 7, column 5: this contradicts line 1
    3 line 8, column 5: this contradicts line 7
    3 line 7, column 5: “random” is not an initial colour: W, B, white1 or black1
    3 line 7, column 6: “Q” does not name a result that can be given points
    3 line 7, column 8: “-1” is not a possible number of points
    3 line 7, column 8: a win must be worth more than a loss, and a draw must lie between them
    3 line 8, column 5: this contradicts line 7
    3 line 7, column 5: different points for White and for Black are not supported
    3 the file’s pairing system, “FIDE_DUTCH_2017”, is not supported
    3 the file’s pairing system, “FIDE_DUBOV”, is not supported
    3 this is a team event, but there is no team line (record 310 or 013)
    3 line 7, column 5: Baku acceleration needs a win to be worth two draws, and a loss nothing
    3 line 2, column 92: player 1 has a game in round 1, but is in no team
    3 line 7, column 5: “U” is not a kind of bye, such as F, H or Z
    3 line 7, column 14: no player has pairing number 6
    3 line 7, column 14: this is round 6, but the last round is 5
    3 line 8, column 14: pairing number 1 already has another kind of bye in round 2
    3 line 7, column 19: the range from 3 to 1 runs backwards
    3 line 7, column 9: “1.0 1” does not keep to columns 5 to 8
    3 line 7, column 21: “x” is not a whole number
    3 line 7, column 5: record 299 is supported only as a penalty or bonus: no result type, one round, and named players
    3 line 7, column 24: record 299 is supported only as a penalty or bonus: no result type, one round, and named players
    3 line 7, column 20: this is round 6, but the last round is 5
    ");
}

#[test]
fn files_that_cannot_be_paired() {
    let two = player(1, "", &["2 w 1"]) + &player(2, "", &["1 b 0"]);
    let texts = [
        String::new(),
        "\0".repeat(100),
        player(1, "", &[]),
        two.clone(),
        format!("{two}142 1"),
        format!("142 3\n{}{}", player(1, "", &[]), player(2, "", &[])),
        after_round_one("").replace(" =", "  "),
        after_round_one("162  X 0.0").replace(" =", " ?"),
        after_round_one("XXZ 1 2 3 4 5"),
    ];
    assert_snapshot!(refusals(texts), @"
    3 there is no player line (record 001)
    3 this is not a text file
    3 the file has only one player
    3 the file does not give the number of rounds, and the last round has rules of its own
    3 no round is left to pair: round 1 is the last
    3 the file does not give the initial colour
    3 the game between players 4 and 2 in round 1 has no result
    3 line 7, column 8: an unknown result can only count as a draw
    3 fewer than two players are present in round 2
    ");
    assert_eq!(file(&format!("{two}142 2")).next_round().unwrap_err().kind, FaultKind::NoPairing);
}

#[test]
fn a_round_robin_does_not_skip_what_its_table_cannot_honour() {
    let round_robin = |records| after_round_one(records).replace("142 5", "192 FIDE_ROUNDROBIN");
    let texts = ["142 1", "XXP 1 2"].map(round_robin);
    let warnings = texts.iter().flat_map(|text| file(text).warnings);
    let warnings: String =
        warnings.map(|warning| format!("{}\n", crate::error::Error::invalid(warning))).collect();
    assert_snapshot!(warnings, @"
    line 7, column 5: only a Swiss has a chosen number of rounds
    only a Swiss can keep players apart
    ");
    assert_snapshot!(refusals(texts), @"
    3 no round is left to pair: round 1 is the last
    3 only a Swiss can keep players apart
    ");
}

#[test]
fn files_past_the_limits() {
    let texts = [
        player(10_000, "", &[]),
        player(1, "", &["0000 - Z"; 100]),
        after_round_one("XXR 100"),
        after_round_one(&"250       1.0   1  99    1 9999\n".repeat(3)),
        " ".repeat(((MAX_MEGABYTES as usize) << 20) + 1),
    ];
    assert_snapshot!(refusals(texts), @"
    4 line 1, column 5: the number of players is over the limit of 9999
    4 line 1, column 1082: the number of rounds is over the limit of 99
    4 line 7, column 5: the number of rounds is over the limit of 99
    4 line 8, column 23: there are more byes, groups, penalties or virtual points than any tournament needs
    4 the file is larger than the limit of 48 MB
    ");
}

#[test]
fn the_limits_themselves_are_read() {
    let players: String = (2..=9_999).map(|number| player(number, "", &[])).collect();
    let read = tournament(&format!("142 99\n{}{players}", player(1, "49.5", &["0000 - H"; 99])));
    assert_eq!((read.entries.len(), read.byes.len()), (9_999, 99));
}
