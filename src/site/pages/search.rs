//! What "find my board" looks in: every player's own next game.

use std::collections::BTreeMap;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::frame::{File, script};
use super::press::Press;
use super::section::Section;
use crate::site::address;
use crate::site::seating::Seat;
use crate::text::{fold, msg};
use crate::tournament::{BoardNumber, Entry, StartNumber, Team};

#[derive(Serialize)]
struct Index<'s> {
    #[serde(flatten)]
    spelling: Spelling,
    board: String,
    tournaments: Vec<Seats<'s>>,
}

/// Names come folded, and a page folds what is typed by these tables, so that it finds whom a
/// command would.
#[derive(Serialize)]
pub struct Spelling {
    /// What each letter is also typed as.
    letters: BTreeMap<char, String>,
    /// Latin letters, and the Cyrillic ones that they are taken for.
    twins: [&'static str; 2],
}

#[derive(Serialize)]
struct Seats<'s> {
    name: &'s str,
    folded: String,
    folder: &'s str,
    seats: Vec<Hit<'s>>,
    teams: Vec<TeamHit<'s>>,
}

#[derive(Serialize)]
struct Hit<'s> {
    name: &'s str,
    folded: String,
    /// The club, the year, and whatever else it takes to tell namesakes apart.
    about: String,
    number: StartNumber,
    page: String,
    #[serde(flatten)]
    ticket: Ticket,
}

#[derive(Serialize)]
struct TeamHit<'s> {
    name: &'s str,
    folded: String,
    page: String,
}

/// Where a player is to go.
#[derive(Serialize)]
pub struct Ticket {
    /// Only of a game that is to be played now.
    board: Option<BoardNumber>,
    line: String,
    urgency: u8,
}

impl Ticket {
    pub fn of(section: &Section<'_>, seat: Seat<'_>) -> Self {
        let board = match seat {
            Seat::At(_, board, _) if !board.postponed => Some(board.number),
            _ => None,
        };
        let line = section.press.say(&section.seating.describe(seat));
        Self { board, line, urgency: seat.urgency() }
    }
}

pub fn index(press: &Press, sections: &[Section<'_>]) -> File {
    let index = Index {
        spelling: Spelling::new(),
        board: press.say(&msg!("column-board")),
        tournaments: sections.iter().map(seats).collect(),
    };
    script("search-data.js", "toguzSearch", &index)
}

impl Spelling {
    pub fn new() -> Self {
        let letters = ('\''..='ӿ').chain('‐'..='’').filter(|c| !c.is_uppercase());
        // Between two letters, so that one which parts words gives a space.
        let typed = |letter| fold::folded(&format!("0{letter}0")).trim_matches('0').to_owned();
        let is_own = |&letter: &char| letter != '0' && is_bare(letter);
        let letters = letters.filter(is_own).map(|letter| (letter, typed(letter)));
        Self {
            letters: letters.filter(|(letter, typed)| *typed != letter.to_string()).collect(),
            twins: [fold::LATIN_TWINS, fold::CYRILLIC_TWINS],
        }
    }
}

/// The page takes accents off by itself.
fn is_bare(letter: char) -> bool {
    letter.nfkd().eq([letter]) && !is_combining_mark(letter)
}

fn seats<'s>(section: &'s Section<'_>) -> Seats<'s> {
    let (tournament, marks) = (section.tournament, section.namesakes());
    let hit = |entry: &'s Entry| {
        let year = entry.person.born.map(|born| born.year().to_string());
        let mut about =
            Vec::from_iter(section.seating.origin(entry).into_iter().chain(year.as_deref()));
        let mark = marks.get(&entry.id).into_iter().flat_map(|mark| mark.rsplit(", ").take(1));
        about.extend(Vec::from_iter(
            mark.filter(|mark| !about.iter().any(|told| told.ends_with(mark))),
        ));
        Hit {
            name: entry.name(),
            folded: fold::folded(entry.name()),
            about: about.join(" · "),
            number: entry.number,
            page: address::player(entry.id),
            ticket: Ticket::of(section, section.seating.seat(entry)),
        }
    };
    let team = |Team { id, name, .. }: &'s Team| TeamHit {
        name,
        folded: fold::folded(name),
        page: address::team(*id),
    };
    Seats {
        teams: tournament.teams.iter().map(team).collect(),
        name: &tournament.name,
        folded: fold::folded(&tournament.name),
        folder: section.folder(),
        seats: tournament.entries.iter().map(hit).collect(),
    }
}
