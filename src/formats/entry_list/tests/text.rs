use insta::assert_snapshot;

use super::*;

fn mapped(map: &[&str]) -> ReadOptions {
    ReadOptions {
        map: map.iter().map(|text| Mapping::parse(text).unwrap()).collect(),
        ..ReadOptions::default()
    }
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let clean = "No,Name,Rating,Club\n1,Әділ,1800,\"Nine, Pits\"\n2,Šárka,,\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let saved = [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace('\n', ",\n").into_bytes(),
        format!("\u{feff}sep=,\n{clean},,,\n\n").into_bytes(),
        format!("```csv\n{clean}```").into_bytes(),
        format!("Name,Almaty Open\nExported,today\n\n{clean}").into_bytes(),
        "NO. ; name: ; RATING ; Club\n1.0; Әділ; 1800; \"Nine, Pits\"\n \n2.0; S\u{30c}a\u{301}rka; -;".into(),
        "| Club | Rtg | Player |\n|--|--|--|\n| Nine, Pits | 1800 | Әділ |\n| | 0 | Šárka |".into(),
        utf16("\u{feff}№\tФ.И.О.\tРейт.\tКоманда\n1\tӘділ\t1800\tNine, Pits\n2\tŠárka"),
    ];
    for bytes in saved {
        let list = read(&bytes, &ReadOptions::default()).unwrap();
        assert_eq!(
            lines(&list, "|"),
            ["Әділ|1800|Nine, Pits||", "Šárka||||"],
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn short_lists_find_their_code_page() {
    let lists = [
        (encoding_rs::WINDOWS_1250, "Jméno;Elo\n", "Mikeš Jiří"),
        (encoding_rs::WINDOWS_1250, "Name;Rating\n", "Černý Aleš"),
        (encoding_rs::WINDOWS_1250, "", "Žák Petr"),
        (encoding_rs::WINDOWS_1254, "Sporcu;Elo\n", "Yıldız Ali"),
        (encoding_rs::WINDOWS_1254, "Name;Rating\n", "Doğan Işıl"),
        (encoding_rs::WINDOWS_1251, "Name;Rating\n", "Щавелёв Ян"),
        (encoding_rs::WINDOWS_1251, "ФИО;Пол\n", "Li Yan"),
    ];
    for (encoding, header, name) in lists {
        let text = format!("{header}{name}\n");
        assert_eq!(outcome(encoding.encode(&text).0), format!("{name}||||"), "{text}");
    }
    assert_eq!(outcome(b"\xd4\xc8\xce\n\xa3\xe4\xb3\xeb\n"), "Әділ||||");
}

#[test]
fn names_come_from_one_column_or_two() {
    for text in [
        "Surname,Name,Patronymic\nOrozov,Bakyt,Archabekovich",
        "Adı;Soyadı\nBakyt;Orozov",
        "Jméno\nOrozov Bakyt",
        "Фамилия, имя, отчество;Взнос\nOrozov Bakyt;500",
        "Player,,Rating\nSurname,Given name,\nOrozov,Bakyt,",
        "No,Name\n,Orozov Bakyt",
    ] {
        assert_eq!(outcome(text), "Orozov Bakyt||||", "{text}");
    }
}

#[test]
fn rows_that_are_not_players_are_reported() {
    let text = "№;ФИО;Рейтинг;ИИН\n1;2;3;4\nЮноши;;;\n1;Асан;1800;\n2;;;\n;Болат;б/р;\n;Гость;;110327501234\n\
                №;Рейтинг;ФИО\n1;1700;Дана\n;150;Итого:\n;;Главный судья";
    assert_snapshot!(outcome(text), @"
    Асан|1800|||m
    Болат||||m
    Дана|1700|||m
    row 2 is not a player and was left out: “1”
    row 5 is not a player and was left out: “2”
    row 7 is not a player and was left out: “Гость”
    row 8 is another header and was left out
    row 10 is not a player and was left out: “Итого:”
    row 11 is not a player and was left out: “Главный судья”
    ");
}

#[test]
fn every_fault_has_its_row_and_column() {
    let text = "Name,Rating,Born,Sex\n\nAsan,18oo,27.03.11,m\nBolat,1700,2011,m\n,1600,,\nDana,,110327501234,x\n\
                Erlan 110327501234,,,\nNovák, Jan,1500,2011,m";
    assert_snapshot!(outcome(text), @"
    the list has 5 bad rows, so nothing was imported
    row 3, column B (Rating): “18oo” is not a rating; give a whole number up to 9999, or 0 for unrated
    row 5, column A (Name): the name is missing
    row 6, column C (Born): “••••••••••••” is not a date of birth; write 27.03.2011, 2011-03-27 or 2011
    row 6, column D (Sex): “x” is not a sex; give m or f
    row 7, column A (Name): the text holds what looks like a national ID, and those are never stored
    row 8, column E: the row has more cells than the header; put quotes around a value that holds a comma
    ");
}

#[test]
fn an_open_quote_cannot_swallow_players() {
    let text = "Name,Rating,Note\nAsan,1800,\"paid\nBolat,1700,\nDana,1600,";
    assert_snapshot!(outcome(text), @"row 2 opens a quotation mark and does not close it");
    assert_snapshot!(outcome(format!("{text}\"late")), @"row 2 opens a quotation mark and does not close it");
    assert_snapshot!(outcome("Name,Note\nAsan,\"paid,\nin cash\""), @"Asan||||");
}

#[test]
fn the_month_comes_first_only_when_the_column_proves_it() {
    let american = "Name,Born\nA,3/27/2011\nB,4/5/2011\nC,12/31/2012\n";
    assert_snapshot!(outcome(american), @"
    A|||2011-03-27|
    B|||2011-04-05|
    C|||2012-12-31|
    ");
    assert!(outcome(format!("{american}D,27/3/2011")).starts_with("the list has 2 bad rows"));
}

#[test]
fn plain_names_lose_their_numbers() {
    assert_snapshot!(outcome("Club evening\n1. Asan\n2)Novák, Jan\n\n3\tDana\n\"Erlan\";;\n- Ғалым\nTotal: 5"), @"
    Asan||||
    Novák, Jan||||
    Dana||||
    Erlan||||
    Ғалым||||
    row 1 is not a player and was left out: “Club evening”
    row 8 is not a player and was left out: “Total: 5”
    ");
    assert!(
        outcome("Asan;1800\nBolat;1700")
            .starts_with("no column of the list is headed as the names")
    );
}

#[test]
fn a_map_settles_what_headings_do_not() {
    let text = "Nom;Elo;Rating;ИИН\nAsan;1800;1650;110327501234";
    assert_snapshot!(outcome_with(text, &mapped(&["name=nom"])), @"
    Asan|1800|||
    column B (Elo) was read and column C (Rating) was not
    ");
    assert_snapshot!(outcome_with(text, &mapped(&["A=name", "rating=3"])), @"Asan|1650|||");
    assert_snapshot!(outcome_with(text, &mapped(&["name=A", "rating=none"])), @"Asan||||");
    assert_snapshot!(outcome_with("Asan;1800", &mapped(&["name=A", "rating=B"])), @"Asan|1800|||");
    assert!(outcome_with(text, &mapped(&["name=A", "club=D"])).contains("holds national IDs"));
    assert!(
        outcome_with(text, &mapped(&["name=A", "club=Verein"])).contains("has no column “Verein”")
    );
}

#[test]
fn other_files_are_refused_by_name() {
    for bytes in [&b"%PDF-1.7\n"[..], b"<html><table>", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
        assert_eq!(outcome(bytes), "the file is not an entry list that toguz can read");
    }
    assert_eq!(outcome(""), "the list holds no players");
    assert_eq!(outcome("Name,Rating\n"), "the list holds no players");
}

#[test]
fn text_past_the_limits_is_refused_but_empty_rows_below_are_not() {
    let rows = ";\n".repeat(limits::ROWS as usize);
    assert_eq!(outcome(format!("Name;\nAsan;\n{rows}")), "Asan||||");
    for text in [format!("Name;\n{rows}Asan"), format!("Name\n{}x", ",".repeat(2 << 20))] {
        assert!(outcome(text).starts_with("the sheet is too large"));
    }
}

#[test]
fn a_first_player_whose_facts_look_like_headings_is_kept() {
    assert_snapshot!(outcome("Аты-жөні;Команда;Облыс\nАсан;Облыс;Қала\nДана;Отау;Абай"), @"
    Асан||Облыс||
    Дана||Отау||
    ");
}

#[test]
fn a_surname_is_added_to_a_name_that_lacks_it() {
    assert_snapshot!(outcome("Тегі;Аты-жөні\nАсанов;Әділ Ерұлы\nКим;Дана КИМ\n;Ли Ен"), @"
    Асанов Әділ Ерұлы||||
    Дана КИМ||||
    Ли Ен||||
    ");
}

#[test]
fn totals_and_signatures_are_left_out_though_they_hold_a_plausible_value() {
    let text = "№;ФИО;Рейтинг;Д.р.\n1;Ким Ен;1500\n;Участников;120\n;Средний рейтинг;1500\n\
                ;Составлено:;;15.03.2026";
    assert_snapshot!(outcome(text), @"
    Ким Ен|1500|||
    row 3 is not a player and was left out: “Участников”
    row 4 is not a player and was left out: “Средний рейтинг”
    row 5 is not a player and was left out: “Составлено:”
    ");
    assert_snapshot!(outcome("1. Ким Ен\nЖауапты: Асанов\nТренер Ли"), @"
    Ким Ен||||
    row 2 is not a player and was left out: “Жауапты: Асанов”
    row 3 is not a player and was left out: “Тренер Ли”
    ");
}

#[test]
fn kazakh_and_kyrgyz_initials_give_the_sex() {
    assert_snapshot!(outcome("Аты;Жынысы\nАсан;ұ\nДана;Ә.\nАйым;а"), @"
    Асан||||m
    Дана||||f
    Айым||||f
    ");
}

#[test]
fn labels_of_reserves_are_nobody_and_an_open_section_has_both_sexes() {
    let rows = "Девушки;\nЗапасные;\nЦой Яна;2015\nОсновной состав;\nПак Яна;2012\nВетераны;\nКим Пётр;1950";
    let list = read(format!("ФИО;Год рождения\n{rows}").as_bytes(), &ReadOptions::default());
    assert_eq!(
        lines(&list.unwrap(), "|"),
        ["Цой Яна|||2015|f", "Пак Яна|||2012|f", "Ким Пётр|||1950|"]
    );
}

#[test]
fn one_who_refuses_every_speed_plays_none_and_one_who_marks_none_has_not_chosen() {
    let text = "Name,Born,Classic,Rapid,Blitz\nAida,2012,+,+,-\nBolat,2012,no,no,no\nDana,2012,,,";
    let list = read(text.as_bytes(), &ReadOptions::default()).unwrap();
    let count = |listed: &Listed| listed.person.speeds.map(|speeds| speeds.iter().count());
    assert_eq!(Vec::from_iter(list.people.iter().map(count)), [Some(2), Some(0), None]);
}
