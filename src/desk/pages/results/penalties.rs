//! Points taken and given.

use std::sync::Arc;

use serde_json::json;

use crate::desk::page::Page;
use crate::desk::visit::Visit;
use crate::error::Result;
use crate::ops::results::describe_adjustment;
use crate::text::msg;
use crate::tournament::{EntryId, Tournament};

pub fn page(visit: &Visit, tournament: Arc<Tournament>) -> Result<Page> {
    let (latest, _) = tournament.find_round(None)?;
    let mut names: Vec<_> =
        tournament.competitors().map(|one| (json!(one.id), one.name_and_number())).collect();
    names.insert(0, (json!(""), String::new()));
    // A player's penalty in a tournament of matches is their team's.
    let player = visit.query.get("player").and_then(|id| id.parse().ok()).map(EntryId);
    let chosen = player.map(|id| tournament.team_of(id).map_or(id, |team| team.id));
    let given = tournament.adjustments.iter();
    let given: Vec<_> =
        given.map(|one| visit.say(&describe_adjustment(&tournament, one))).collect();
    let rounds: Vec<_> = tournament.paired_rounds().map(|(round, _)| (round, round)).collect();
    Ok(Page::new("penalties.html", msg!("desk-penalties"))
        .with("names", &names)
        .with("chosen", &chosen)
        .with("given", &given)
        .with("rounds", &rounds)
        .with("latest", &latest)
        .with("is_of_teams", &tournament.is_of_teams()))
}
