//! Printouts, of one tournament or of all, and the page that offers them.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::site::print::{self, Order, Printout};
use crate::text::{Coded, Message, msg};
use crate::tournament::{Round, Tournament, TournamentId};

/// Opens the browser's window for printing.
const SCRIPT: &str = r#"<script type="module" src="/assets/print.js"></script></head>"#;

#[derive(Deserialize)]
pub struct Wanted {
    /// None asks what there is.
    #[serde(default)]
    what: Vec<Printout>,
    /// None is all of them.
    #[serde(default)]
    tournament: Vec<TournamentId>,
    round: Option<Round>,
    places: Option<u16>,
    /// By default, the site's in the hall's network.
    address: Option<String>,
    /// The warnings have been read.
    #[serde(default)]
    anyway: bool,
}

pub fn page(visit: &Visit, event: Arc<OpenEvent>, Form(wanted): Form<Wanted>) -> Result<Reply> {
    let Wanted { what: printouts, tournament: mut tournaments, round, places, address, anyway } =
        wanted;
    if tournaments.is_empty() {
        tournaments = event.headings()?.iter().map(|heading| heading.id).collect();
    }
    let address = address.or_else(|| address_in_the_hall(visit));
    if printouts.is_empty() {
        let chosen: Vec<_> =
            tournaments.iter().map(|&id| event.tournament(id)).collect::<Result<_>>()?;
        return Ok(menu(visit, &chosen).with("address", &address).into());
    }
    let order = Order { printouts, round, tournaments, places, address, templates: None };
    let printed = print::print(&event, &order, visit.language)?;
    if !anyway && !printed.warnings.is_empty() {
        let warnings: Vec<_> = printed.warnings.iter().map(|warning| visit.say(warning)).collect();
        return Ok(Page::new("print-warnings.html", msg!("desk-print"))
            .with("warnings", &warnings)
            .into());
    }
    let html = String::from_utf8_lossy(&printed.html).replacen("</head>", SCRIPT, 1);
    Ok(Reply::file("print.html", html))
}

fn address_in_the_hall(visit: &Visit) -> Option<String> {
    let hall = visit.desk.hall.borrow();
    hall.addresses.first().map(|ip| format!("http://{ip}:{}/site/", visit.desk.port))
}

fn menu(visit: &Visit, tournaments: &[Arc<Tournament>]) -> Page {
    let offered =
        Printout::ALL.iter().filter(|printout| tournaments.iter().any(|one| printout.suits(one)));
    let offered = offered.map(|&printout| {
        let (card, name) = describe(printout);
        json!({ "what": printout.code(), "card": card, "name": visit.say(&name) })
    });
    let names: Vec<_> = tournaments.iter().map(|one| (one.id, &one.name)).collect();
    Page::new("print.html", msg!("desk-print"))
        .with("printouts", &offered.collect::<Vec<_>>())
        .with("tournaments", &names)
        .with("rounds", &tournaments.iter().map(|one| one.rounds.len()).max().unwrap_or(0))
}

/// The card of the page that offers it, and its name.
fn describe(printout: Printout) -> (&'static str, Message) {
    match printout {
        Printout::Pairings => ("round", msg!("desk-printout-pairings")),
        Printout::Names => ("round", msg!("desk-printout-names")),
        Printout::Slips => ("round", msg!("desk-printout-slips")),
        Printout::Sheets => ("round", msg!("desk-printout-sheets")),
        Printout::Lineups => ("round", msg!("desk-printout-lineups")),
        Printout::Matches => ("round", msg!("desk-printout-matches")),
        Printout::Players => ("tables", msg!("desk-printout-players")),
        Printout::Cards => ("tables", msg!("desk-printout-cards")),
        Printout::Standings => ("tables", msg!("site-standings")),
        Printout::Crosstable => ("tables", msg!("title-crosstable")),
        Printout::Bracket => ("tables", msg!("site-bracket")),
        Printout::Protocol => ("closing", msg!("site-protocol")),
        Printout::Diplomas => ("closing", msg!("desk-printout-diplomas")),
        Printout::Poster => ("poster", msg!("desk-printout-poster")),
    }
}
