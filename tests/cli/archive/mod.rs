//! A federation's archive.

mod events;
mod order;
mod people;

use crate::support::Hall;

pub const SPRING: &str = "Bekova Asel,2001-05-06,Otau,2000,\nOrozov Bakyt,2009,Bel,1900,\n\
    Novák Petr,1990-02-03,Praha,1800,\nAsan Bek,,,1700,";
pub const AUTUMN: &str = "Асанова Әсел,2001-05-06,Otau,2010,\nОрозов Бакыт,2009,Bel,1890,\n\
    Petr Novak,1990-02-03,Brno,1810,\nAsan Bek,,,1690,";

/// Plays `NAME.toguz`: one round of a Swiss called Open, which White wins on every board. Each
/// row of `players` is a name, a birth, a club, a rating and a federation's number.
pub fn play(hall: &Hall, name: &str, date: &str, players: &str) {
    hall.write("players.csv", format!("name,born,club,rating,federation_number\n{players}"));
    hall.ok(&format!(
        "-f {name}.toguz new Open --system swiss --rounds 1 --first-colour white --date {date}"
    ));
    hall.ok(&format!("-f {name}.toguz player import players.csv"));
    hall.ok(&format!("-f {name}.toguz pair"));
    let slips: String =
        (1..=players.lines().count() / 2).map(|board| format!("{board} 1-0\n")).collect();
    assert_eq!(hall.pipe(&format!("-f {name}.toguz enter"), slips).code, 0);
}

/// A folder with `spring.toguz` and `autumn.toguz`, which have the same four players.
pub fn two_events() -> Hall {
    let hall = Hall::new();
    play(&hall, "spring", "2025-03-21", SPRING);
    play(&hall, "autumn", "2025-10-05", AUTUMN);
    hall
}

/// One key of each row of a listing.
pub fn column(hall: &Hall, line: &str, key: &str) -> Vec<String> {
    let text = |value: &serde_json::Value| value.as_str().map_or(value.to_string(), Into::into);
    hall.json(line).iter().map(|row| text(&row[key])).collect()
}

fn bytes(hall: &Hall, name: &str) -> Vec<u8> {
    std::fs::read(hall.path(name)).unwrap()
}
