//! What puts a list's people into teams.

use rustc_hash::FxHashSet;

use crate::error::Error;
use crate::text::msg;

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

/// `2`, `2.0` and `2-тақта` are board 2. `R1` and `reserve` are none.
pub(super) fn board(cell: &str) -> Option<u16> {
    cell.trim_start_matches(['№', '#', ' '])
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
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
