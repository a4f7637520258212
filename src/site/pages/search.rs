//! What "find my board" looks in: every player's seat in the round being played.

use std::collections::BTreeMap;

use serde::Serialize;

use super::frame::File;
use super::player::colour;
use super::press::Press;
use super::section::Section;
use crate::site::address;
use crate::site::event::current_round;
use crate::text::{Message, fold, msg};
use crate::tournament::{BoardNumber, Competitor, Entry, Outcome, Round, StartNumber};

#[derive(Serialize)]
struct Index<'s> {
    /// What each letter is also typed as, so that the page finds whom a command would.
    letters: BTreeMap<char, String>,
    board: String,
    tournaments: Vec<Seats<'s>>,
}

#[derive(Serialize)]
struct Seats<'s> {
    name: &'s str,
    folder: &'s str,
    seats: Vec<Seat<'s>>,
}

#[derive(Serialize)]
struct Seat<'s> {
    name: &'s str,
    number: StartNumber,
    page: String,
    board: Option<BoardNumber>,
    line: String,
}

pub fn index(press: &Press, sections: &[Section<'_>]) -> File {
    let letters =
        ('ß'..='ſ').chain('а'..='ӿ').chain(['\'', '’', 'ʼ']).filter(|c| !c.is_uppercase());
    let folded = letters.map(|letter| (letter, fold::folded(&letter.to_string())));
    let index = Index {
        letters: folded.filter(|(letter, typed)| *typed != letter.to_string()).collect(),
        board: press.say(&msg!("column-board")),
        tournaments: sections.iter().map(seats).collect(),
    };
    script("search-data.js", "toguzSearch", &index)
}

/// Data as a script of its own, which a page opened from a disk can load where it cannot fetch.
pub fn script(path: &str, variable: &str, data: &impl Serialize) -> File {
    let json = serde_json::to_string(data).expect("the data is plain");
    (path.to_owned(), format!("window.{variable} = {json};\n").into_bytes())
}

fn seats<'s>(section: &'s Section<'_>) -> Seats<'s> {
    let (tournament, round) = (section.tournament, current_round(section.tournament));
    let seat = |(player, entry): (usize, &'s Entry)| Seat {
        name: entry.name(),
        number: entry.number,
        page: address::player(entry.id),
        board: round.and_then(|round| Some(section.board_of(round, entry.id)?.number)),
        line: section.press.say(&line(section, player, round)),
    };
    let seats = tournament.entries.iter().enumerate().map(seat).collect();
    Seats { name: &tournament.name, folder: &section.frame.folder, seats }
}

fn line(section: &Section<'_>, player: usize, round: Option<Round>) -> Message {
    let Some(round) = round else { return msg!("site-not-started") };
    let outcome = section.cards.of(Competitor::from_index(player))[round.index()];
    match (outcome.pairing(), outcome) {
        (Some((opponent, side)), _) => {
            let opponent = section.tournament.entries[opponent].name();
            msg!("site-seat", round = round, colour = colour(side), opponent = opponent)
        }
        (None, Outcome::Bye(kind)) => msg!("site-seat-bye", round = round, kind = kind.name()),
        (None, _) => msg!("site-seat-none", round = round),
    }
}
