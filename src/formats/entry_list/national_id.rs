//! Keeping national ID numbers out of the event file and out of messages.
//!
//! A column with an ID's heading is never read. These guards are for an ID typed somewhere else.

use crate::text::tidy;

/// How much of a cell a message quotes.
const QUOTED_CHARS: usize = 60;

/// Whether text holds nine digits in a row, or a Czech birth number such as `110327/1234`.
pub fn is_in(text: &str) -> bool {
    let is_birth_number = |run: &str| {
        run.split_once('/').is_some_and(|(date, serial)| date.len() == 6 && serial.len() >= 3)
    };
    longest_number(text) >= 9
        || text.split(|c: char| !c.is_ascii_digit() && c != '/').any(is_birth_number)
}

/// A cell as a message may show it: short, and with no digits if they could be an ID or a part of one.
pub fn quotable(cell: &str) -> String {
    let start: String = cell.chars().take(QUOTED_CHARS).collect();
    let more = if start.len() < cell.len() { "…" } else { "" };
    let is_secret =
        longest_number(&start) >= 6 || start.chars().filter(|c| c.is_numeric()).count() > 8;
    let shown: String =
        tidy(&start).chars().map(|c| if is_secret && c.is_numeric() { '•' } else { c }).collect();
    shown + more
}

fn longest_number(text: &str) -> usize {
    text.split(|c: char| !c.is_numeric()).map(|digits| digits.chars().count()).max().unwrap_or(0)
}
