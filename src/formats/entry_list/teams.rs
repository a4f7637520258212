//! What puts a list's people into teams.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use super::spelling::says_none;
use crate::error::Error;
use crate::text::{fold, msg};

const ROMAN: &str = "I II III IV V VI VII VIII IX X";
/// How the words for a reserve begin, folded.
const RESERVE: &str = "r sub р зап кос nahr yed";

/// What a list says of one person's team.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Place {
    pub team: Option<String>,
    /// A reserve has none.
    pub board: Option<u16>,
    pub coach: Option<String>,
}

pub(super) fn no_teams() -> Error {
    Error::invalid(msg!("list-no-team-column")).hint(msg!("list-no-team-column-hint"))
}

/// `2`, `2.0`, `II` and `2-тақта` are board 2.
pub(super) fn board(cell: &str) -> Option<u16> {
    let cell: String = cell.trim_start_matches(['№', '#', ' ']).nfkc().collect();
    // A Kazakh keyboard has an І of its own.
    let first = cell.split([' ', '.', '-']).next()?.replace('І', "I");
    let roman = (1..).zip(ROMAN.split(' ')).find(|&(_, numeral)| numeral == first);
    roman.map(|(board, _)| board).or(cell.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}

/// Whether a cell gives no board on purpose, as `R1` and `запасной` do.
pub(super) fn is_reserve(cell: &str) -> bool {
    let word = fold::folded(cell);
    says_none(cell) || RESERVE.split(' ').any(|beginning| word.starts_with(beginning))
}

/// A list that names each team only once means it for the rows below too.
pub(super) fn fill_down(mut places: Vec<&mut Place>) {
    let mut named = FxHashSet::default();
    if places.iter().filter_map(|place| place.team.as_ref()).all(|team| named.insert(team)) {
        let mut above = None;
        for place in &mut places {
            above = place.team.take().or(above);
            place.team.clone_from(&above);
        }
    }
}
