//! After a round: the standings, and the other tables that are drawn from them.

pub mod place;
pub mod prizes;
pub mod tie;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::desk::page::{Page, address};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::ranking::ratings::{AsRated, Carriage};
use crate::people::Affiliation;
use crate::report::Listing;
use crate::report::ranking::{self, Part, Viewpoint};
use crate::standings::{Standings, rounds_begun};
use crate::text::{Coded, Message, msg};
use crate::tournament::Tournament;

/// One of several links, of which one is the page itself.
#[derive(Serialize)]
pub struct Choice {
    text: String,
    href: String,
    is_current: bool,
}

/// The part of the field that the address asks for.
#[derive(Deserialize)]
pub struct Wanted {
    category: Option<String>,
    board: Option<usize>,
}

pub fn page(
    visit: &Visit,
    tournament: Arc<Tournament>,
    Form(viewpoint): Form<Viewpoint>,
    Form(wanted): Form<Wanted>,
) -> Result<Page> {
    let standings = viewpoint.rank(&tournament)?;
    let listing = match (wanted.board, wanted.category) {
        (Some(board), _) => Part::Board { board, by: None, least_games: None }.of(&standings)?,
        (_, Some(name)) => Part::Category(name).of(&standings)?,
        _ => ranking::standings(&standings),
    };
    let page = of_round(visit, &standings, listing).with("parts", &parts(visit, &tournament));
    let page =
        page.with("paper", "standings").with("has_ties", &standings.medal_ties().next().is_some());
    Ok(if wanted.board.is_some() { page } else { page.names_lead_to(working_address(&viewpoint)) })
}

pub fn crosstable(
    visit: &Visit,
    tournament: Arc<Tournament>,
    Form(viewpoint): Form<Viewpoint>,
) -> Result<Page> {
    let standings = viewpoint.rank(&tournament)?;
    let page = of_round(visit, &standings, ranking::crosstable(&standings));
    Ok(page.with("paper", "crosstable").names_lead_to(working_address(&viewpoint)))
}

/// The teams that are sums of the players' results.
pub fn teams(
    visit: &Visit,
    tournament: Arc<Tournament>,
    Form(viewpoint): Form<Viewpoint>,
) -> Result<Page> {
    let scoring = ranking::team_scoring(std::slice::from_ref(&tournament));
    let all = [viewpoint.rank(&tournament)?];
    Ok(of_round(visit, &all[0], ranking::teams(&all, scoring)))
}

pub fn ratings(visit: &Visit, tournament: Arc<Tournament>) -> Result<Page> {
    let has_games = visit.query.get("games").is_some();
    let listing = if has_games { ranking::rated_games } else { ranking::ratings };
    let (rated, carriage) = visit.event()?.ask(&AsRated(tournament.id))?;
    Ok(framed(visit, &tournament, "ratings.html", msg!("title-ratings"))
        .with("is_due", &(tournament.is_finished() && carriage != Carriage::Carried))
        .with("has_games", &has_games)
        .listing(listing(&rated)))
}

/// A table with links to the same table after each round.
fn of_round(visit: &Visit, standings: &Standings, listing: Listing) -> Page {
    let (tournament, shown) = (standings.tournament(), standings.field.rounds);
    let link = |round: usize| {
        choice(visit, round.to_string(), &[("round", Some(&round.to_string()))], round == shown)
    };
    let rounds: Vec<_> = (1..=rounds_begun(tournament)).map(link).collect();
    framed(visit, tournament, "standings.html", listing.title.clone())
        .with("rounds", &rounds)
        .with("round", &visit.query.get("round"))
        .listing(listing)
}

/// A page with links to the tournament's other tables.
fn framed(visit: &Visit, tournament: &Tournament, template: &'static str, title: Message) -> Page {
    let has_sums = !tournament.is_of_teams()
        && tournament
            .entries
            .iter()
            .any(|entry| Affiliation::ALL.iter().any(|by| by.of(&entry.person).is_some()));
    let all = [
        ("standings", msg!("desk-places"), true),
        ("standings/crosstable", msg!("title-crosstable"), true),
        ("standings/teams", msg!("title-teams"), has_sums),
        ("standings/prizes", msg!("title-prizes"), true),
        ("standings/ratings", msg!("desk-ratings"), true),
    ];
    let views = all.into_iter().filter(|&(.., is_shown)| is_shown).map(|(page, text, _)| {
        let href = address(tournament.id, page);
        Choice { text: visit.say(&text), is_current: href == visit.path, href }
    });
    Page::new(template, title).with("views", &views.collect::<Vec<_>>())
}

/// Everybody, each category, and each board of a match.
fn parts(visit: &Visit, tournament: &Tournament) -> Vec<Choice> {
    let link = |text, category: Option<&str>, board: Option<&str>| {
        let is_current =
            (category, board) == (visit.query.get("category"), visit.query.get("board"));
        choice(visit, text, &[("category", category), ("board", board)], is_current)
    };
    let whole =
        if tournament.is_of_teams() { msg!("desk-all-teams") } else { msg!("desk-everybody") };
    let mut all = vec![link(visit.say(&whole), None, None)];
    let categories = tournament.settings.ranking.categories.iter();
    all.extend(categories.map(|one| link(one.name.clone(), Some(&one.name), None)));
    all.extend((1..=tournament.settings.matches.board_count()).map(|board| {
        link(visit.say(&msg!("title-board", board = board)), None, Some(&board.to_string()))
    }));
    all
}

/// A link to this page, with some fields of its address set or taken out.
pub fn choice(
    visit: &Visit,
    text: String,
    fields: &[(&str, Option<&str>)],
    is_current: bool,
) -> Choice {
    let mut query = visit.query.clone();
    query.remove("said");
    for &(name, value) in fields {
        match value {
            Some(value) => query.set(name, value),
            None => query.remove(name),
        }
    }
    Choice { text, href: format!("{}?{}", visit.path, query.encoded()), is_current }
}

fn working_address(viewpoint: &Viewpoint) -> String {
    let round = viewpoint.round.map(|round| format!("round={round}&")).unwrap_or_default();
    format!("standings/place?{round}player=")
}

/// A name as the value of a field of an address.
pub fn in_query(name: &str) -> String {
    form_urlencoded::byte_serialize(name.as_bytes()).collect()
}
