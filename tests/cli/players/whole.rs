//! A whole championship, from the delegations' files to the medal table.

use std::collections::BTreeMap;
use std::fs;

use super::shown;
use crate::support::{Hall, corpus};

/// Plays every tournament to its end, with the whole hall's slips in one pile. The lower number wins.
fn play_out(hall: &Hall) {
    while hall.json("status").iter().any(|tournament| tournament["state"] != "finished") {
        hall.ok("pair --all");
        let boards = hall.json("pairings --all");
        let open = boards.iter().filter(|row| row["board"].is_u64() && row["result"].is_null());
        let slip = |row: &serde_json::Value| {
            let wins =
                row["white_number"].as_u64().unwrap() < row["black_number"].as_u64().unwrap();
            format!("{} {}\n", row["board"], if wins { "1-0" } else { "0-1" })
        };
        let entered = hall.pipe("enter", open.map(slip).collect::<String>());
        assert_eq!(entered.code, 0, "{entered}");
    }
}

const MEDALS: [&str; 4] = ["team", "gold", "silver", "bronze"];

#[test]
fn a_championship_runs_from_the_regions_lists_to_the_medal_table() {
    let hall = Hall::new();
    let heading = "Ф.И.О. спортсмена;Отчество;Год рождения;Пол;Регион;Рейтинг;Рейтинг рапид\n";
    let list = |region: &str, rows: &[&str]| {
        let rows = rows.iter().map(|row| row.replace('*', region) + "\n");
        hall.write(&format!("{region}.csv"), heading.to_owned() + &rows.collect::<String>());
    };
    list(
        "Атырау",
        &[
            "Беков Али;Серікұлы;2015;м;*;1500;1200",
            "Беков Али;Асанұлы;2015;м;*;1400;1300",
            "Омарова Дана;;2015;ж;*;1100;",
        ],
    );
    list(
        "Семей",
        &[
            "Ким Олег;;2014;м;*;1300;1600",
            "Цой Анна;;2016;ж;*;1450;1450",
            "Ли Вера;;2016;ж;*;1700;1700",
        ],
    );
    list("Тараз", &["Нуров Ержан;;2016;м;*;1200;1500", "Нурова Алия;;2014;ж;*;1350;1350"]);
    hall.ok("people import Атырау.csv Семей.csv Тараз.csv");
    hall.ok("people split --ages 12 --year 2026 --speeds classic,rapid --system round-robin");

    list("Тараз", &["Нуров Ержан;;2016;м;*;1450;1500", "Нурова Алия;;2014;ж;*;1350;1350"]);
    hall.ok("people import Тараз.csv");
    hall.ok("people check-in --region Атырау");
    hall.ok("people check-in --region Тараз");
    hall.ok("people check-in Олег Анна");
    hall.ok("people add 'Ким Юлия' --born 2015 --sex f --region Семей --rating 1400 --plays rapid --enter");
    for speed in ["classic", "rapid"] {
        hall.ok(&format!("-t 'girls u12 {speed}' player remove --absent"));
    }
    play_out(&hall);

    // Boys: Беков, Нуров, Беков in classic, and Ким, Нуров, Беков in rapid.
    // Girls: Цой, Нурова, Омарова in classic, and Цой, Ким, Нурова in rapid.
    assert_eq!(shown(&hall, "medals", &MEDALS), "Семей 3 1 0, Атырау 1 0 3, Тараз 0 3 1");
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_delegations_play_a_championship_to_the_medal_table() {
    let hall = Hall::new();
    // Each group's ratings and regions, by whether it is the younger and by sex.
    let mut groups = BTreeMap::<_, Vec<(u32, String)>>::new();
    for file in corpus::files("delegations", ".xlsx") {
        let stem = file.file_stem().unwrap().to_string_lossy().into_owned();
        hall.bring(&file, "list.xlsx");
        hall.ok(&format!("people import list.xlsx --sheet all --set club={stem}"));
        for row in fs::read_to_string(file.with_extension("expected.tsv")).unwrap().lines().skip(1)
        {
            let cells: Vec<&str> = row.split('\t').collect();
            let group = groups.entry((&cells[2][..4] >= "2012", cells[3].to_owned())).or_default();
            group.push((cells[5].parse().unwrap_or(0), stem.clone()));
        }
    }
    assert_eq!(hall.json("people list").len(), groups.values().map(Vec::len).sum::<usize>());
    hall.ok("people split --ages 14,18 --year 2026 --system knockout");
    assert_eq!(hall.json("tournament list").len(), groups.len());
    play_out(&hall);

    let mut won = BTreeMap::<_, [u32; 3]>::new();
    for group in groups.values_mut() {
        group.sort_by(|a, b| b.cmp(a));
        group
            .iter()
            .take(3)
            .enumerate()
            .for_each(|(medal, (_, club))| won.entry(club.clone()).or_default()[medal] += 1);
    }
    let expected =
        won.iter().map(|(club, [gold, silver, bronze])| format!("{club} {gold} {silver} {bronze}"));
    let table = shown(&hall, "medals --by club", &MEDALS);
    let mut table = Vec::from_iter(table.split(", "));
    table.sort_unstable();
    let mut expected = Vec::from_iter(expected);
    expected.sort_unstable();
    assert_eq!(table, expected);
}
