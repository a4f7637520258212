//! Every record means what the format says.

use super::*;
use crate::game::Side;
use crate::text::Language;
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{ByeKind, EntryId, GameResult, Group, Points, Rating, Round, Sex, System};

fn byes(tournament: &Tournament, round: u16) -> Vec<(u32, ByeKind)> {
    tournament.byes_in(Round(round)).map(|(entry, kind)| (entry.0, kind)).collect()
}

fn warnings(text: &str) -> Vec<String> {
    file(text).warnings.iter().map(|warning| Language::English.say(warning)).collect()
}

/// Win, draw, loss, the two forfeits, then the pairing, full, half and zero byes.
fn values(records: &str) -> String {
    let p = tournament(&after_round_one(records)).settings.points;
    let values = [
        p.win,
        p.draw,
        p.loss,
        p.forfeit_win,
        p.forfeit_loss,
        p.pairing_bye,
        p.full_bye,
        p.half_bye,
        p.zero_bye,
    ];
    values.map(|value| value.to_string()).join(" ")
}

#[test]
fn a_player_line_gives_the_person() {
    let text =
        "001    1 wКМС Әбілқызы, Іңкәр                   1850 KAZ    13700001 2011/03/09  0.0";
    let entry = &tournament(text).entries[0];
    let person = &entry.person;
    assert_eq!(
        (entry.name(), entry.rating, person.sex),
        ("Әбілқызы, Іңкәр", Some(Rating(1850)), Some(Sex::Female))
    );
    assert_eq!((person.title.as_deref(), person.federation.as_deref()), (Some("КМС"), Some("KAZ")));
    assert_eq!(person.born.unwrap().to_string(), "2011-03-09");
    assert_eq!(person.fide_id.as_deref(), Some("13700001"));
}

#[test]
fn a_doubtful_date_of_birth_keeps_its_year() {
    let dates = [
        ("2011", "2011"),
        ("2011/00/00", "2011"),
        ("09.03.2011", "2011-03-09"),
        ("09/03/2011", "2011"),
    ];
    for (written, kept) in dates {
        let born = tournament(&format!("{:69}{written}", "001    1")).entries[0].person.born;
        assert_eq!(born.unwrap().to_string(), kept);
    }
    assert_eq!(
        warnings(&format!("{:69}11/03/09", "001    1")),
        ["line 1, column 70: “11/03/09” is not a date of birth, and is left out"]
    );
}

#[test]
fn line_ends_encodings_and_letter_case_change_nothing() {
    let text = format!(
        "012 Кубок весны\n142 3\n{}{}",
        named(1, "Иванова, Мария", "1.0", &["2 w 1"]),
        named(2, "Петров, Фёдор", "0.0", &["1 b 0"])
    );
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        text.replace('\n', "\r").into_bytes(),
        text.replace('\n', "  \r\n\r\n### note\r\n").into_bytes(),
        format!("\u{feff}{text}\u{1a}").into_bytes(),
        text.replace(" w ", " W ").replace(' ', "\u{a0}").into_bytes(),
        encoding_rs::WINDOWS_1251.encode(&text).0.into_owned(),
        text.replace('ё', "е\u{308}").into_bytes(),
        utf16,
    ];
    for bytes in variants {
        assert_eq!(TrfFile::read(&bytes).unwrap(), file(&text));
    }
}

#[test]
fn lines_padded_by_bytes_are_read_whatever_the_shift() {
    for letters in 1..=20 {
        for cells in [&[][..], &["0000 - H"]] {
            let name = "Ж".repeat(letters);
            let mut line =
                named(1, "", if cells.is_empty() { "" } else { "0.5" }, cells).into_bytes();
            let kept = name.len().min(33);
            line[14..14 + kept].copy_from_slice(&name.as_bytes()[..kept]);
            let read = TrfFile::read(&line).unwrap().tournament;
            assert_eq!(
                (read.entries[0].name(), read.entries[0].rating),
                (&name[..kept / 2 * 2], Some(Rating(1999)))
            );
            assert_eq!(read.byes.len(), cells.len());
        }
    }
}

