//! Printouts for A4, as one page of HTML that needs no other file.

mod boards;
mod bracket;
mod diplomas;
mod part;
mod protocol;
mod signs;
mod teams;

use std::path::PathBuf;

use tera::Context;

use self::part::Part;
use super::event::Event;
use super::seating::Seating;
use super::{tables, words};
use crate::error::{Error, Result};
use crate::ops::OpenEvent;
use crate::report::whole_event::Reading;
use crate::report::{Listing, ranking, rounds};
use crate::standings::kept::Kept;
use crate::text::{Language, Message, coded_enum, msg};
use crate::tournament::{Round, System, Tournament, TournamentId};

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
        Bracket = "bracket",
        Cards = "cards",
        Poster = "poster",
        Lineups = "lineups",
        Matches = "matches",
        Diplomas = "diplomas",
        Protocol = "protocol",
    }
}

impl Printout {
    /// Whether a tournament of this kind ever has it.
    pub fn suits(self, tournament: &Tournament) -> bool {
        match self {
            Self::Bracket => tournament.settings.system == System::Knockout,
            Self::Lineups | Self::Matches => tournament.is_of_teams(),
            _ => true,
        }
    }
}

/// What to print.
#[derive(Debug, Default)]
pub struct Order {
    pub printouts: Vec<Printout>,
    /// By default, the round being played.
    pub round: Option<Round>,
    pub tournaments: Vec<TournamentId>,
    /// The last place that gets a diploma. By default, medals and prizes do.
    pub places: Option<u16>,
    /// Where the site is, for the poster.
    pub address: Option<String>,
    pub templates: Option<PathBuf>,
}

#[derive(Debug)]
pub struct Printed {
    pub html: Vec<u8>,
    pub warnings: Vec<Message>,
}

/// What a tournament does not have yet is left out with a warning, unless that leaves nothing.
pub fn print(open: &OpenEvent, order: &Order, language: Language) -> Result<Printed> {
    let event = Event::read(open, Reading::Chosen(&order.tournaments))?;
    let mut templates = words::templates(order.templates.as_deref(), language)?;
    templates.share("event", &event.heading(event.logo().and(event.details.logo.as_deref())));

    let mut job = Job { order, language, warnings: templates.warnings.clone() };
    let (mut parts, mut first_refusal) = (Vec::new(), None);
    for &printout in &order.printouts {
        let suits_any = event.tournaments.iter().any(|one| printout.suits(one));
        for tournament in event.tournaments.iter().filter(|one| printout.suits(one) || !suits_any) {
            let name = &tournament.name;
            match job.of_tournament(printout, tournament) {
                Ok(part) => parts.extend(part.map(|part| part.with("tournament", name))),
                Err(refusal) => {
                    let cause = refusal.message().clone();
                    job.warnings.push(msg!("pairings-left-out", tournament = name, cause = cause));
                    first_refusal.get_or_insert(refusal);
                }
            }
        }
        parts.extend(job.of_event(printout, &event)?);
    }
    if let Some(refusal) = first_refusal.filter(|_| parts.is_empty()) {
        return Err(refusal);
    }
    let drawn = parts.iter().map(|part| templates.render(part.template, &part.page));
    let mut document = Context::new();
    document.insert("parts", &drawn.collect::<Result<Vec<_>>>()?);
    document.insert("title", &event.name);
    let html = templates.render("print/document.html", &document)?.into();
    Ok(Printed { html, warnings: job.warnings })
}

struct Job<'o> {
    order: &'o Order,
    language: Language,
    warnings: Vec<Message>,
}

impl Job<'_> {
    fn of_tournament(
        &mut self,
        printout: Printout,
        tournament: &Tournament,
    ) -> Result<Option<Part>> {
        let (order, language, seating) = (self.order, self.language, Seating::of(tournament));
        let round = || Ok::<_, Error>(tournament.find_round(order.round.or(seating.round))?.0);
        let standings = |round| ranking::rank(tournament, round, None);
        let table = |listing: Listing| Part::table(&listing, language);
        Ok(Some(match printout {
            Printout::Players => table(tables::start_list(tournament)),
            Printout::Pairings if tournament.is_of_teams() => {
                teams::pairings(&seating, round()?, language)
            }
            Printout::Pairings => table(rounds::pairings(tournament, round()?)),
            Printout::Names => table(tables::wall_list(&seating, round()?)),
            Printout::Standings => table(ranking::standings(&standings(order.round)?)),
            Printout::Crosstable => table(ranking::crosstable(&standings(order.round)?)),
            Printout::Slips => boards::forms("print/slips.html", &seating, round()?, language)?,
            Printout::Sheets => boards::forms("print/sheets.html", &seating, round()?, language)?,
            Printout::Bracket => bracket::sheets(tournament, language)?,
            Printout::Cards => signs::name_cards(&seating, language)?,
            Printout::Poster => return Ok(None),
            Printout::Lineups => teams::lineup_forms(&seating, order.round)?,
            Printout::Matches => teams::match_protocols(&seating, round()?, language)?,
            Printout::Diplomas => {
                let standings = standings(None)?;
                let part = diplomas::of_tournament(&standings, &seating, order.places, language)?;
                self.warnings.extend(standings.medal_tie_warnings());
                part
            }
            Printout::Protocol => {
                let standings = standings(order.round)?;
                if !standings.is_final() {
                    self.warnings
                        .push(msg!("site-print-provisional", tournament = &tournament.name));
                }
                protocol::of_tournament(&standings, &seating, language)
            }
        }))
    }

    /// What follows the tournaments' own parts.
    fn of_event(&mut self, printout: Printout, event: &Event) -> Result<Vec<Part>> {
        let Self { order, language, .. } = *self;
        Ok(match printout {
            Printout::Poster => vec![signs::poster(order.address.as_deref())?],
            Printout::Diplomas => {
                let kept = event.kept()?;
                self.warnings.extend(kept.iter().flat_map(Kept::medal_tie_warnings));
                diplomas::of_tables(&kept, order.places, language)
            }
            Printout::Protocol if order.round.is_none() => {
                Vec::from_iter(protocol::of_event(event, language)?)
            }
            _ => Vec::new(),
        })
    }
}
