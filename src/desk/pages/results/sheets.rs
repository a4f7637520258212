//! A round's score sheets: saving one, listing them, and taking files of many.

use std::sync::Arc;

use serde::Deserialize;

use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::formats::game_records::decode;
use crate::ops::OpenEvent;
use crate::ops::games::{AttachSheet, CollectSheets, MendSheet, Paper, SheetsOfTournament};
use crate::report;
use crate::text::msg;
use crate::tournament::{Round, TournamentId};

pub const MOST_MEGABYTES: u64 = 32;

#[derive(Deserialize)]
pub struct Wanted {
    tournament: TournamentId,
    round: Option<Round>,
}

pub fn page(_: &Visit, event: Arc<OpenEvent>, Form(wanted): Form<Wanted>) -> Result<Page> {
    let (tournament, sheets, _) = event.ask(&SheetsOfTournament(wanted.tournament))?;
    let (round, _) = tournament.find_round(wanted.round)?;
    Ok(Page::new("sheets.html", msg!("sheet-title"))
        .with("round", &round)
        .with("last", &tournament.rounds.len())
        .with("megabytes", &MOST_MEGABYTES)
        .listing(report::games::statuses(&tournament, &sheets, Some(round), true)))
}

/// A repair of the text that is stored already mends that sheet. Anything else is a new one.
pub fn save(visit: &Visit, Form(action): Form<AttachSheet>) -> Result<Reply> {
    let AttachSheet { tournament, round, board, white, black, writer, .. } = action;
    let was = Some(action.was.clone().unwrap_or_default());
    match action.sheet.repair.filter(|_| was.as_ref() == Some(&action.sheet.typed)) {
        Some(repair) => {
            visit.run(&MendSheet { tournament, round, board, white, black, writer, repair, was })
        }
        None => visit.run(&AttachSheet { was, ..action }),
    }
}

pub fn collect(visit: &Visit, Form(how): Form<CollectSheets>) -> Result<Reply> {
    let mut papers = Vec::new();
    for upload in visit.uploads("files")? {
        let text = decode(&upload.bytes);
        let text = text.map_err(|error| error.of_file(&upload.name).at("files"))?;
        papers.push(Paper { text: text.into_owned(), name: upload.name });
    }
    visit.run(&CollectSheets { papers, ..how })
}
