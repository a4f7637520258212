//! The page of each game that has a sheet, and the files of all games.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::frame::{File, Link};
use super::replay::Replay;
use super::section::{PAIRINGS, Section};
use crate::error::Result;
use crate::formats::game_records::{SheetStatus, best_sheet, export_tags};
use crate::game::{Ending, Game, Variant};
use crate::record::{self, Notation};
use crate::site::{address, facts};
use crate::text::{Coded, Message, msg, printable};
use crate::tournament::{Board, BoardNumber, GameResult, Round, Sheet};

/// The sheet that a board is shown by.
struct Shown<'s> {
    round: Round,
    board: &'s Board,
    status: SheetStatus,
    game: Game,
}

impl<'s> Shown<'s> {
    fn of(section: &Section<'s>, round: Round, board: &'s Board) -> Option<Self> {
        let sheets = *section.games.get(&(round, board.number))?;
        let (status, sheet) =
            best_sheet(sheets, section.tournament.settings.variant, board.result)?;
        Some(Self { round, board, status, game: sheet.game })
    }

    /// A game that is not verified says so wherever it is taken.
    fn record(&self, section: &Section<'_>, notation: Notation) -> String {
        let Self { round, board, status, ref game } = *self;
        let entries = [board.white, board.black].map(|id| section.seating.entry(id));
        let mut tags =
            export_tags(&section.press.details, section.tournament, round, board, entries);
        if status == SheetStatus::Unverified {
            tags.push(("Sheet", "not verified".to_owned()));
        }
        record::write(notation, tags, game, board.result.into())
    }
}

/// All the games in one file of each notation.
pub fn files(section: &Section<'_>) -> Vec<File> {
    let boards = section.tournament.boards();
    let games: Vec<_> =
        boards.filter_map(|(round, board)| Shown::of(section, round, board)).collect();
    let file = |notation| {
        let records: Vec<_> = games.iter().map(|game| game.record(section, notation)).collect();
        (format!("{}{}", section.folder(), file_name(notation)), records.join("\n").into_bytes())
    };
    notations(section).map(file).collect()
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

pub fn page(section: &Section<'_>, round: Round, board: BoardNumber) -> Result<Vec<File>> {
    let Section { press, tournament, .. } = *section;
    let sheets = section.games[&(round, board)];
    let board = tournament.find_board(round, board)?;
    let Some(shown) = Shown::of(section, round, board) else { return Ok(Vec::new()) };
    let (text, Shown { status, game, .. }) = (shown.record(section, Notation::Pgn), shown);
    let entries = [board.white, board.black].map(|id| section.seating.entry(id));
    let players = entries.map(|entry| Link::new(entry.name(), address::player(entry.id)));
    let name = address::game(round, board.number);
    // The game is in its own link, which spares the site a second file for each.
    let data = format!("data:text/plain;charset=utf-8;base64,{}", BASE64_STANDARD.encode(text));
    let seat = msg!("site-round-and-board", round = round, board = board.number);
    let notes: Vec<String> = notes(status, &game).map(|note| press.say(&note)).collect();

    let title = format!("{} – {}", players[0].text, players[1].text);
    let mut page = section.frame.page(PAIRINGS, &title);
    page.insert("round", &press.link(&seat, address::round(round)));
    page.insert("result", &board.result.map(GameResult::symbol));
    page.insert("game", &Replay::of(&game, players));
    let variant = Some(tournament.settings.variant).filter(|&variant| variant != Variant::Toguz);
    page.insert("variant", &variant.map(|variant| press.say(&facts::game(variant))));
    page.insert("notes", &notes);
    page.insert(
        "typed",
        &matches!(status, SheetStatus::Mended | SheetStatus::Unverified).then(|| as_typed(sheets)),
    );
    page.insert("unverified", &(status == SheetStatus::Unverified));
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
    let text = sheet.map(|sheet| without_tags(&sheet.typed)).unwrap_or_default();
    let lines = text.lines().filter(|line| !line.trim().is_empty()).map(printable);
    lines.collect::<Vec<_>>().join("\n")
}

/// A tag opens with a bracket and a word, outside a comment in braces, and ends with its line's
/// last bracket. One that begins a line needs no quotes, and no end.
fn without_tags(text: &str) -> String {
    let (mut kept, mut is_comment) = (String::new(), false);
    for line in text.lines() {
        let tag = line.char_indices().find(|&(at, c)| {
            is_comment = (is_comment || c == '{') && c != '}';
            let opens_tag = || {
                let rest = line[at + 1..].trim_start();
                let value = rest.trim_start_matches(char::is_alphanumeric).trim_start();
                let is_first = !line[..at].contains(char::is_alphanumeric);
                rest.starts_with(char::is_alphabetic)
                    && (is_first || value.starts_with(['"', '“', '„', '«', '\'', '‘']))
            };
            c == '[' && !is_comment && opens_tag()
        });
        match tag {
            Some((at, _)) => {
                let after = line[at..].rsplit_once(']').map_or("", |(_, after)| after);
                kept.extend([&line[..at], after, "\n"]);
            }
            None => kept.extend([line, "\n"]),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_go_and_comments_with_brackets_stay() {
        let typed = "[Event \"A ] b\"] [Born “2011”] 1. 76\n[Born 2011\n2. 98 {see\n[note] [%clk 1]} 3. 12 [?]";
        assert_eq!(without_tags(typed), " 1. 76\n\n2. 98 {see\n[note] [%clk 1]} 3. 12 [?]\n");
    }
}
