//! The working of one place, and what parts it from another.

use std::sync::Arc;

use serde::Deserialize;

use super::framed;
use super::tie::Tie;
use crate::desk::page::Page;
use crate::desk::visit::{Form, Visit};
use crate::error::{Error, Result, View};
use crate::report::ranking::{self, Viewpoint};
use crate::standings::Unranked;
use crate::text::msg;
use crate::tournament::{EntryId, Tournament};

#[derive(Deserialize)]
pub struct Wanted {
    player: EntryId,
    other: Option<EntryId>,
}

pub fn page(
    visit: &Visit,
    tournament: Arc<Tournament>,
    Form(viewpoint): Form<Viewpoint>,
    Form(wanted): Form<Wanted>,
) -> Result<Page> {
    let standings = viewpoint.rank(&tournament)?;
    let find = |id| {
        let gone = || Error::not_found(msg!("settle-gone")).hint(View::Standings);
        tournament.competitor_of(id).ok_or_else(gone)
    };
    let (one, other) = (find(wanted.player)?, wanted.other.map(find).transpose()?);
    let other = other.filter(|&other| other != one);
    let rivals = other.map_or_else(|| standings.neighbours(one), |other| vec![other]);
    let verdict = |&rival| visit.language.write(&ranking::verdict(&standings, one, rival));
    let rows = standings.rows().iter().filter(|row| row.competitor != one).map(|row| {
        let entrant = standings.field.entrant(row.competitor);
        (entrant.id.to_string(), format!("{}. {}", row.place, entrant.name))
    });
    let others = [(String::new(), visit.say(&msg!("desk-neighbours")))].into_iter().chain(rows);

    let working = ranking::working(&standings, one);
    let page = framed(visit, &tournament, "place.html", working.title.clone())
        .with("player", &wanted.player)
        .with("other", &wanted.other)
        .with("round", &viewpoint.round)
        .with("others", &others.collect::<Vec<_>>())
        .with("verdicts", &rivals.iter().map(verdict).collect::<Vec<_>>())
        .with("tie", &Tie::around(visit, &standings, one))
        .with("is_team", &tournament.is_of_teams())
        .with("is_guest", &(standings.field.unranked(one) == Some(Unranked::Guest)))
        .names_lead_to(super::working_address(&viewpoint))
        .listing(working);
    Ok(other
        .into_iter()
        .fold(page, |page, other| page.listing(ranking::working(&standings, other))))
}
