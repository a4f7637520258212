//! One event's game records as a tournament.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::byes;
use super::heading::Heading;
use super::parts::decode;
use crate::error::{Error, Result};
use crate::game::{Side, Variant};
use crate::record::{self, DeclaredResult, Record};
use crate::text::{Language, Message, msg, tidy};
use crate::tournament::{
    Board, BoardNumber, Entry, EntryId, EventDetails, PairedRound, Person, PersonId, Round,
    Settings, Sheet, StartNumber, Tournament, limits,
};

/// How many faults, events or doubtful games are listed.
const LISTED: usize = 10;

/// A tournament made of game records. Its entries and people have the ids 1, 2, 3 and so on.
#[derive(Debug, Clone)]
pub struct Imported {
    /// Named by the `Event` tag. The name is empty if there is none.
    pub tournament: Tournament,
    pub sheets: Vec<Sheet>,
    pub details: EventDetails,
    pub warnings: Vec<Message>,
}

/// A record with every tag that it needs.
struct Placed<'a> {
    record: Record<'a>,
    round: Round,
    names: [String; 2],
    heading: Heading,
}

/// Whether a file looks like game records with tags.
pub fn recognises(bytes: &[u8]) -> bool {
    let head = decode(&bytes[..bytes.len().min(1 << 16)]).unwrap_or_default();
    record::read(&head, Variant::default()).any(|record| !record.tags().is_empty())
}

/// Reads a file of records. Without `variant`, the games themselves tell it. Names are numbered in
/// the order of `alphabet`.
pub fn read(bytes: &[u8], variant: Option<Variant>, alphabet: Language) -> Result<Imported> {
    let text = decode(bytes)?;
    let variant = variant.unwrap_or_else(|| variant_of(&text));
    let records: Vec<Record<'_>> = record::read(&text, variant).collect();
    let name = event_name(&records)?;
    let place = records.iter().find_map(|record| record.tag("Site")).map(|site| one_line(&site));
    let mut games = placed(records)?;
    games.sort_by_key(|game| game.round);

    let rounds = games.last().map(|game| game.round);
    let settings = Settings { rounds, variant, alphabet, ..Settings::default() };
    let mut tournament = Tournament::new(name, settings);
    let ids = enter_players(&mut tournament, &games)?;
    let mut sheets = Vec::new();
    for round in games.chunk_by(|a, b| a.round == b.round) {
        add_round(&mut tournament, &mut sheets, round, &ids)?;
    }
    byes::give_to_absent(&mut tournament);
    tournament.settings.pairing.first_colour = top_seeds_colour(&tournament);
    let warnings = unverified(&tournament, &sheets);
    Ok(Imported {
        tournament,
        sheets,
        details: EventDetails { place, ..EventDetails::default() },
        warnings,
    })
}

fn one_line(text: &str) -> String {
    tidy(text).chars().take(limits::LINE).collect()
}

fn variant_of(text: &str) -> Variant {
    let first = record::read(text, Variant::default()).find(|record| record.moves().len() >= 4);
    first.map_or_else(Variant::default, |record| {
        record.fitting_other_variant().unwrap_or(record.variant())
    })
}

