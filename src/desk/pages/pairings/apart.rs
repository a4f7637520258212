//! Who is kept apart.

use std::sync::Arc;

use serde_json::json;

use super::choices;
use crate::desk::page::Page;
use crate::desk::visit::Visit;
use crate::error::Result;
use crate::ops::rounds::Mark;
use crate::report;
use crate::text::msg;
use crate::tournament::{Group, Separation, Strictness, Tournament};

pub fn page(visit: &Visit, tournament: Arc<Tournament>) -> Result<Page> {
    let next = tournament.next_round();
    let row = |separation: &Separation| {
        let members = match &separation.group {
            Group::Named { members, .. } => {
                choices::competitors(&tournament, |id| members.contains(&id))
            }
            _ => Vec::new(),
        };
        json!({
            "who": visit.say(&separation.group.name()),
            "rounds": visit.say(&separation.rounds()),
            "members": members.into_iter().map(|(_, name)| name).collect::<Vec<_>>(),
            "is_wish": separation.strictness == Strictness::Wish,
            "is_over": separation.last_round.is_some_and(|last| last < next),
        })
    };
    Ok(Page::new("apart.html", msg!("title-apart"))
        .with("separations", &tournament.separations.iter().map(row).collect::<Vec<_>>())
        .with("players", &choices::competitors(&tournament, |_| true))
        .with("next", &next)
        .with("seen", &Mark::of_separations(&tournament))
        .listing(report::rounds::separations(&tournament)))
}
