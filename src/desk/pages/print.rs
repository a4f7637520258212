//! Printouts, of one tournament or of all.

use std::sync::Arc;

use serde::Deserialize;

use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::site::print::{self, Order, Printout};
use crate::text::msg;
use crate::tournament::{Round, TournamentId};

/// Opens the browser's window for printing.
const SCRIPT: &str = r#"<script type="module" src="/assets/print.js"></script></head>"#;

#[derive(Deserialize)]
pub struct Wanted {
    what: Vec<Printout>,
    /// None is all of them.
    #[serde(default)]
    tournament: Vec<TournamentId>,
    round: Option<Round>,
    places: Option<u16>,
    /// The warnings have been read.
    #[serde(default)]
    anyway: bool,
}

pub fn page(visit: &Visit, event: Arc<OpenEvent>, Form(wanted): Form<Wanted>) -> Result<Reply> {
    let Wanted { what: printouts, tournament: mut tournaments, round, places, anyway } = wanted;
    if tournaments.is_empty() {
        tournaments = event.headings()?.iter().map(|heading| heading.id).collect();
    }
    let order = Order { printouts, round, tournaments, places, ..Order::default() };
    let printed = print::print(&event, &order, visit.language)?;
    if !anyway && !printed.warnings.is_empty() {
        let warnings: Vec<_> = printed.warnings.iter().map(|warning| visit.say(warning)).collect();
        return Ok(Page::new("print.html", msg!("desk-print")).with("warnings", &warnings).into());
    }
    let html = String::from_utf8_lossy(&printed.html).replacen("</head>", SCRIPT, 1);
    Ok(Reply::file("print.html", html))
}
