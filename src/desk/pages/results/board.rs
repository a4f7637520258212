//! One board: its result, the rarer things that befall it, and its score sheet.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::drawn::Drawn;
use super::place::Place;
use super::rows::{Row, Rows, Seat};
use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::formats::game_records::parse_result;
use crate::game::Side;
use crate::ops::describe;
use crate::ops::games::{BoardSheets, both_sheets, collate};
use crate::ops::results::RecordResult;
use crate::report::games::{differences, status_name};
use crate::text::{Coded, Message, msg};
use crate::tournament::GameResult;

#[derive(Deserialize)]
pub struct Wanted {
    /// A correction to look at before it is made.
    result: Option<String>,
    /// Whose copy of the sheet.
    writer: Option<Side>,
    #[serde(default)]
    compare: bool,
}

#[derive(Serialize)]
struct Choice {
    code: &'static str,
    symbol: &'static str,
    words: String,
    kind: &'static str,
}

pub fn page(visit: &Visit, Form(place): Form<Place>, Form(wanted): Form<Wanted>) -> Result<Page> {
    let place = place.find(visit)?;
    let BoardSheets { tournament, round, board, sheets } = &place;
    let row = Rows::of(visit, tournament).row(*round, board);
    let sheet = place.by(wanted.writer).ok().or(sheets.first().filter(|_| wanted.writer.is_none()));
    let status = sheet.map(|sheet| sheet.examine(tournament.settings.variant, board.result).0);
    let text = sheet.map_or("", |sheet| sheet.text());
    let title = msg!("site-round-and-board", round = *round, board = board.number);
    let page = Page::new("board.html", title)
        .with("row", &row)
        .with("choices", &choices(visit, &row))
        .with("correction", &correction(visit, &place, &row, wanted.result.as_deref())?)
        .with("is_postponed", &board.postponed)
        .with("is_rated", &board.rated)
        .with("writer", sheet.map_or(wanted.writer, |sheet| sheet.writer).map_or("", Coded::code))
        .with("sheet_count", &sheets.len())
        .with("has_unsigned", &(sheets.is_empty() || sheets.iter().any(|one| one.writer.is_none())))
        .with("has_both", &both_sheets(&place).is_ok())
        .with("status", &status.map(|status| (status.code(), visit.say(&status_name(status)))))
        .with("text", text)
        .with("typed", sheet.map_or("", |sheet| &sheet.typed))
        .with("drawn", &Drawn::of(visit, &place, text, None));
    Ok(if wanted.compare { compared(visit, &place, page) } else { page.with("comparison", &false) })
}

/// The route that programs may use too. Whoever names no `was` has seen no result.
pub fn record(visit: &Visit, Form(action): Form<RecordResult>) -> Result<Reply> {
    let was = Some(action.was.clone().unwrap_or_default());
    visit.run(&RecordResult { was, sheet: None, ..action })
}

fn choices(visit: &Visit, row: &Row<'_>) -> Vec<Choice> {
    let choice = |&result: &GameResult| Choice {
        code: result.code(),
        symbol: result.symbol(),
        words: visit.say(&meaning(result, row)),
        kind: match result {
            _ if result.is_ruling() => "ruling",
            _ if result.is_played() => "played",
            _ => "forfeit",
        },
    };
    GameResult::ALL.iter().map(choice).collect()
}

/// Whom a result favours, by name.
fn meaning(result: GameResult, row: &Row<'_>) -> Message {
    let name = |seat: &Seat<'_>| match seat.team {
        Some(team) => format!("{} ({team})", seat.name),
        None => seat.name.to_owned(),
    };
    let (white, black) = (name(&row.white), name(&row.black));
    match result {
        GameResult::WhiteWins => msg!("desk-result-won", name = white),
        GameResult::BlackWins => msg!("desk-result-won", name = black),
        GameResult::Draw => msg!("desk-result-draw"),
        GameResult::WhiteWinsByForfeit => msg!("desk-result-won-by-forfeit", name = white),
        GameResult::BlackWinsByForfeit => msg!("desk-result-won-by-forfeit", name = black),
        GameResult::DoubleForfeit => msg!("desk-result-neither-came"),
        GameResult::WhiteDraws => msg!("desk-result-only-draws", name = white),
        GameResult::BlackDraws => msg!("desk-result-only-draws", name = black),
        GameResult::BothLose => msg!("desk-result-both-lose"),
    }
}

/// What would change with another result, or why the visitor cannot enter it.
fn correction(
    visit: &Visit,
    BoardSheets { tournament, round, board, .. }: &BoardSheets,
    row: &Row<'_>,
    asked: Option<&str>,
) -> Result<Option<Value>> {
    let Some(result) = asked.and_then(parse_result).filter(|&new| new != board.result) else {
        return Ok(None);
    };
    let action =
        RecordResult { correct: true, ..RecordResult::of(tournament.id, *round, board, result) };
    let (is_allowed, lines) = match visit.preview(&action) {
        Ok(done) => (true, [done.warnings, done.notes].concat()),
        Err(error) if error.kind().is_of_the_file() => return Err(error),
        Err(error) => (false, vec![error.message().clone(), msg!("ask-the-chief-hint")]),
    };
    let becomes = result.map_or(msg!("desk-result-none"), |result| meaning(result, row));
    Ok(Some(json!({
        "code": action.result,
        "symbol": result.map_or("", GameResult::symbol),
        "now": visit.say(&describe(tournament, board)),
        "becomes": visit.say(&becomes),
        "is_allowed": is_allowed,
        "lines": lines.iter().map(|line| visit.say(line)).collect::<Vec<_>>(),
    })))
}

fn compared(visit: &Visit, place: &BoardSheets, page: Page) -> Page {
    let texts = both_sheets(place).map(|sheets| sheets.map(|sheet| sheet.typed.as_str()));
    match texts.and_then(|texts| collate(texts, place.tournament.settings.variant)) {
        Ok(collation) => {
            let can_mend = !collation.is_undecided && !collation.differences.is_empty();
            let names = [msg!("sheet-column-white"), msg!("sheet-column-black")];
            page.with("comparison", &json!({ "can_mend": can_mend, "fault": null }))
                .listing(differences(&collation, names))
        }
        Err(error) => page
            .with("comparison", &json!({ "can_mend": false, "fault": visit.say(error.message()) })),
    }
}
