//! One file of each format, which every later toguz must open whole. A fixture is never written again.

use insta::assert_snapshot;

use super::column;
use crate::support::Hall;

#[test]
fn a_file_of_format_1_opens_whole_and_can_be_carried_on() {
    let hall = Hall::new();
    hall.write("event.toguz", include_bytes!("../../fixtures/format-1.toguz"));
    assert!(hall.json("doctor").is_empty());
    assert_snapshot!(hall.ok("-t Open crosstable --format csv").stdout, @r#"
    place,number,name,rating,1,2,3,4,points,BH/C1,BH,SB,DE,WIN,decided_by
    1,3,"Novák, Petr",2080,7w1,2b1,1b1,9w1,3.5,6,7.5,7.5,,4,
    2,1,"Sadykova, Aruzhan",2210,5w1,9b1,3w0,2b,2,8,10,4,,2,
    3,9,"Оспанов, Дәулет",,U,1w0,4b1,3b0,2,8,9.5,3.5,,2,
    4,2,"Asanov, Timur",2165,6b1,3w0,8b1,1w,2,8,9,3,,2,
    5,5,"Бекетов, Ерлан",1960,1b0,8w=,6w=,7b+,2,5.5,6.5,3,,1,
    5,8,"Dvořáková, Jana",1740,4w1,5b=,2w0,6b=,2,5.5,6.5,3,,1,
    7,7,"Yılmaz, Emre",1805,3b0,U,H,5w-,1.5,7,8.5,2.25,,1,
    8,4,"Demir, Elif",2015,8b0,6w+,9w0,H,1.5,5,6.5,1.75,,1,
    9,6,"Жолдошева, Айпери",1890,2w0,4b-,5b=,8w=,1,6,7,2,,0,
    "#);
    assert_snapshot!(column(&hall.json("log"), "description")[..22].join("\n"), @"
    Imported Open: 9 players, 3 rounds paired
    Paired round 4 of Open on 4 boards
    Round 4, board 1: Novák, Petr – Оспанов, Дәулет 1-0, won by Novák, Petr
    Postponed a game of round 4: Asanov, Timur – Sadykova, Aruzhan at board 2
    Round 4, board 3: Yılmaz, Emre – Бекетов, Ерлан 0-1f, Бекетов, Ерлан wins by forfeit
    Round 4, board 4: Жолдошева, Айпери – Dvořáková, Jana 1/2-1/2, a draw
    Keeping apart if possible: the group “Sisters”, from round 5
    Penalty of 0.5 for Novák, Petr in round 4: phone rang
    Demir, Elif has a half-point bye in round 5
    Withdrew Dvořáková, Jana from round 5 on
    Added the category Women
    Added the prize Overall, number 1 in order of priority
    Changed the settings of Open: --timetable 5=2026-03-22 10:00 --teams club
    Changed the event's details
    Created Final (knockout)
    Added Әділ as number 1
    Added Šárka as number 2
    Paired round 1 of Final on 1 board
    Round 1, board 1: Әділ – Šárka 1/2-1/2, a draw
    Šárka wins the match against Әділ in a play-off
    Undone: Šárka wins the match against Әділ in a play-off
    Redone: Šárka wins the match against Әділ in a play-off
    ");
    assert_eq!(
        column(&hall.json("-t Open sheet list --verified --round 4"), "status"),
        ["mended", "missing"]
    );
    assert_eq!(hall.json("-t Open apart list").len(), 2);
    assert_eq!(column(&hall.json("-t Final player list"), "born"), ["2011-03-27", "-"]);
    assert_eq!(column(&hall.json("-t Final standings"), "name"), ["Šárka", "Әділ"]);

    hall.ok("-t Open result 2 1-0");
    hall.ok("-t Open pair");
    hall.ok("publish site");
    assert!(hall.read("site/index.html").contains("Наурыз кубогы"));
}

#[test]
fn the_log_undo_and_backups_of_format_1_outlast_its_upgrade() {
    let (hall, fixture) = (Hall::new(), include_bytes!("../../fixtures/format-1.toguz"));
    let old_backup = "event.toguz.backups/0001_2026-03-22_10-00_before-round-4.toguz";
    hall.write("event.toguz", fixture);
    hall.write(old_backup, fixture);
    let whole = || hall.ok("crosstable --all --format csv").stdout;
    let before = whole();
    assert_eq!(hall.json("restore").len(), 2);

    let steps =
        |line| std::iter::repeat_with(|| hall.run(line)).take_while(|run| run.code == 0).count();
    assert_eq!(steps("undo --latest"), 20);
    assert!(hall.json("tournament list").is_empty());
    assert_eq!(steps("redo --latest"), 20);
    assert_eq!(whole(), before);

    hall.ok("-t Open result 2 1-0");
    hall.ok(&format!("restore {old_backup}"));
    assert_eq!(whole(), before);
    assert!(hall.json("doctor").is_empty());
    assert!(std::fs::read(hall.path(old_backup)).unwrap() == fixture);
}

#[test]
fn a_file_of_format_2_opens_whole_and_can_be_carried_on() {
    let (hall, fixture) = (Hall::new(), include_bytes!("../../fixtures/format-2.toguz"));
    hall.write("event.toguz", fixture);
    assert!(hall.json("doctor").is_empty());
    assert_eq!(column(&hall.json("-t Cup standings"), "name"), ["Praha", "Алматы", "Ош"]);
    assert_eq!(column(&hall.json("archive events"), "event"), ["Spring Cup"]);
    assert_eq!(column(&hall.json("archive doubts"), "name"), ["Асанова Әсел", "Bekova Asel"]);
    assert_eq!(hall.json("rating history Petr")[0]["rating"], 1795);
    assert_snapshot!(column(&hall.json("log"), "description")[..15].join("\n"), @"
    Created Cup (Swiss system)
    Added the team Алматы as number 1
    Added the team Praha as number 1
    Added the team Ош as number 3
    Changed Асанова Әсел: birth date – → 2001-05-06
    Paired round 1 of Cup on 2 boards
    Attached a sheet to round 1, board 1
    Round 1, board 1: Šárka (Praha) – Асанова Әсел (Алматы) 1-0, won by Šárka (Praha)
    Round 1, board 2: Болат (Алматы) – Jiří (Praha) 1/2-0, by the arbiter’s ruling
    Imported the event Spring Cup; games: 1
    Rated in order of date. Tournaments: 1; ratings changed: 2
    Paired round 2 of Cup on 2 boards
    Round 2, board 1: Айпери (Ош) – Šárka (Praha) 0-1, won by Šárka (Praha)
    Round 2, board 2: Jiří (Praha) – Бакыт (Ош) 0-1, won by Бакыт (Ош)
    Undone: Round 2, board 2: Jiří (Praha) – Бакыт (Ош) 0-1, won by Бакыт (Ош)
    ");
    for line in ["-t Cup redo", "-t Cup explain pairing Praha", "-t Cup pair", "archive same 1 7"] {
        hall.ok(line);
    }
}
