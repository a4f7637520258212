//! Every team, and the ways to enter more.

use super::OfTeams;
use crate::desk::page::{Page, Reply};
use crate::desk::pages::people::MOST_MEGABYTES;
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::teams::{AddTeam, Member};
use crate::report::teams::teams;
use crate::text::msg;

pub fn page(visit: &Visit, OfTeams(tournament): OfTeams) -> Result<Page> {
    let has_people = tournament.unattached().next().is_some()
        || visit.event()?.people()?.len() > tournament.entries.len();
    Ok(Page::new("teams.html", msg!("title-team-list"))
        .with("count", &tournament.teams.len())
        .with("has_begun", &!tournament.rounds.is_empty())
        .with("has_people", &has_people)
        .with("late_points", &tournament.settings.entry.late_points)
        .with("most_megabytes", &MOST_MEGABYTES)
        .listing(teams(&tournament)))
}

/// The squad is typed as one name on each line.
pub fn add(visit: &Visit, Form(action): Form<AddTeam>) -> Result<Reply> {
    let names = visit.fields.get("names").unwrap_or_default().lines();
    visit.run(&AddTeam { squad: names.map(Member::named).collect(), ..action })
}
