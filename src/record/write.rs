//! Writing a game in the two forms that other programs read.

use super::DeclaredResult;
use crate::game::{Ending, Game, Position, Side, Variant};
use crate::text::{Coded, coded_enum};

coded_enum! {
    /// A form in which games are written.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Notation {
        /// Tags, then one row a line, as on a score sheet.
        #[default]
        Tgk = "tgk",
        /// As PlayOK writes: rows run together, and the kazan in brackets after each capture.
        Pgn = "pgn",
    }
}

const PGN_LINE: usize = 72;

/// The tags that come from the game and its result, whatever the caller gives.
const OWN_TAGS: [&str; 4] = ["Result", "Count", "FEN", "Variant"];

/// One game as text that [`read`](super::read) takes back unchanged. It ends with a line end.
///
/// ```
/// use toguz::game::{Game, Pit, Variant};
/// use toguz::record::{self, DeclaredResult, Notation};
///
/// let mut game = Game::new(Variant::Toguz);
/// game.play(Pit::new(7).unwrap())?;
/// let text = record::write(Notation::Pgn, [("White", "Aigerim")], &game, DeclaredResult::Unknown);
/// assert_eq!(text, "[White \"Aigerim\"]\n[Result \"*\"]\n\n1. 76(10) *\n");
/// # Ok::<(), toguz::game::IllegalMove>(())
/// ```
pub fn write<'a>(
    notation: Notation,
    tags: impl IntoIterator<Item = (&'a str, impl AsRef<str>)>,
    game: &Game,
    result: DeclaredResult,
) -> String {
    let is_own = |name: &str| OWN_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name));
    let given = tags.into_iter().filter(|(name, _)| !is_own(name));
    let mut text: String = given.map(|(name, value)| tag_line(name, value.as_ref())).collect();
    text += &tag_line("Result", result.code());

    let variant = game.start().variant();
    if variant != Variant::default() {
        text += &tag_line("Variant", variant.code());
    }
    if *game.start() != Position::start(variant) {
        text += &tag_line("FEN", &game.start().fen(game.place_of(0).0));
    }
    if let (Notation::Tgk, Some(outcome)) = (notation, game.position().outcome()) {
        let count = format!("{}-{}", outcome.kazan(Side::White), outcome.kazan(Side::Black));
        text += &tag_line("Count", &count);
    }
    text.push('\n');
    text + &match notation {
        Notation::Tgk => rows(game, Notation::Tgk).into_iter().map(|row| row + "\n").collect(),
        Notation::Pgn => pgn_moves(game, result),
    }
}

fn tag_line(name: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    format!("[{name} \"{value}\"]\n")
}

fn rows(game: &Game, notation: Notation) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for (index, played) in game.moves().iter().enumerate() {
        let word = match notation {
            Notation::Pgn if played.makes_tuzdyk => played.to_string().to_uppercase(),
            Notation::Pgn if played.captured > 0 => format!("{played}({})", played.kazan),
            Notation::Pgn | Notation::Tgk => played.to_string(),
        };
        match (game.place_of(index), rows.last_mut()) {
            ((_, Side::Black), Some(row)) => *row += &format!(" {word}"),
            ((number, Side::Black), None) => rows.push(format!("{number}... {word}")),
            ((number, Side::White), _) => rows.push(format!("{number}. {word}")),
        }
    }
    rows
}

fn pgn_moves(game: &Game, result: DeclaredResult) -> String {
    let is_atsyrau = game.position().outcome().is_some_and(|end| end.ending() == Ending::Atsyrau);
    let ending = format!("{result}{}", if is_atsyrau { " {zero}" } else { "" });
    let mut lines: Vec<String> = Vec::new();
    for part in rows(game, Notation::Pgn).into_iter().chain([ending]) {
        match lines.last_mut() {
            Some(line) if line.len() + part.len() < PGN_LINE => *line += &format!(" {part}"),
            _ => lines.push(part),
        }
    }
    lines.join("\n") + "\n"
}
