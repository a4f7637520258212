//! Printouts for A4, as one page of HTML that needs no other file.

mod boards;
mod diplomas;
mod protocol;

use std::path::PathBuf;

use tera::Context;

use super::event::Event;
use super::seating::{Seating, round_being_played};
use super::{tables, words};
use crate::error::{Error, Result};
use crate::ops::OpenEvent;
use crate::render::html::Table;
use crate::report::{Listing, ranking, rounds};
use crate::text::{Language, Message, coded_enum, msg};
use crate::tournament::{Round, Tournament, TournamentId};

coded_enum! {
    /// A kind of printout.
    pub enum Printout {
        Players = "players",
        Pairings = "pairings",
        Names = "names",
        Slips = "slips",
        Sheets = "sheets",
        Standings = "standings",
        Crosstable = "crosstable",
        Diplomas = "diplomas",
        Protocol = "protocol",
    }
}

/// What to print.
#[derive(Debug)]
pub struct Order {
    pub printouts: Vec<Printout>,
    /// By default, the round being played.
    pub round: Option<Round>,
    pub tournaments: Vec<TournamentId>,
    /// The last place that gets a diploma. By default, medals and prizes do.
    pub places: Option<u16>,
    pub templates: Option<PathBuf>,
}

#[derive(Debug)]
pub struct Printed {
    pub html: Vec<u8>,
    pub warnings: Vec<Message>,
}

/// Pages that begin on a new sheet of paper: a template, and what it is given.
type Part = (&'static str, Context);

/// What a tournament does not have yet is left out with a warning, unless that leaves nothing.
pub fn print(open: &OpenEvent, order: &Order, language: Language) -> Result<Printed> {
    let event = Event::chosen(open, &order.tournaments)?;
    let mut templates = words::templates(order.templates.as_deref(), language)?;
    templates.share("event", &event.heading(event.logo().and(event.details.logo.as_deref())));

    let (mut parts, mut warnings, mut first_refusal) =
        (Vec::new(), templates.warnings.clone(), None);
    for &printout in &order.printouts {
        for tournament in &event.tournaments {
            let name = &tournament.name;
            match part(printout, tournament, order, language) {
                Ok(part) => parts.push(part),
                Err(refusal) => {
                    let cause = refusal.message().clone();
                    warnings.push(msg!("pairings-left-out", tournament = name, cause = cause));
                    first_refusal.get_or_insert(refusal);
                }
            }
            if printout == Printout::Protocol && !tournament.is_finished() {
                warnings.push(msg!("site-print-provisional", tournament = name));
            }
        }
        if printout == Printout::Protocol {
            parts.extend(protocol::of_event(&event.tournaments, language)?);
        }
    }
    if let Some(refusal) = first_refusal.filter(|_| parts.is_empty()) {
        return Err(refusal);
    }
    let drawn = parts.iter().map(|(template, part)| templates.render(template, part));
    let mut document = Context::new();
    document.insert("parts", &drawn.collect::<Result<Vec<_>>>()?);
    document.insert("title", &event.name);
    Ok(Printed { html: templates.render("print/document.html", &document)?.into(), warnings })
}

fn part(
    printout: Printout,
    tournament: &Tournament,
    order: &Order,
    language: Language,
) -> Result<Part> {
    let round =
        || Ok::<_, Error>(tournament.find_round(order.round.or(round_being_played(tournament)))?.0);
    let standings = |round| ranking::rank(tournament, round, None);
    let table = |listing: Listing| {
        let mut page = Context::new();
        page.insert("table", &Table::unlinked(&listing, language));
        ("print/table.html", page)
    };
    let (template, mut page) = match printout {
        Printout::Players => table(tables::start_list(tournament)),
        Printout::Pairings => table(rounds::pairings(tournament, round()?)),
        Printout::Names => table(tables::wall_list(&Seating::of(tournament), round()?)),
        Printout::Standings => table(ranking::standings(&standings(order.round)?)),
        Printout::Crosstable => table(ranking::crosstable(&standings(order.round)?)),
        Printout::Slips => ("print/slips.html", boards::of(tournament, round()?)?),
        Printout::Sheets => ("print/sheets.html", boards::of(tournament, round()?)?),
        Printout::Diplomas => diplomas::of(&standings(None)?, order.places, language)?,
        Printout::Protocol => protocol::of_tournament(&standings(None)?, language),
    };
    page.insert("tournament", &tournament.name);
    Ok((template, page))
}
