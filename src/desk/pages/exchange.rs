//! Other programs' files: a tournament brought in, looked over and taken, and one sent out as TRF.

use std::sync::Arc;

use serde_json::json;

use super::start;
use crate::desk::page::{Page, Reply, address};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::formats::trf::MAX_MEGABYTES;
use crate::ops::OpenEvent;
use crate::ops::exchange::{ExportTrf, ImportOptions, ImportTournament};
use crate::report::players::start_list;
use crate::text::{Message, msg};
use crate::tournament::Tournament;

/// How many players the page shows.
const MOST_SHOWN: usize = 500;

/// Asks for a file, or shows what the one in the address would make.
pub fn page(visit: &Visit, Form(options): Form<ImportOptions>) -> Result<Page> {
    let is_new = visit.desk.opened().is_none()
        || visit.fields.get("new_event").is_some_and(|it| !it.is_empty());
    let page = Page::new("import.html", msg!("desk-home-import"))
        .with("new_event", if is_new { "true" } else { "" })
        .with("most_megabytes", &MAX_MEGABYTES);
    // The desk forgets an upload when it stops, and then it must be brought again.
    let Ok(import) = read(visit, options.clone()) else {
        return Ok(page.with("made", &None::<()>));
    };
    let preview = match is_new {
        true => OpenEvent::blank("".as_ref())?.preview(&visit.author()?, &import),
        false => visit.preview(&import),
    };
    let tournament = import.tournament();
    let made = json!({
        "file": visit.fields.get("file"),
        "name": tournament.name,
        "system": visit.say(&tournament.settings.system.name()),
        "players": tournament.entries.len(),
        "rounds": tournament.rounds.len(),
        "last_round": tournament.total_rounds(),
        "notes": words(visit, preview.as_ref().map_or(&[][..], |done| &done.notes)),
        "warnings": words(visit, preview.as_ref().map_or(&[][..], |done| &done.warnings)),
        "problem": preview.as_ref().err().map(|error| visit.say(error.message())),
    });
    let chosen = json!({
        "system": visit.fields.get("system").unwrap_or_default(),
        "variant": visit.fields.get("variant").unwrap_or_default(),
        "speed": visit.fields.get("speed").unwrap_or_default(),
        "rounds": options.rounds,
        "same_people": options.same_people,
    });
    let players = start_list(tournament, tournament.entries.iter().take(MOST_SHOWN));
    Ok(page.with("made", &made).with("chosen", &chosen).listing(players))
}

/// Takes a file or a change of mind, and goes on to show it. One that does not read is refused here.
pub fn bring(visit: &Visit, Form(options): Form<ImportOptions>) -> Result<Reply> {
    read(visit, options)?;
    let mut fields = visit.fields.clone();
    fields.0.retain(|(name, value)| !name.starts_with('_') && !value.is_empty());
    Ok(Reply::to(format!("/import?{}", fields.encoded())))
}

pub fn take(visit: &Visit, Form(options): Form<ImportOptions>) -> Result<Reply> {
    let import = read(visit, options)?;
    let tournament = import.tournament();
    let (reply, id) = start::run_or_create(visit, &tournament.name, &import)?;
    let is_over =
        tournament.latest_round() >= tournament.total_rounds() && !tournament.rounds.is_empty();
    Ok(reply.then(address(id, if is_over { "standings" } else { "pairings" })))
}

/// The file, once its warnings have been read.
pub fn trf(visit: &Visit, event: Arc<OpenEvent>, tournament: Arc<Tournament>) -> Result<Reply> {
    let written = event.ask(&ExportTrf(tournament.id))?;
    if written.warnings.is_empty() || visit.query.get("anyway").is_some() {
        return Ok(Reply::download(&tournament.name, "trf", written.text));
    }
    let page = Page::new("trf.html", msg!("desk-file-trf"));
    Ok(page.with("warnings", &words(visit, &written.warnings)).into())
}

fn read(visit: &Visit, options: ImportOptions) -> Result<ImportTournament> {
    let upload = visit.uploads("file")?.remove(0);
    let options = ImportOptions { language: visit.language, ..options };
    ImportTournament::read(&upload.name, &upload.bytes, &options)
}

fn words(visit: &Visit, lines: &[Message]) -> Vec<String> {
    lines.iter().map(|line| visit.say(line)).collect()
}
