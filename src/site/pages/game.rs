//! The page of each game that has a sheet, and the files of all games.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::frame::{File, Link};
use super::replay::Replay;
use super::section::{PAIRINGS, Section};
use crate::error::Result;
use crate::formats::game_records::{SheetStatus, best_sheet, export_tags};
use crate::game::{Ending, Game};
use crate::record::{self, Notation};
use crate::report::games::{Selection, export};
use crate::site::address;
use crate::text::{Coded, Message, msg};
use crate::tournament::{BoardNumber, GameResult, Round, Sheet};

pub fn files(section: &Section<'_>) -> Vec<File> {
    notations(section).map(|notation| file(section, notation)).collect()
}

pub fn downloads(section: &Section<'_>) -> Vec<Link> {
    let link = |notation: Notation| {
        let text = msg!("site-games-file", format = notation.code().to_uppercase());
        section.press.link(&text, file_name(notation))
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
    let details = &section.press.details;
    let (games, _) = export(section.tournament, section.sheets, details, all, notation);
    (format!("{}{}", section.frame.folder, file_name(notation)), games.join("\n").into_bytes())
}

pub fn page(section: &Section<'_>, round: Round, board: BoardNumber) -> Result<Vec<File>> {
    let Section { press, tournament, .. } = *section;
    let sheets = section.games[&(round, board)];
    let board = tournament.find_board(round, board)?;
    let Some((status, sheet)) = best_sheet(sheets, tournament.settings.variant, board.result)
    else {
        return Ok(Vec::new());
    };
    let entries = [board.white, board.black].map(|id| section.entry(id));
    let players = entries.map(|entry| Link::new(entry.name(), address::player(entry.id)));
    let name = address::game(round, board.number);
    let tags = export_tags(&press.details, tournament, round, board, entries);
    let text = record::write(Notation::Pgn, tags, &sheet.game, board.result.into());
    // The game is in its own link, which spares the site a second file for each.
    let data = format!("data:text/plain;charset=utf-8;base64,{}", BASE64_STANDARD.encode(text));
    let seat = msg!("site-round-and-board", round = round, board = board.number);
    let notes: Vec<String> = notes(status, &sheet.game).map(|note| press.say(&note)).collect();

    let title = format!("{} – {}", players[0].text, players[1].text);
    let mut page = section.frame.page(PAIRINGS, &title);
    page.insert("round", &press.link(&seat, address::round(round)));
    page.insert("result", &board.result.map(GameResult::symbol));
    page.insert("game", &Replay::of(&sheet.game, players));
    page.insert("notes", &notes);
    page.insert(
        "typed",
        &matches!(status, SheetStatus::Mended | SheetStatus::Unverified).then(|| as_typed(sheets)),
    );
    page.insert("download", &Link::new(name.replace(".html", ".pgn"), data));
    Ok(vec![press.render(&section.frame, &name, "site/game.html", &page)?])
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
