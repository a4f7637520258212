//! A weekend at which everything goes wrong, and each mishap costs one command.

use serde_json::Value;

use crate::support::Hall;

const ENTRY_LIST: &str = "\
Кубок выходного дня;;;
№;ФИО;Рейтинг;Год рождения
1;Абаев Арман;2000;2010
2;Бекова Бота;1900;2011
3;Валиев Виктор;1800;2010
4;Галиева Гаухар;1700;2012
5;Досов Дамир;1600;201
6;Есенова Еркеш;1500;2013
7;Жаков Жан;1400;2012
8;Закирова Зере;1300;2011
9;Исаев Ильяс;б/р;2014
";

#[test]
fn a_weekend_with_every_mishap() {
    let hall = Hall::new();
    hall.ok("new 'Weekend Cup' --system swiss --rounds 4 --first-colour white");

    // Friday. The list comes from an old Excel, with a digit of a year of birth missing.
    let save_list = |text: &str| hall.write("list.csv", encoding_rs::WINDOWS_1251.encode(text).0);
    save_list(ENTRY_LIST);
    assert!(hall.refused("player import list.csv").contains("row 7"));
    save_list(&ENTRY_LIST.replace(";201\n", ";2011\n"));
    hall.ok("player import list.csv");

    // A coach phones in a player who is on the list already, with her name the other way round.
    assert!(hall.ok("player add 'Бота Бекова'").stderr.contains("may be one person"));
    hall.ok("player merge 2 'Бота Бекова'");

    // Saturday. Ильяс is not there, so he is not paired.
    hall.ok("player check-in --all");
    hall.ok("player check-out ильяс");
    hall.ok("pair");
    assert_eq!(games(&hall, 1).len(), 4);

    // Зере does not come to her board. And the slip of board 1 is typed backwards, which nobody sees.
    hall.pipe("enter", "1-\n2-\n3+\n*8--\n");

    // A strong player turns up late. Everyone's number moves, and round 1 stays the same games.
    let first_round = games(&hall, 1);
    hall.ok("player add 'Кенесов Куат' --rating 2100 --late-points half");
    assert_eq!(row_of(&hall, "player list", "Кенесов")["number"], 1);
    assert_eq!(games(&hall, 1), first_round);

    // The pairing warns of the forfeit. She has indeed gone home, so the round is paired again.
    assert!(hall.ok("pair").stderr.contains("Закирова"));
    hall.ok("undo");
    hall.ok("player withdraw зере");
    hall.ok("pair");

    // Board 1 played with the colours reversed. The winner stays the winner.
    white_wins_everywhere(&hall);
    let winner = games(&hall, 2)[0].0.clone();
    let points = row_of(&hall, "standings", &winner)["points"].clone();
    hall.ok("swap-colours 1");
    assert_eq!(games(&hall, 2)[0].1, winner);
    assert_eq!(row_of(&hall, "standings", &winner)["points"], points);
    hall.ok("backup stick.toguz");

    // Sunday. The laptop has died in the night, and taken half the file with it.
    let standings = hall.json("standings");
    let file = std::fs::read(hall.path("event.toguz")).unwrap();
    hall.write("event.toguz", &file[..file.len() / 2]);
    assert!(hall.refused("pair").contains("toguz restore"));
    hall.ok("restore stick.toguz");
    assert_eq!(hall.json("standings"), standings);
    hall.ok("pair");

    // Арман's coach finds yesterday's slip. It is corrected, and the later rounds stay.
    let later_rounds = (games(&hall, 2), games(&hall, 3));
    let before = points_of(&hall, "Абаев");
    assert!(hall.ok("result 1 1-0 --round 1 --correct").stderr.contains("places change"));
    assert_eq!(points_of(&hall, "Абаев"), before + 1.0);
    assert_eq!((games(&hall, 2), games(&hall, 3)), later_rounds);
    white_wins_everywhere(&hall);

    // One phone rings, and another is found running an engine.
    let before = points_of(&hall, "Абаев");
    hall.ok("penalty арман 0.5 --reason 'phone rang'");
    hall.ok("player disqualify жан --reason 'used an engine'");
    assert_eq!(points_of(&hall, "Абаев"), before - 0.5);
    hall.ok("pair");
    white_wins_everywhere(&hall);

    // The cup is over, the file is sound, and the log tells all of it.
    assert_eq!(hall.json("status")[0]["state"], "finished");
    assert!(hall.json("standings").iter().all(|row| row["name"] != "Жаков Жан"));
    assert!(hall.json("doctor").is_empty());
    let log = hall.ok("log").stdout;
    for mishap in [
        "Merged",
        "Undone",
        "colours swapped",
        "Restored",
        "corrected",
        "phone rang",
        "used an engine",
    ] {
        assert!(log.contains(mishap), "{mishap} is not in\n{log}");
    }
}

/// White's and Black's names on each board.
fn games(hall: &Hall, round: usize) -> Vec<(String, String)> {
    let names = |board: &Value| {
        Some((board["white"].as_str()?.to_owned(), board["black"].as_str()?.to_owned()))
    };
    hall.json(&format!("pairings --round {round}")).iter().filter_map(names).collect()
}

fn white_wins_everywhere(hall: &Hall) {
    let boards = hall.json("pairings").into_iter().filter_map(|row| row["board"].as_u64());
    assert_eq!(
        hall.pipe("enter", boards.map(|board| format!("{board}+\n")).collect::<String>()).code,
        0
    );
}

fn row_of(hall: &Hall, listing: &str, name: &str) -> Value {
    hall.json(listing)
        .into_iter()
        .find(|row| row["name"].as_str().unwrap().starts_with(name))
        .unwrap()
}

fn points_of(hall: &Hall, name: &str) -> f64 {
    row_of(hall, "standings", name)["points"].as_f64().unwrap()
}
