//! Changing one move of a text, as a board that is played on does, and leaving the rest as typed.

use super::replay::Stop;
use super::{DeclaredResult, Notation, Record, read, write};
use crate::game::{Game, Pit, Side, Variant};

impl Record<'_> {
    /// How many moves begin before this byte of the text.
    pub(crate) fn plies_before(&self, offset: usize) -> usize {
        self.cells.partition_point(|cell| cell.span.start < offset)
    }
}

/// The text with a move after the last that replays, in place of what was written there.
/// `None` if that move is not legal.
pub(crate) fn with_move(text: &str, variant: Variant, pit: Pit) -> Option<String> {
    let record = read(text, variant).next();
    let mut game = record.as_ref().map_or(Some(Game::new(variant)), replayed)?;
    let (index, cells) = (game.moves().len(), record.as_ref().map_or(&[][..], |it| &it.cells));
    let played = game.play(pit).ok()?;
    let (span, lead) = match (cells.get(index), cells.last(), game.place_of(index)) {
        (Some(bad), ..) => (bad.span.clone(), String::new()),
        (None, Some(last), (_, Side::Black)) => (last.span.end..last.span.end, " ".into()),
        (None, Some(last), (row, _)) => (last.span.end..last.span.end, format!("\n{row}. ")),
        (None, None, _) => return Some(rewritten(record.as_ref(), &game)),
    };
    // A sheet of pits alone reads no whole move.
    let spellings = [format!("{lead}{played}"), format!(" {}", pit.digit()), pit.digit().into()];
    let spliced = spellings.map(|word| [&text[..span.start], &word, &text[span.end..]].concat());
    let count = cells.len().max(index + 1);
    let found = spliced.into_iter().find(|text| holds(text, &game, count));
    found.or_else(|| (count == index + 1).then(|| rewritten(record.as_ref(), &game)))
}

/// The text without its last move, whether or not that one fits.
pub(crate) fn without_last_move(text: &str, variant: Variant) -> Option<String> {
    let record = read(text, variant).next()?;
    let (whole, (last, earlier)) = (replayed(&record)?, record.cells.split_last()?);
    let mut game = Game::from_position(*whole.start(), whole.first_number());
    for played in whole.moves().iter().take(earlier.len()) {
        game.play(played.pit).ok()?;
    }
    let cut = earlier.last().map(|kept| [&text[..kept.span.end], &text[last.span.end..]].concat());
    let is_all_there = game.moves().len() == earlier.len();
    cut.filter(|text| holds(text, &game, earlier.len()))
        .or_else(|| is_all_there.then(|| rewritten(Some(&record), &game)))
}

fn replayed(record: &Record<'_>) -> Option<Game> {
    let replay = record.replay();
    (replay.stop != Stop::Refused).then(|| replay.game().clone())
}

/// Whether the text has `count` moves, and begins with this game.
fn holds(text: &str, game: &Game, count: usize) -> bool {
    read(text, game.start().variant()).next().is_some_and(|record| {
        record.cells.len() == count && record.replay().game().moves().starts_with(game.moves())
    })
}

/// With the record's tags, if it has any, and else as bare rows.
fn rewritten(record: Option<&Record<'_>>, game: &Game) -> String {
    let tags = record.iter().flat_map(|it| &it.tags).map(|tag| (tag.name(), tag.value()));
    let result = record.map_or(DeclaredResult::Unknown, Record::result);
    let text = write(Notation::Tgk, tags, game, result);
    match text.split_once("\n\n") {
        Some((_, rows)) if record.is_none_or(|it| it.tags.is_empty()) => rows.trim_end().into(),
        _ => text,
    }
}