fn event_name(records: &[Record<'_>]) -> Result<String> {
    if records.is_empty() {
        return Err(Error::invalid(msg!("sheet-no-game")).hint(msg!("records-no-game-hint")));
    }
    let names = records.iter().filter_map(|record| record.tag("Event"));
    let mut names: BTreeSet<String> = names.map(|name| one_line(&name)).collect();
    if names.len() > 1 {
        return Err(Error::invalid(msg!("records-several-events", count = names.len()))
            .with_details(names.into_iter().take(LISTED).map(Message::verbatim))
            .hint(msg!("records-several-events-hint")));
    }
    Ok(names.pop_first().unwrap_or_default())
}

fn placed(records: Vec<Record<'_>>) -> Result<Vec<Placed<'_>>> {
    let (mut games, mut faults) = (Vec::new(), Vec::new());
    for record in records {
        let line = record.first_line();
        match place(record) {
            Ok(game) => games.push(game),
            Err(fault) => faults.push(msg!("records-game-at", line = line, fault = fault)),
        }
    }
    if faults.is_empty() {
        return Ok(games);
    }
    Err(Error::invalid(msg!("records-unplaced", count = faults.len()))
        .with_details(faults.into_iter().take(LISTED))
        .hint(msg!("records-unplaced-hint")))
}

fn place(record: Record<'_>) -> Result<Placed<'_>, Message> {
    let heading = Heading::of(&record);
    let missing = |tag| msg!("records-tag-missing", tag = tag);
    let unreadable = |tag| {
        record
            .tag(tag)
            .map(|value| msg!("records-tag-unreadable", tag = tag, value = one_line(&value)))
    };
    let [white, black] = heading.names.clone();
    let names = [white.ok_or_else(|| missing("White"))?, black.ok_or_else(|| missing("Black"))?];
    let round =
        heading.round.ok_or_else(|| unreadable("Round").unwrap_or_else(|| missing("Round")))?;
    let is_open = record.tag("Result").and_then(|tag| DeclaredResult::parse(&tag)).is_some();
    if heading.result.is_none() && !is_open {
        return Err(unreadable("Result").unwrap_or_else(|| missing("Result")));
    }
    if round.0 > limits::ROUNDS {
        return Err(msg!("records-round-too-late", round = round, most = limits::ROUNDS));
    }
    if let Some(name) = names.iter().find(|name| name.chars().count() > limits::LINE) {
        let beginning: String = name.chars().take(30).collect();
        return Err(msg!("text-too-long", beginning = beginning, limit = limits::LINE));
    }
    Ok(Placed { record, round, names, heading })
}

/// Enters each name once, with the first rating that it has.
fn enter_players<'a>(
    tournament: &mut Tournament,
    games: &'a [Placed<'_>],
) -> Result<FxHashMap<&'a str, EntryId>> {
    let mut ids = FxHashMap::default();
    let seats = games.iter().flat_map(|game| game.names.iter().zip(game.heading.ratings));
    for (name, rating) in seats.filter(|(name, _)| !byes::is_bye(name)) {
        let id = *ids.entry(name.as_str()).or_insert_with(|| {
            let number = tournament.entries.len() as u32 + 1;
            let person = Person::named(PersonId(number), name);
            tournament.entries.push(Entry::new(EntryId(number), person, StartNumber(0), None));
            EntryId(number)
        });
        let entry = &mut tournament.entries[id.0 as usize - 1];
        entry.rating = entry.rating.or(rating);
        entry.person.ratings[tournament.settings.speed] = entry.rating;
        if ids.len() > limits::PLAYERS {
            return Err(Error::invalid(msg!("records-too-many-players", most = limits::PLAYERS))
                .hint(msg!("records-several-events-hint")));
        }
    }
    tournament.renumber();
    Ok(ids)
}