#[test]
fn older_byes_and_blank_cells_are_understood() {
    let cells = ["0000 - +", "0000 - =", "0000 - -", "", "f", "U"];
    let text: String = (1..).zip(cells).map(|(number, cell)| player(number, "", &[cell])).collect();
    let kinds = [
        ByeKind::Pairing,
        ByeKind::Half,
        ByeKind::Zero,
        ByeKind::Zero,
        ByeKind::Full,
        ByeKind::Pairing,
    ];
    assert_eq!(byes(&tournament(&text), 1), (1..).zip(kinds).collect::<Vec<_>>());
}

#[test]
fn every_kind_of_result_reaches_its_board() {
    let text = player(1, "", &["2 b W", "2 - -", "2 - +", "2 w ?", "2 w  "])
        + &player(2, "", &["1 w L", "1 - -", "1 w -", "1 b ?", "1 b  "]);
    let read = file(&text);
    let boards: Vec<_> = read
        .tournament
        .boards()
        .map(|(_, board)| (board.white.0, board.result, board.rated, board.postponed))
        .collect();
    let expected = [
        (2, Some(GameResult::BlackWins), false, false),
        (1, Some(GameResult::DoubleForfeit), true, false),
        (2, Some(GameResult::BlackWinsByForfeit), true, false),
        (1, None, true, true),
        (1, None, true, false),
    ];
    assert_eq!(boards, expected);
    assert_eq!(Vec::from_iter(read.colourless), [(Round(2), EntryId(1))]);
}

#[test]
fn points_come_from_any_of_three_records() {
    assert_eq!(values(""), "1 0.5 0 1 0 1 1 0.5 0");
    assert_eq!(values("162  W 3.0    D 1.0    L 0.5    Z 0.2"), "3 1 0.5 3 0.2 3 3 1 0.2");
    assert_eq!(values("162  W10.0    D 5.0    P 2.0"), "10 5 0 10 0 2 10 5 0");
    assert_eq!(values("BBW  3.0\nBBD  2.0\nBBL  1.0\nBBF  0.5\nBBZ  0.2"), "3 2 1 3 0.5 3 3 2 0.2");
    assert_eq!(values("XXS W=3 D=1"), "3 1 0 3 0 1 3 1 0");
    assert_eq!(
        values("XXS FW=1 W=3 D=1 FPB=2 HPB=0.5 PAB=3\nXXS WL=0.5 BL=0.5 FL=0.1 ZPB=0.2"),
        "3 1 0.5 3 0.1 3 2 0.5 0.2"
    );
}

#[test]
fn there_are_three_ways_to_sit_a_round_out() {
    let text = after_round_one("240 H 002    1    2\n240   004    3\nXXZ 2 4")
        .replace("0000 - U", "0000 - U  0000 - F");
    let read = tournament(&text);
    assert_eq!(read.next_round(), Round(2));
    assert_eq!(
        byes(&read, 2),
        [(1, ByeKind::Half), (2, ByeKind::Half), (4, ByeKind::Zero), (5, ByeKind::Full)]
    );
    assert_eq!(byes(&read, 4), [(3, ByeKind::Zero)]);
}

#[test]
fn a_player_who_is_away_to_the_end_has_withdrawn() {
    let read = tournament(
        &after_round_one("").replace("1 b 0", &format!("1 b 0{}", "  0000 - Z".repeat(4))),
    );
    assert_eq!(read.entries[2].withdrawn_from, Some(Round(2)));
    assert_eq!(byes(&read, 2), []);
}

#[test]
fn the_points_field_may_count_the_coming_bye_and_the_virtual_points() {
    for points in ["1.0", "1.5", "3.0", "3.5", "1,5", "1"] {
        let text = player(1, points, &["0000 - U", "0000 - H"]) + "XXA    1  2.0  2.0";
        assert_eq!(tournament(&text).points_after(1), [Points::ONE]);
    }
}

