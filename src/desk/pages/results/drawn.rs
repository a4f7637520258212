//! The drawn board. The page sends the text as it stands, and is answered with what to show.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::place::Place;
use crate::desk::page::Page;
use crate::desk::visit::{Form, Visit};
use crate::error::{Error, Result, Severity};
use crate::formats::game_records::{examine, only_game};
use crate::game::{Game, Pit, Position, Side};
use crate::ops::games::BoardSheets;
use crate::record::{self, MOST_BYTES, Notation, Record};
use crate::report::games::caption;
use crate::text::{Coded, Message, msg};

#[derive(Deserialize)]
pub struct Asked {
    #[serde(default)]
    text: String,
    /// How many plies to show. By default, all that replay.
    ply: Option<usize>,
    /// In its place, show the plies that begin before this byte of the text.
    caret: Option<usize>,
    /// The pit to sow after the last move that replays.
    sow: Option<u8>,
    #[serde(default)]
    take_back: bool,
}

/// A text's game at one ply, and what is wrong with the text.
#[derive(Serialize)]
pub struct Drawn {
    /// The far side first.
    sides: [Half; 2],
    ply: usize,
    caption: Vec<String>,
    moves: Vec<String>,
    first_row: u16,
    black_begins: bool,
    /// The first move that does not fit, as it is written.
    bad_move: Option<String>,
    /// Where the fault is, in the UTF-16 units that a browser counts.
    marked: [usize; 2],
    fault: Option<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Half {
    colour: &'static str,
    name: String,
    kazan: u8,
    is_to_move: bool,
    pits: Vec<Hollow>,
}

#[derive(Serialize)]
struct Hollow {
    /// A tuzdyk has none.
    stones: Option<u8>,
    is_sown: bool,
    is_landed: bool,
    is_legal: bool,
}

pub fn position(visit: &Visit, Form(place): Form<Place>, Form(asked): Form<Asked>) -> Result<Page> {
    let (place, text) = (place.find(visit)?, within_limit(&asked.text)?);
    let variant = place.tournament.settings.variant;
    let edited = match asked.sow.and_then(Pit::new) {
        Some(pit) => record::with_move(text, variant, pit),
        None => asked.take_back.then(|| record::without_last_move(text, variant)).flatten(),
    };
    let text = edited.as_deref().unwrap_or(text);
    let at_caret = || Some(only_game(text, variant).ok()?.plies_before(asked.caret?));
    let drawn = Drawn::of(visit, &place, text, asked.ply.or_else(at_caret));
    Ok(Page::new("drawn.html", msg!("sheet-title")).with("drawn", &drawn).with("edited", &edited))
}

/// Apart from the position, since the search takes longer than a keystroke.
pub fn repairs(visit: &Visit, Form(place): Form<Place>, Form(asked): Form<Asked>) -> Result<Page> {
    let variant = place.find(visit)?.tournament.settings.variant;
    let (mut proposals, mut remarks) = (Vec::new(), Vec::new());
    if let Ok(record) = only_game(within_limit(&asked.text)?, variant) {
        let replay = record.replay();
        let repairs = record.repairs(&replay);
        for repair in repairs.proposals() {
            let pairs = repair.game().moves().iter().zip(replay.game().moves());
            proposals.push(json!({
                "words": visit.say(repair.description()),
                "text": repair.write(&record, Notation::Tgk),
                "ply": pairs.take_while(|(mended, typed)| mended == typed).count() + 1,
            }));
        }
        remarks.extend(repairs.remarks().map(|remark| visit.say(&remark)));
    }
    Ok(Page::new("repairs.html", msg!("sheet-title"))
        .with("proposals", &proposals)
        .with("remarks", &remarks))
}

fn within_limit(text: &str) -> Result<&str> {
    match text.len() {
        ..=MOST_BYTES => Ok(text),
        _ => Err(Error::too_large(msg!("sheet-too-long"))),
    }
}

impl Drawn {
    pub fn of(visit: &Visit, place: &BoardSheets, text: &str, ply: Option<usize>) -> Self {
        let (variant, is_blank) = (place.tournament.settings.variant, text.trim().is_empty());
        let examined = examine(text, variant, place.board.result);
        let (game, plies) = (&examined.game, examined.game.moves().len());
        let ply = ply.map_or(plies, |ply| ply.min(plies));
        let position = game.positions().nth(ply).unwrap_or(*game.position());
        let (span, is_a_move) =
            only_game(text, variant).ok().and_then(|it| first_fault(&it)).unzip();
        let span = span.unwrap_or_default();
        let half = |side| Half {
            colour: Coded::code(side),
            name: place.tournament.entry(place.board.player(side)).name().to_owned(),
            kazan: position.swept().kazan(side),
            is_to_move: position.turn() == side && !position.is_over(),
            pits: hollows(game, ply, &position, side),
        };
        let say = |message: Message| visit.say(&message);
        Self {
            sides: [Side::Black, Side::White].map(half),
            ply,
            caption: caption(game, ply).map(say).collect(),
            moves: game.moves().iter().map(ToString::to_string).collect(),
            first_row: game.first_number(),
            black_begins: game.start().turn() == Side::Black,
            bad_move: (is_a_move == Some(true))
                .then(|| text[span.clone()].chars().take(8).collect()),
            marked: [span.start, span.end].map(|byte| text[..byte].encode_utf16().count()),
            fault: examined.fault.clone().filter(|_| !is_blank).map(say),
            warnings: examined.warnings.iter().cloned().map(say).collect(),
        }
    }
}

/// Its bytes, and whether they are a move that does not fit.
fn first_fault(record: &Record<'_>) -> Option<(std::ops::Range<usize>, bool)> {
    let replay = record.replay();
    let first = replay.problems().first().filter(|first| first.severity() == Severity::Error)?;
    Some((first.span(), first.ply() == Some(replay.game().moves().len() + 1)))
}

/// Only the last position is played on, so that looking back through a game cannot change it.
fn hollows(game: &Game, ply: usize, position: &Position, side: Side) -> Vec<Hollow> {
    let played = ply.checked_sub(1).map(|index| game.moves()[index]);
    let may_move = ply == game.moves().len() && position.turn() == side && !position.is_over();
    let hollow = |pit| Hollow {
        stones: (position.tuzdyk(!side) != Some(pit)).then(|| position.swept().stones(side, pit)),
        is_sown: played.is_some_and(|it| (it.side, it.pit) == (side, pit)),
        is_landed: played.is_some_and(|it| (it.landing_row, it.landing) == (side, pit)),
        is_legal: may_move && position.legal_pits().any(|legal| legal == pit),
    };
    position.variant().pits().map(hollow).collect()
}
