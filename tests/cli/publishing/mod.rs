//! `publish`, `print`, `workbook`, `event` and `templates`.

mod diplomas;
mod folder;
mod look;
mod pages;
mod print;
mod ratings;
mod teams;
mod truth;
mod workbook;

use std::collections::BTreeMap;
use std::fs;

use walkdir::WalkDir;

use crate::support::Hall;

/// White wins in eleven plies, 88 to 10.
const SHORTEST_GAME: &str = "1. 98 22 2. 87 12 3. 76 25 4. 65 13 5. 93 25 6. 54";

/// Round 1 of two is paired: Әсел against Bohdan on board 1, and Cem against Айбек on board 2.
fn paired() -> Hall {
    let hall = Hall::new();
    hall.ok("new Open --system swiss --rounds 2 --first-colour white --teams region");
    hall.write(
        "players.csv",
        "name,rating,region,born,sex\nӘсел,2200,Almaty,2011-03-27,f\nАйбек,2100,Osh,2009-11-30,m\n\
         Bohdan,2000,Praha,2010,m\nCem,1900,Osh,,m\n",
    );
    hall.ok("player import players.csv");
    hall.ok("pair");
    hall
}

/// Әсел wins both games, the first with its moves, and Айбек is second.
fn finished() -> Hall {
    let hall = paired();
    hall.ok(&format!("result 1 1-0 --moves '{SHORTEST_GAME}'"));
    for line in ["result 2 0-1", "pair", "result 1 0-1", "result 2 1/2-1/2"] {
        hall.ok(line);
    }
    hall
}

/// Every file under a folder, by its path from there.
fn files(hall: &Hall, folder: &str) -> BTreeMap<String, String> {
    let root = hall.path(folder);
    let entries = WalkDir::new(&root).into_iter().map(Result::unwrap);
    let file = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        (name, String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into_owned())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(file).collect()
}

/// What a page's `main` says, a line to each row or block, with `|` between cells.
fn text(html: &str) -> String {
    let main = html.split_once("<main").unwrap().1.split_once("</main>").unwrap().0;
    let words = main.split('<').map(|part| match part.split_once('>').unwrap() {
        (tag, words) if tag.starts_with("td") || tag.starts_with("th ") => format!(" | {words}"),
        (_, words) => format!(" {words}"),
    });
    let words: String = words.collect();
    let lines = words.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
