use super::*;
use crate::game::{Game, Move, Pit, Side};
use crate::record::{DeclaredResult, Verdict};

/// An invented game, long enough for row numbers that look like moves, with both tuzdyks.
fn sample() -> Game {
    let has_both = |game: &Game| game.moves().iter().filter(|m| m.makes_tuzdyk).count() == 2;
    (0..).map(|seed| Game::random(seed, 60)).find(|g| g.moves().len() == 60 && has_both(g)).unwrap()
}

/// The sample, with each row as `row` words it.
fn sheet(row: impl Fn(usize, &Move, &Move) -> String) -> String {
    sample().moves().chunks(2).zip(1..).map(|(pair, n)| row(n, &pair[0], &pair[1])).collect()
}

fn games(text: &str) -> Vec<(Verdict, String)> {
    let replays = read(text, Variant::Toguz).map(|record| record.replay());
    replays.map(|replay| (replay.verdict(), replay.game().pits())).collect()
}

fn written(text: &str) -> String {
    let record = read(text, Variant::Toguz).next().unwrap();
    record.moves().map(|written| written.to_string()).collect::<Vec<_>>().join(" ")
}

fn square(side: Side, pit: Pit) -> String {
    match side {
        Side::White => format!("{}1", char::from(b'a' + pit.number() - 1)),
        Side::Black => format!("{}2", char::from(b'j' - pit.number())),
    }
}

fn every_form() -> Vec<String> {
    let squares = |m: &Move| square(m.side, m.pit) + &square(m.landing_row, m.landing);
    let plain = sheet(|n, w, b| format!("{n}. {w} {b}\n"));
    vec![
        sheet(|n, w, b| format!("{n}.{w} {b} ")),
        sheet(|n, w, b| format!("{n}) {w}  {b}\r\n")),
        sheet(|n, w, b| format!("{n} {w} {b}\r")),
        sheet(|n, w, b| format!("{n} {w} {b} ")),
        sheet(|n, w, b| format!("{n} {w}\n{b} ")),
        sheet(|n, w, b| format!("{n:02}:\u{a0}{w}\u{a0}{b}\n\n")),
        sheet(|_, w, b| format!("{w} {b}\n")),
        sheet(|_, w, b| format!("{w}, {b}, ")),
        sheet(|n, w, b| format!("{w} {b}\n{}", if n % 10 == 0 { "\n" } else { "" })),
        sheet(|n, w, b| format!("{n}. {w} {{good}} {n}... {b}!? (a remark) ")),
        sheet(|n, w, b| format!("{n}.\n{w}+ {b}:= ")),
        sheet(|n, w, b| format!("{n}. {}-{} {} – {}\n", w.pit, w.landing, b.pit, b.landing)),
        sheet(|n, w, b| format!("{n}. {w}({}) {b} ({}) ", w.kazan, b.kazan)),
        sheet(|n, w, b| format!("{n}. {w}({}) {b}({}) ", w.captured, b.captured)),
        sheet(|n, w, b| format!("{n}. {} {} ", squares(w), squares(b))),
        sheet(|_, w, b| format!("{} {} ", squares(w), squares(b))),
        sheet(|_, w, b| format!("{} {} ", w.pit, b.pit)),
        sheet(|_, w, b| format!("{}{}", w.pit, b.pit)),
        sheet(|n, w, b| format!("{}{}{}", w.pit, b.pit, if n % 8 == 0 { "\n" } else { "" })),
        sheet(|n, w, b| format!("{n}. {} {}\n", w.pit, b.pit)),
        sheet(|n, w, b| format!("{n}\t{}\t{}\n", w.pit, b.pit)),
        sheet(|n, w, b| format!("{n}.0,{}{}.0,{}{}.0\n", w.pit, w.landing, b.pit, b.landing)),
        format!(
            "sep=;\n№;Бастаушы;Қостаушы\n{}31;;\n32;;\n",
            sheet(|n, w, b| format!("{n};{w};{b};\n"))
        ),
        format!("No,W,B\n{}", sheet(|n, w, b| format!("\"{n}\",\"{w}\",\"{b}\"\n"))),
        format!("3 тур, стол 12\n25.12.2026\nAsan – Bolat\n\n{plain}White resigned on move 31\n"),
        format!("2026\n{plain}"),
        plain.replace('x', "Х"),
        plain.replace('x', " ×"),
        plain.replace('x', ""),
        plain.replace("12. ", "12 ").replace("21. ", "1. "),
        plain.trim_end().to_owned() + ".",
        format!("\u{feff}[White \"A\"] [Black \"B\"]\n{plain}"),
        plain,
    ]
}

#[test]
fn every_form_gives_the_same_game() {
    for text in every_form() {
        assert_eq!(games(&text), [(Verdict::Valid, sample().pits())], "{text}");
    }
}

