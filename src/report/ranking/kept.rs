//! The tables that the event keeps under a name.

use super::combined::combined;
use super::team_sums::teams;
use crate::report::{Cell, Column, Listing};
use crate::standings::Standings;
use crate::standings::kept::Kept;
use crate::text::msg;
use crate::tournament::settings::ranking::Sum;

/// One kept table, headed by its name.
pub fn kept_table(kept: &Kept) -> Listing {
    sum(&kept.all, &kept.table.sum).of(&kept.table.name)
}

pub fn sum(all: &[Standings], sum: &Sum) -> Listing {
    match sum {
        Sum::Teams(scoring) => teams(all, *scoring),
        Sum::People(combination) => combined(all, combination.clone()),
    }
}

pub fn kept_tables(all: &[Kept]) -> Listing {
    let columns = vec![
        Column::text("name", msg!("ranking-table-name")),
        Column::text("kind", msg!("ranking-table-kind")),
        Column::text("tournaments", msg!("ranking-tournaments")),
        Column::text("final", msg!("ranking-table-final")),
    ];
    let mut listing = Listing::new(msg!("title-kept-tables"), columns);
    for kept in all {
        let (code, kind) = match kept.is_of_teams() {
            true => ("teams", msg!("title-teams")),
            false => ("combined", msg!("title-combined")),
        };
        let names: Vec<&str> = kept.all.iter().map(|one| one.tournament().name.as_str()).collect();
        listing.push(vec![
            kept.table.name.as_str().into(),
            Cell::from(code).labelled(kind),
            Cell::from(serde_json::json!(names)).labelled(names.join(", ")),
            kept.is_final().into(),
        ]);
    }
    listing
}
