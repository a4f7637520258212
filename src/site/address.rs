//! Where each page is. An address is made of ids and numbers alone, so that it outlasts a change of
//! name or of start number, and no name ever becomes a file's.

use crate::tournament::{BoardNumber, EntryId, PersonId, Round, Speed, TournamentId};

pub const FRONT_PAGE: &str = "index.html";
pub const HALL_PAGE: &str = "hall.html";
pub const PEOPLE: &str = "people/";
/// The one file that differs after every change, which open pages keep reading.
pub const FRESHNESS: &str = "fresh.js";

/// A tournament's folder, ready for a page's name.
pub fn folder(tournament: TournamentId) -> String {
    format!("tournament-{tournament}/")
}

/// The folder of a rating list.
pub fn rating_list(speed: Speed) -> String {
    format!("rating-{speed}/")
}

/// A person's page beside the rating list, from the site's own folder.
pub fn person(person: PersonId) -> String {
    format!("{PEOPLE}person-{person}.html")
}

pub fn player(entry: EntryId) -> String {
    format!("player-{entry}.html")
}

pub fn team(team: EntryId) -> String {
    format!("team-{team}.html")
}

pub fn game(round: Round, board: BoardNumber) -> String {
    format!("game-{round}-{board}.html")
}

pub fn round(round: Round) -> String {
    format!("round-{round}.html")
}

pub fn round_by_name(round: Round) -> String {
    format!("round-{round}-names.html")
}

pub fn standings_after(round: Round) -> String {
    format!("standings-{round}.html")
}
