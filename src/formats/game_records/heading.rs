//! The tags that place a game in a tournament: read from a record, and written for a board.

use super::result::{as_forfeit, parse_result};
use crate::game::Side;
use crate::record::{DeclaredResult, Record};
use crate::text::{Coded, tidy};
use crate::tournament::{
    Board, BoardNumber, Entry, EventDetails, GameResult, Rating, Round, Tournament, limits,
};

const FORFEIT: &str = "forfeit";
/// What other programs put in `Termination` for a game that was not played.
const UNPLAYED: [&str; 5] = [FORFEIT, "unplayed", "walkover", "default", "no show"];
/// A result that the `Result` tag of other programs cannot hold.
const RULING: &str = "Ruling";
const RATED: &str = "Rated";

/// What a record's tags say of where it was played.
#[derive(Debug, Clone, PartialEq)]
pub struct Heading {
    pub round: Option<Round>,
    pub board: Option<BoardNumber>,
    /// White's and Black's.
    pub names: [Option<String>; 2],
    pub ratings: [Option<Rating>; 2],
    pub result: Option<GameResult>,
    pub rated: bool,
    /// Whose copy of the game this is.
    pub writer: Option<Side>,
}

impl Heading {
    pub fn of(record: &Record<'_>) -> Self {
        let number = |text: &str| text.trim().parse().ok().filter(|&number: &u16| number > 0);
        // PGN writes round 3, board 12 as "3.12".
        let round = record.tag("Round").unwrap_or_default();
        let (round, board) = round.split_once('.').unwrap_or((&round, ""));
        // PlayStrategy calls the players P1 and P2.
        let either = |[usual, other]: [&str; 2]| record.tag(usual).or_else(|| record.tag(other));
        let name = |tags| either(tags).map(|name| tidy(&name)).filter(|name| !name.is_empty());
        let says = |tag, words: &[&str]| {
            record
                .tag(tag)
                .is_some_and(|text| words.iter().any(|word| text.trim().eq_ignore_ascii_case(word)))
        };
        let rating = |tags| number(&either(tags)?).filter(|&elo| elo <= limits::RATING).map(Rating);
        Self {
            round: number(round).map(Round),
            board: record
                .tag("Board")
                .and_then(|tag| number(&tag))
                .or(number(board))
                .map(BoardNumber),
            names: [["White", "P1"], ["Black", "P2"]].map(name),
            ratings: [["WhiteElo", "P1Elo"], ["BlackElo", "P2Elo"]].map(rating),
            result: result_of(record, says("Termination", &UNPLAYED)),
            rated: !says(RATED, &["no", "false", "0"]),
            writer: record.tag("Writer").and_then(|side| Side::from_code(&side)),
        }
    }
}

fn result_of(record: &Record<'_>, is_unplayed: bool) -> Option<GameResult> {
    let tagged = |tag| parse_result(&record.tag(tag)?).flatten();
    if let Some(ruling) = tagged(RULING) {
        return Some(ruling);
    }
    match GameResult::from_code(record.result().code()).or_else(|| tagged("Result")) {
        None => is_unplayed.then_some(GameResult::DoubleForfeit),
        Some(GameResult::BothLose) if record.moves().len() == 0 => Some(GameResult::DoubleForfeit),
        Some(result) => as_forfeit(result).filter(|_| is_unplayed).or(Some(result)),
    }
}

/// The tags of a board, which [`Heading::of`] reads back.
pub fn export_tags(
    details: &EventDetails,
    tournament: &Tournament,
    round: Round,
    board: &Board,
    [white, black]: [&Entry; 2],
) -> Vec<(&'static str, String)> {
    let start = tournament.settings.timetable.get(&round);
    let tags = [
        ("Event", Some(tournament.name.clone())),
        ("Site", details.place.clone()),
        ("Date", start.map(|start| start.format("%Y.%m.%d").to_string())),
        ("Round", Some(round.to_string())),
        ("Board", Some(board.number.to_string())),
        ("White", Some(white.name().to_owned())),
        ("Black", Some(black.name().to_owned())),
        ("WhiteElo", white.rating.map(|rating| rating.to_string())),
        ("BlackElo", black.rating.map(|rating| rating.to_string())),
        (
            "Termination",
            board.result.filter(|result| !result.is_played()).map(|_| FORFEIT.to_owned()),
        ),
        (
            RULING,
            board.result.filter(|result| result.is_ruling()).map(|ruling| ruling.code().into()),
        ),
        (RATED, (!board.rated).then(|| "no".into())),
    ];
    tags.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

impl From<Option<GameResult>> for DeclaredResult {
    fn from(result: Option<GameResult>) -> Self {
        match result.and_then(GameResult::winner) {
            Some(Side::White) => Self::WhiteWins,
            Some(Side::Black) => Self::BlackWins,
            None if result == Some(GameResult::Draw) => Self::Draw,
            None => Self::Unknown,
        }
    }
}
