//! The columns that put a list's people into teams.

use rustc_hash::FxHashSet;

use super::columns::Columns;
use super::{Field, Listed, ReadOptions};
use crate::error::Error;
use crate::text::msg;

/// In a list of single players, these headings stand over clubs or are of no use.
const HEADINGS: [(Field, &str); 3] = [
    (
        Field::Team,
        "Team; Team name; Команда; Командасы; Команда атауы; Название команды; Tým; Družstvo; Takım",
    ),
    (
        Field::Board,
        "Board; Board no; Bd; Тақта; Тақта №; Доска; № доски; Номер доски; Такта; Šachovnice; Deska; Stůl; Masa",
    ),
    (Field::Coach, "Coach; Жаттықтырушы; Бапкер; Тренер; Машыктыруучу; Trenér; Antrenör"),
];

/// What a list says of one person's team.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Place {
    pub team: Option<String>,
    /// A reserve has none.
    pub board: Option<u16>,
    pub coach: Option<String>,
}

/// Finds them. With no column of teams, the clubs are the teams, or else the regions or countries.
pub(super) fn find(columns: &mut Columns, options: &ReadOptions) {
    if !options.of_teams {
        return;
    }
    for (field, spellings) in HEADINGS {
        if options.map.iter().all(|mapping| mapping.field != field) {
            columns.read_also(field, columns.headed(spellings));
        }
    }
    let stand_ins = [Field::Team, Field::Club, Field::Region, Field::Federation];
    let teams = stand_ins.into_iter().find_map(|field| columns.of(field));
    columns.read_also(Field::Team, teams);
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
pub(super) fn fill_down(people: &mut [Listed]) {
    let mut named = FxHashSet::default();
    if people.iter().filter_map(|listed| listed.place.team.as_ref()).all(|team| named.insert(team))
    {
        let mut above = None;
        for listed in people {
            above = listed.place.team.take().or(above);
            listed.place.team.clone_from(&above);
        }
    }
}