#[test]
fn every_form_holds_many_games() {
    for text in every_form() {
        for between in ["\n\n", "\n0-1\n"] {
            let file = [text.as_str(); 3].join(between);
            assert_eq!(games(&file), vec![(Verdict::Valid, sample().pits()); 3], "{file}");
        }
    }
    for line in [sheet(|_, w, b| format!("{w} {b} ")), sample().pits()] {
        assert_eq!(games(&format!("{line}\n{line}\n")).len(), 2);
    }
}

#[test]
fn a_long_file_is_cut_only_between_games() {
    for text in every_form() {
        let file = format!("{text}\n\n").repeat(70);
        let cut =
            cut_between_games(&file[..file.floor_char_boundary(file.len() - 50)], Variant::Toguz);
        let (before, after) = file.split_at(cut.unwrap());
        assert_eq!([games(before), games(after)].concat(), games(&file), "{text}");
    }
}

#[test]
fn bare_row_numbers_are_found_among_slips() {
    let rows = "1 76 98 2 66 87 3 12 76 4 25 78 5 48 36 6 94 16 7 84 82 8 91 97 9 18 26 10 91 23";
    let tail = |tail: &str| written(&format!("{rows} {tail}"))[60..].to_owned();
    assert_eq!(tail("11 12 12 12 13 12 13 14"), "12 12 13 12 14");
    assert_eq!(tail("11 41 12 57 81 13 36 32"), "41 57 81 36 32");
    assert_eq!(tail("11 41 41 43 12 57 81 13 36"), "41 41 43 57 81 36");
    assert_eq!(tail("11 41 43 13 36 32 14 73 67"), "41 43 36 32 73 67");
    assert_eq!(tail("11 41 12"), "41 12");
    assert_eq!(written("1 76 98 2\n66 87 3 12\n76"), "76 98 66 87 12 76");
}

#[test]
fn unreadable_moves_keep_their_place() {
    assert_eq!(written("1. 76? ?? 2. 7? ?6 3. 7б 70 4. 765 7698"), "76 ?? 7? ?6 ?? 7? ?? 76 98");
    assert_eq!(written("No,White,Black\n1,76,unclear\n2,66,87"), "76 66 87");
    assert_eq!(written("79?83x1"), "7 9 ? 8 3x 1");
}

#[test]
fn a_bad_game_hides_no_later_game() {
    let text = "[Round \"1\"]\n1. 76 {never closed\n[Round \"2\"]\n1. e4 e5\n\n[Round \"3\"]\n\n\
                [Round \"4\"]\n1. 76 98\nResult: 0,5 : 0,5";
    let verdicts: Vec<_> = games(text).into_iter().map(|(verdict, _)| verdict).collect();
    assert_eq!(verdicts, [Verdict::Warning, Verdict::Invalid, Verdict::Valid, Verdict::Valid]);
    let last = read(text, Variant::Toguz).last().unwrap();
    assert_eq!((last.first_line(), last.result()), (8, DeclaredResult::Draw));
}

#[test]
fn a_slip_in_its_opening_does_not_join_a_game_to_the_one_before() {
    let clean: Vec<String> = sample().moves().iter().map(ToString::to_string).collect();
    let slips: [fn(&mut Vec<String>, usize); 4] = [
        |words, at| words[at] = "??".into(),
        |words, at| words[at].push_str("(99)"),
        |words, at| words.insert(at, "19".into()),
        |words, at| drop(words.splice(at..at + 2, ["??".into()])),
    ];
    for (slip, at) in slips.iter().flat_map(|slip| (0..6).map(move |at| (slip, at))) {
        let mut damaged = clean.clone();
        slip(&mut damaged, at);
        let text = [&clean, &damaged, &clean].map(|words| words.join(" ")).join("\n\n");
        let verdicts: Vec<_> = games(&text).into_iter().map(|(verdict, _)| verdict).collect();
        assert_eq!(verdicts, [Verdict::Valid, Verdict::Invalid, Verdict::Valid], "{text}");
    }
}

#[test]
fn a_pit_that_begins_a_wrapped_line_begins_no_game() {
    let text = sheet(|n, w, b| format!("{n} {}\n{} ", w.pit, b.pit));
    assert!(text.contains("\n1 1") || text.contains("\n1 2"), "{text}");
    assert_eq!(games(&text), [(Verdict::Valid, sample().pits())]);
}

#[test]
fn kazans_after_the_result_are_no_moves() {
    for end in ["1-0 82-80", "1:0, 104:58\r\n", "1-0 90–9."] {
        assert_eq!(games(&format!("1. 76 98 {end}")), [(Verdict::Valid, "79".into())], "{end}");
    }
    assert_eq!(games("76 98 1-0 76-98 66-87").len(), 2);
}

#[test]
fn a_game_may_have_one_move() {
    assert_eq!(games("1. 76\n\n1. 87\n").len(), 2);
    assert_eq!(games("1. 76\n\n1... 98\n\n2. 66\n"), [(Verdict::Valid, "796".into())]);
}
