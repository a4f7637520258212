//! The tags that place a game in a tournament: read from a record, and written for a board.

use crate::game::Side;
use crate::record::{DeclaredResult, Record};
use crate::text::{Coded, tidy};
use crate::tournament::{
    Board, BoardNumber, Entry, EventDetails, GameResult, Rating, Round, Tournament, limits,
};

const FORFEIT: &str = "forfeit";

/// What a record's tags say of where it was played.
#[derive(Debug, Clone, PartialEq)]
pub struct Heading {
    pub round: Option<Round>,
    pub board: Option<BoardNumber>,
    /// White's and Black's.
    pub names: [Option<String>; 2],
    pub ratings: [Option<Rating>; 2],
    pub result: Option<GameResult>,
    /// Whose copy of the game this is.
    pub writer: Option<Side>,
}

impl Heading {
    pub fn of(record: &Record<'_>) -> Self {
        let number = |text: &str| text.trim().parse().ok().filter(|&number: &u16| number > 0);
        // PGN writes round 3, board 12 as "3.12".
        let round = record.tag("Round").unwrap_or_default();
        let (round, board) = round.split_once('.').unwrap_or((&round, ""));
        let name = |tag| record.tag(tag).map(|name| tidy(&name)).filter(|name| !name.is_empty());
        let rating =
            |tag| number(&record.tag(tag)?).filter(|&elo| elo <= limits::RATING).map(Rating);
        Self {
            round: number(round).map(Round),
            board: record
                .tag("Board")
                .and_then(|tag| number(&tag))
                .or(number(board))
                .map(BoardNumber),
            names: ["White", "Black"].map(name),
            ratings: ["WhiteElo", "BlackElo"].map(rating),
            result: result_of(record),
            writer: record.tag("Writer").and_then(|side| Side::from_code(&side)),
        }
    }
}

fn result_of(record: &Record<'_>) -> Option<GameResult> {
    let is_forfeit = record.tag("Termination").is_some_and(|how| how.eq_ignore_ascii_case(FORFEIT));
    match (record.result(), is_forfeit) {
        (DeclaredResult::WhiteWins, false) => Some(GameResult::WhiteWins),
        (DeclaredResult::WhiteWins, true) => Some(GameResult::WhiteWinsByForfeit),
        (DeclaredResult::BlackWins, false) => Some(GameResult::BlackWins),
        (DeclaredResult::BlackWins, true) => Some(GameResult::BlackWinsByForfeit),
        (DeclaredResult::Draw, _) => Some(GameResult::Draw),
        (DeclaredResult::Unknown, true) => Some(GameResult::DoubleForfeit),
        (DeclaredResult::Unknown, false) => GameResult::from_code(&record.tag("Result")?),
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
