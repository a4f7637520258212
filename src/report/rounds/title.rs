//! The heading of a round's listing.

use chrono::NaiveTime;

use crate::pairing::knockout::{Bracket, Stage};
use crate::report::{Column, Listing};
use crate::text::{Message, msg};
use crate::tournament::{Round, System, Tournament};

/// An empty listing of a round, whose title tells a knockout's stage and the time of the start.
pub(super) fn listing(
    tournament: &Tournament,
    round: Round,
    title: Message,
    columns: Vec<Column>,
) -> Listing {
    let bracket = (tournament.settings.system == System::Knockout)
        .then(|| Bracket::after(tournament, round.0.into()));
    let stage = bracket.as_ref().and_then(|bracket| bracket.stage_of(round));
    let title = match stage {
        Some(stage) => {
            msg!("title-with-stage", title = title, stage = game_of(tournament, round, stage))
        }
        None => title,
    };
    let title = match tournament.settings.timetable.get(&round) {
        // A TRF file gives a round only its day.
        Some(start) if start.time() == NaiveTime::MIN => {
            msg!("title-with-day", title = title, date = start.date().to_string())
        }
        Some(start) => {
            let (date, time) = (start.date().to_string(), start.format("%H:%M").to_string());
            msg!("title-with-start", title = title, date = date, time = time)
        }
        None => title,
    };
    let mut listing = Listing::new(title, columns).of(&tournament.name);
    let for_third = stage.iter().flat_map(|stage| &stage.third_place).flat_map(|duel| &duel.games);
    for (_, board) in for_third.filter(|(of, _)| *of == round) {
        listing.notes.push(msg!("knockout-third-place-board", board = board.number));
    }
    listing
}

fn game_of(tournament: &Tournament, round: Round, stage: &Stage) -> Message {
    match tournament.settings.pairing.match_games {
        1 => stage.name(),
        games => {
            let game = round.0 - stage.first_round.0 + 1;
            msg!("knockout-game-of", stage = stage.name(), game = game, games = games)
        }
    }
}