#[test]
fn listed_virtual_points_take_the_place_of_baku() {
    let listed = |records| tournament(&after_round_one(records)).virtual_points;
    let by_range = listed(
        "192 FIDE_DUTCH_BAKU\n250       1.0   1   2    1    2\n250       0.5   2   2    2    2",
    );
    assert_eq!(by_range, listed("XXA    1  1.0  1.0  0.0\nXXA    2  1.0  0.5"));
    assert_eq!((by_range.len(), by_range[&(Round(2), EntryId(2))]), (4, Points::HALF));

    let pairing = |records| tournament(&after_round_one(records)).settings.pairing;
    assert_eq!(pairing("192 FIDE_DUTCH_2026_BAKU").last_accelerated, Some(EntryId(4)));
    assert_eq!(pairing("192 FIDE_DUTCH_BAKU\nXXA    1  0.0").acceleration, Acceleration::None);
}

#[test]
fn forbidden_groups_keep_their_rounds() {
    let read = tournament(&after_round_one("260   2   3    4    1    2\nXXP 5 3"));
    let groups = read.separations.iter().map(|separation| {
        let Group::Named { members, .. } = &separation.group else {
            panic!("a file names its members")
        };
        (
            separation.first_round.0,
            separation.last_round,
            members.iter().map(|id| id.0).collect::<Vec<_>>(),
        )
    });
    assert_eq!(
        groups.collect::<Vec<_>>(),
        [(2, Some(Round(3)), vec![1, 2, 4]), (1, None, vec![3, 5])]
    );
}

#[test]
fn a_penalty_changes_the_score() {
    let read = tournament(&after_round_one("299          -0.5    1    1    2"));
    assert_eq!(read.points_after(1)[..2], [Points::HALF, Points::ZERO]);
}

#[test]
fn the_initial_colour_is_given_or_shown_by_round_one() {
    let colour = |text: &str| {
        Some(file(text))
            .filter(|file| file.states_first_colour)
            .map(|file| file.tournament.settings.pairing.first_colour)
    };
    assert_eq!(colour(&after_round_one("XXC black1")), Some(Side::Black));
    assert_eq!(colour(&after_round_one("")), Some(Side::White));
    assert_eq!(colour(&player(1, "", &[])), None);
    // Number 1 is away, and the first board has no colours, so number 3 is the second to be paired.
    let cells = ["0000 - H", "4 - +", "5 w 1", "2 - -", "3 b 0"];
    let text: String = (1..).zip(cells).map(|(number, cell)| player(number, "", &[cell])).collect();
    assert_eq!(colour(&text), Some(Side::Black));
}

#[test]
fn the_system_is_declared_by_code_or_in_words() {
    let system = |records| {
        let read = file(&after_round_one(records).replace("142 5", "").replace("- U", "- Z"));
        (
            read.tournament.settings.system,
            read.foreign_system.is_some(),
            byes(&read.tournament, 1)[0].1,
        )
    };
    assert_eq!(system("092 Individual: Round-Robin"), (System::RoundRobin, false, ByeKind::Free));
    assert_eq!(system("092 Round robin\n142 10"), (System::DoubleRoundRobin, false, ByeKind::Free));
    assert_eq!(
        system("092 Round robin\n192 FIDE_DUTCH_2025"),
        (System::Swiss, false, ByeKind::Zero)
    );
    assert_eq!(system("192 FIDE_DUTCH_2017"), (System::Swiss, true, ByeKind::Zero));
    let swaps =
        |records| tournament(&after_round_one(records)).settings.pairing.swap_before_second_cycle;
    assert!(swaps("192 FIDE_DOUBLEROUNDROBIN") && !swaps("192 BERGER_DOUBLEROUNDROBIN"));
}

#[test]
fn unknown_tiebreaks_are_left_out_with_a_warning() {
    let text = after_round_one("212 PTS,BH/C1, XYZ,SB");
    assert_eq!(tournament(&text).settings.tiebreak_codes(), ["BH/C1", "SB"]);
    assert_eq!(
        warnings(&text),
        ["line 7, column 5: the tie-break “XYZ” is not supported, and is left out"]
    );
}

#[test]
fn rank_pairs_by_the_order_of_the_lines() {
    let players = [4, 3, 2, 1].map(|number| player(number, "", &[])).concat();
    let pairs =
        |records| file(&format!("XXR 3\n{records}\n{players}")).next_round().unwrap().to_string();
    assert_eq!(pairs("XXC white1"), "2\n1 3\n4 2\n");
    assert_eq!(pairs("XXC rank white1"), "2\n4 2\n1 3\n");
}
