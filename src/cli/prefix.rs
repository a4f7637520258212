//! How a suggested command begins, so that it runs as shown in sh, cmd and PowerShell.

use std::path::Path;

use super::choice;
use crate::ops::Heading;

pub const DEFAULT_FILE: &str = "event.toguz";
pub const FILE_VARIABLE: &str = "TOGUZ_FILE";

/// What one of the three shells acts on even between double quotes.
const LIVE: &[char] = &['"', '$', '`', '%', '!', '“', '”', '„'];

/// `toguz`, with `-f` unless it would find this file without.
pub fn for_event(path: &Path) -> String {
    let assumed = std::env::var_os(FILE_VARIABLE).unwrap_or_else(|| DEFAULT_FILE.into());
    if path == assumed {
        return "toguz".into();
    }
    format!("toguz {}", option("-f", "--file", &path.to_string_lossy()))
}

/// As [`for_event`], with `-t` if the event has several tournaments.
pub fn for_tournament(path: &Path, headings: &[Heading], meant: Option<&Heading>) -> String {
    let event = for_event(path);
    match meant {
        _ if headings.len() < 2 => event,
        Some(meant) => format!("{event} {}", option("-t", "--tournament", &query(headings, meant))),
        None => format!("{event} -t TOURNAMENT"),
    }
}

/// A tournament's name, without what no quoting carries through every shell if it is found without.
fn query(headings: &[Heading], meant: &Heading) -> String {
    let plain = crate::text::tidy(&meant.name.replace(LIVE, " ").replace('\\', " "));
    let finds_it = choice::find(headings, &plain).is_ok_and(|found| found == meant.id);
    if finds_it { plain } else { meant.name.clone() }
}

fn option(short: &str, long: &str, value: &str) -> String {
    match value.starts_with('-') {
        true => quoted(&format!("{long}={value}")),
        false => format!("{short} {}", quoted(value)),
    }
}

/// One word of a command. Where no quoting suits all three shells, it is quoted for this system's.
pub fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "._-/:".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else if word.contains(LIVE) || word.contains('\\') {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}
