//! Standings, ties, prizes, teams and ratings.

mod corpus;
mod cup;
mod explain;
mod medals;
mod prizes;
mod progress;
mod rating_list;
mod ratings;
mod standings;
mod ties;

use serde_json::Value;

use crate::support::Hall;

impl Hall {
    /// Makes a round robin with all its rounds open. A player is the arguments of `player add`.
    pub fn open_round_robin(&self, name: &str, flags: &str, players: &[impl AsRef<str>]) {
        self.ok(&format!("new '{name}' --system round-robin {flags}"));
        for player in players {
            self.ok(&format!("-t '{name}' player add {}", player.as_ref()));
        }
        self.ok(&format!("-t '{name}' pair --all-rounds"));
    }

    /// Enters games in the order given, by the players' initials: `A>B` is a win, `A=B` a draw,
    /// and `A+B` a win by forfeit.
    pub fn play_by_initials(&self, name: &str, games: &str) {
        let rounds = self
            .json("tournament list")
            .into_iter()
            .find(|row| row["name"] == name)
            .unwrap()["paired"]
            .clone();
        let pairings = |round| self.json(&format!("-t '{name}' pairings --round {round}"));
        let boards: Vec<Value> = (1..=rounds.as_u64().unwrap()).flat_map(pairings).collect();
        for game in games.split(' ') {
            let [first, outcome, second] = game.chars().collect::<Vec<_>>()[..] else {
                panic!("{game}")
            };
            let initials =
                |board: &Value| ["white", "black"].map(|side| board[side].as_str()?.chars().next());
            let seated = |white, black| {
                boards.iter().find(|board| initials(board) == [Some(white), Some(black)])
            };
            let (board, win) = match seated(first, second) {
                Some(board) => (board, "1-0"),
                None => (seated(second, first).unwrap(), "0-1"),
            };
            let result = match outcome {
                '=' => "1/2-1/2".to_owned(),
                '+' => format!("{win}f"),
                _ => win.to_owned(),
            };
            self.ok(&format!(
                "-t '{name}' result {} {result} --round {} --correct",
                board["board"], board["round"]
            ));
        }
    }

    /// Some keys of each row of a listing, as `"1 Aida 2.5; 2 Bolat 2"`.
    #[track_caller]
    pub fn digest(&self, line: &str, keys: &str) -> String {
        let field = |row: &Value, key| {
            row[key].as_str().map_or_else(|| row[key].to_string(), str::to_owned)
        };
        let row =
            |row: &Value| keys.split(' ').map(|key| field(row, key)).collect::<Vec<_>>().join(" ");
        self.json(line).iter().map(row).collect::<Vec<_>>().join("; ")
    }
}

/// Five players over three rounds, with a forfeit, byes and a withdrawal. Erlan is unrated.
fn small_swiss() -> Hall {
    let players = [
        ("Aida", "2000", "   3 w 1     2 b =     4 w 1"),
        ("Bolat", "1900", "   4 b 1     1 w =     5 b +"),
        ("Chinara", "1800", "   1 b 0     5 w 1  0000 - Z"),
        ("Dana", "1700", "   2 w 0  0000 - U     1 b 0"),
        ("Erlan", "", "0000 - U     3 b 0     2 w -"),
    ];
    let mut trf = "012 Open\n142 3\n".to_owned();
    for (number, (name, rating, rounds)) in (1..).zip(players) {
        trf += &format!("001 {number:4}      {name:33} {rating:>4}{:39}{rounds}\n", "");
    }
    let hall = Hall::new();
    hall.write("open.trf", trf);
    hall.ok("import open.trf");
    hall
}

/// A finished round robin of five, in the order Aida, Bolat, Chinara, Dana, Erlan.
pub fn club_championship() -> Hall {
    let hall = Hall::new();
    let players = [
        "Aida --rating 2000 --sex f --born 2012 --club Otau",
        "Bolat --rating 1900 --sex m --born 2011-12-31 --club Kazan",
        "Chinara --rating 1800 --sex f --born 2014 --club OTAU",
        "Dana --rating 1700 --sex f --club Kazan",
        "Erlan --born 1960",
    ];
    hall.open_round_robin("Club", "", &players);
    hall.play_by_initials("Club", "A>B A>C A>D A>E B>C B>D B>E C+D C>E D>E");
    hall
}