fn add_round(
    tournament: &mut Tournament,
    sheets: &mut Vec<Sheet>,
    games: &[Placed<'_>],
    ids: &FxHashMap<&str, EntryId>,
) -> Result<()> {
    let round = games[0].round;
    let mut seated = FxHashMap::default();
    for game in games {
        let line = game.record.first_line();
        for name in game.names.iter().filter(|name| !byes::is_bye(name)) {
            if let Some(first) = seated.insert(name, line) {
                let twice = msg!(
                    "records-player-twice",
                    name = name,
                    round = round,
                    first = first,
                    second = line
                );
                return Err(Error::invalid(twice).hint(msg!("records-player-twice-hint")));
            }
        }
    }
    let (sat_out, games): (Vec<_>, Vec<_>) =
        games.iter().partition(|game| game.names.iter().any(|name| byes::is_bye(name)));
    let scores = sat_out.iter().filter_map(|game| {
        let side = if byes::is_bye(&game.names[0]) { Side::Black } else { Side::White };
        let player = *ids.get(game.names[side as usize].as_str())?;
        Some((player, game.heading.result.map(|result| result.score(side))))
    });
    byes::give(tournament, round, &scores.collect::<Vec<_>>());

    let tagged: FxHashSet<_> = games.iter().filter_map(|game| game.heading.board).collect();
    let mut boards = Vec::new();
    for (game, in_order) in games.iter().zip((1..).map(BoardNumber)) {
        let number = game.heading.board.filter(|_| tagged.len() == games.len()).unwrap_or(in_order);
        let [white, black] = game.names.each_ref().map(|name| ids[name.as_str()]);
        let Heading { result, rated, .. } = game.heading;
        boards.push(Board { result, rated, ..Board::new(number, white, black) });
        if game.record.moves().len() > 0 {
            let typed = game.record.text().trim().to_owned() + "\n";
            sheets.push(Sheet { round, board: number, writer: None, typed, mended: None });
        }
    }
    boards.sort_by_key(|board| board.number);
    tournament.rounds.resize_with(round.index(), PairedRound::default);
    tournament.rounds.push(PairedRound::of(boards));
    Ok(())
}

fn top_seeds_colour(tournament: &Tournament) -> Side {
    let side_of = |entry: &Entry| tournament.rounds.first()?.board_of(entry.id)?.side_of(entry.id);
    tournament.entries.iter().find_map(side_of).unwrap_or(Side::White)
}

/// The result in a tag is official, so a game that does not replay is kept and only reported.
fn unverified(tournament: &Tournament, sheets: &[Sheet]) -> Vec<Message> {
    let results: FxHashMap<_, _> =
        tournament.boards().map(|(round, board)| ((round, board.number), board.result)).collect();
    let mut warnings: Vec<Message> = (sheets.iter())
        .filter_map(|sheet| {
            let (_, examined) =
                sheet.examine(tournament.settings.variant, results[&(sheet.round, sheet.board)]);
            Some(msg!(
                "sheet-kept-unverified",
                round = sheet.round,
                board = sheet.board,
                fault = examined.fault?
            ))
        })
        .collect();
    if warnings.len() > LISTED {
        let more = warnings.drain(LISTED..).count();
        warnings.push(msg!("records-more-unverified", count = more));
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{ByeKind, GameResult, Rating};

    fn game(round: &str, white: &str, black: &str, rest: &str) -> String {
        format!("[Round \"{round}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n{rest}\n\n")
    }

    fn import(games: &[String]) -> Result<Imported> {
        read(games.concat().as_bytes(), None, Language::English)
    }

    fn refusal(games: &[String]) -> String {
        let error = import(games).unwrap_err();
        let lines = std::iter::once(error.message()).chain(error.details());
        lines.map(|line| Language::English.say(line)).collect::<Vec<_>>().join("\n")
    }

    #[test]
    fn rounds_without_a_game_are_zero_point_byes() {
        let games = [
            game("2.7", "Cem", "Asel", "[BlackElo \"1900\"]\n[Termination \"forfeit\"]\n0-1"),
            game("1", "Bolat", "Asel", "[BlackElo \"1800\"]\n1. 76 99 1-0"),
        ];
        let Imported { tournament, sheets, warnings, .. } = import(&games).unwrap();
        let entries: Vec<_> =
            tournament.entries.iter().map(|entry| (entry.name(), entry.rating)).collect();
        assert_eq!(entries, [("Asel", Some(Rating(1800))), ("Bolat", None), ("Cem", None)]);
        let boards: Vec<_> =
            tournament.boards().map(|(_, board)| (board.number.0, board.result)).collect();
        assert_eq!(
            boards,
            [(1, Some(GameResult::WhiteWins)), (7, Some(GameResult::BlackWinsByForfeit))]
        );
        assert_eq!(tournament.bye(Round(1), tournament.entries[2].id), Some(ByeKind::Zero));
        assert_eq!((tournament.byes.len(), sheets.len(), warnings.len()), (2, 1, 1));
    }

    #[test]
    fn what_is_not_one_event_is_refused_with_its_place() {
        let refusals = [
            refusal(&[
                game("1", "A", "?", "1-0"),
                game("final", "A", "B", "1-0"),
                game("1", "A", "B", "1. 76"),
            ]),
            refusal(&[
                game("1", "A", "B", "[Event \"U12\"] 1-0"),
                game("1", "C", "D", "[Event \"U14\"] 1-0"),
            ]),
            refusal(&[game("1", "A", "B", "1-0"), game("1", "C", "A", "1-0")]),
        ];
        insta::assert_snapshot!(refusals.join("\n"), @r"
        3 games lack what is needed for a tournament
        the game at line 1: the Black tag is missing
        the game at line 6: the Round tag, “final”, cannot be read
        the game at line 11: the Result tag is missing
        these games are of 2 different events
        U12
        U14
        A plays twice in round 1, at lines 1 and 6
        ");
    }
}
