//! The page of each game that has a sheet, and the files of all games.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::replay::Replay;
use super::section::{PAIRINGS, Section};
use super::{File, Job, Link, job};
use crate::error::Result;
use crate::formats::game_records::{SheetStatus, best_sheet, export_tags};
use crate::game::{Ending, Game};
use crate::record::{self, Notation};
use crate::report::games::{Selection, export};
use crate::site::address;
use crate::text::{Coded, Message, msg};
use crate::tournament::{Board, GameResult, Round, Sheet};

pub fn jobs<'s>(section: &'s Section<'s>) -> impl Iterator<Item = Job<'s>> {
    let files =
        notations(section).map(move |notation| job(move || Ok(vec![file(section, notation)])));
    let pages = section.tournament.boards().filter_map(move |(round, board)| {
        let sheets = *section.games.get(&(round, board.number))?;
        Some(job(move || page(section, round, board, sheets)))
    });
    files.chain(pages)
}

pub fn downloads(section: &Section<'_>) -> Vec<Link> {
    let link = |notation: Notation| {
        let text = msg!("site-games-file", format = notation.code().to_uppercase());
        section.site.link(&text, file_name(notation))
    };
    notations(section).map(link).collect()
}

fn notations(section: &Section<'_>) -> impl Iterator<Item = Notation> {
    Notation::ALL.iter().copied().filter(|_| !section.games.is_empty())
}

fn file_name(notation: Notation) -> String {
    format!("games.{notation}")
}

fn file(section: &Section<'_>, notation: Notation) -> File {
    let all = Selection { round: None, player: None, without_sheets: false };
    let details = &section.site.event.details;
    let (games, _) = export(section.tournament, section.sheets, details, all, notation);
    (format!("{}{}", section.frame.folder, file_name(notation)), games.join("\n").into_bytes())
}

fn page(section: &Section<'_>, round: Round, board: &Board, sheets: &[Sheet]) -> Result<Vec<File>> {
    let Section { site, tournament, .. } = *section;
    let Some((status, sheet)) = best_sheet(sheets, tournament.settings.variant, board.result)
    else {
        return Ok(Vec::new());
    };
    let entries = [board.white, board.black].map(|id| section.entry(id));
    let players = entries.map(|entry| Link::new(entry.name(), address::player(entry.id)));
    let name = address::game(round, board.number);
    let tags = export_tags(&site.event.details, tournament, round, board, entries);
    let text = record::write(Notation::Pgn, tags, &sheet.game, board.result.into());
    // The game is in its own link, which spares the site a second file for each.
    let data = format!("data:text/plain;charset=utf-8;base64,{}", BASE64_STANDARD.encode(text));
    let seat = msg!("site-round-and-board", round = round, board = board.number);
    let notes: Vec<String> = notes(status, &sheet.game).map(|note| site.say(&note)).collect();

    let title = format!("{} – {}", players[0].text, players[1].text);
    let mut page = section.frame.page(PAIRINGS, &title);
    page.insert("round", &site.link(&seat, address::round(round)));
    page.insert("result", &board.result.map(GameResult::symbol));
    page.insert("game", &Replay::of(&sheet.game, players));
    page.insert("notes", &notes);
    page.insert("typed", &(status != SheetStatus::Verified).then(|| as_typed(sheets)));
    page.insert("download", &Link::new(name.replace(".html", ".pgn"), data));
    Ok(vec![site.render(&section.frame, &name, "site/game.html", &page)?])
}

fn notes(status: SheetStatus, game: &Game) -> impl Iterator<Item = Message> {
    let ending = game.position().outcome().map(|outcome| outcome.ending());
    let notes = [
        (ending == Some(Ending::Atsyrau)).then(|| msg!("site-game-atsyrau")),
        (status == SheetStatus::Mended).then(|| msg!("site-game-mended")),
        (status == SheetStatus::Unverified).then(|| msg!("site-game-unverified")),
    ];
    notes.into_iter().flatten()
}

/// The moves as they were typed. The tags stay private: they can hold a date of birth.
fn as_typed(sheets: &[Sheet]) -> String {
    let sheet = sheets.iter().find(|sheet| sheet.mended.is_some()).or(sheets.first());
    let lines = sheet.into_iter().flat_map(|sheet| sheet.typed.lines());
    let moves =
        lines.filter_map(|line| line.rsplit(']').next()).filter(|line| !line.trim().is_empty());
    moves.collect::<Vec<_>>().join("\n")
}
