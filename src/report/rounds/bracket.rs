//! A knockout, match by match.

use crate::pairing::knockout::{Berth, Bracket, Duel, Verdict, Win};
use crate::report::{Cell, Column, Listing};
use crate::text::{Coded, Message, msg};
use crate::tournament::{DecisionMethod, Points, Tournament};

/// Every match from the top of the first stage to the final, and the match for third place.
pub fn bracket(tournament: &Tournament, bracket: &Bracket) -> Listing {
    let columns = vec![
        Column::text("stage", msg!("knockout-column-stage")),
        Column::for_programs("third_place"),
        Column::number("upper_number", msg!("column-number")),
        Column::text("upper", msg!("column-name")),
        Column::for_programs("upper_points"),
        Column::text("score", msg!("knockout-column-score")).centred().for_people(),
        Column::number("lower_number", msg!("column-number")),
        Column::text("lower", msg!("column-name")),
        Column::for_programs("lower_points"),
        Column::for_programs("winner_number"),
        Column::text("winner", msg!("knockout-column-winner")),
        Column::text("status", msg!("knockout-column-remark")),
        Column::text("note", msg!("knockout-column-note")).optional(),
    ];
    let mut listing = Listing::new(msg!("title-bracket"), columns).of(&tournament.name);
    for (index, stage) in bracket.stages.iter().enumerate() {
        let stage_of = |name| Cell::from(index + 1).labelled(name);
        for duel in &stage.matches {
            listing.push(row(tournament, stage_of(stage.name()), false, duel));
        }
        if let Some(duel) = &stage.third_place {
            listing.push(row(tournament, stage_of(msg!("knockout-third-place")), true, duel));
        }
    }
    let champion = bracket.champion().map(|player| tournament.competitor(player).name);
    listing.notes.extend(champion.map(|name| msg!("knockout-champion", name = name)));
    listing
}

fn row(tournament: &Tournament, stage: Cell, is_for_third: bool, duel: &Duel) -> Vec<Cell> {
    let player = |slot| match slot {
        Berth::Player(player) => {
            let entry = tournament.competitor(player);
            [entry.number.into(), Cell::entrant(entry)]
        }
        Berth::Awaited => [Cell::Empty, Cell::Empty.labelled("…")],
        Berth::Empty => [Cell::Empty, Cell::Empty],
    };
    let has_begun = duel.games.iter().any(|(_, board)| board.result.is_some())
        || duel.scores != [Points::ZERO; 2];
    let scores = has_begun.then_some(duel.scores);
    let points = |side: usize| Cell::from(scores.map(|scores| scores[side]));

    let mut row = vec![stage, is_for_third.into()];
    row.extend(player(duel.berths[0]));
    row.extend([points(0), scores.map(|[upper, lower]| format!("{upper}–{lower}")).into()]);
    row.extend(player(duel.berths[1]));
    row.push(points(1));
    row.extend(player(duel.winner().map_or(Berth::Empty, Berth::Player)));
    let (code, remark) = status(duel.verdict);
    row.extend([Cell::from(code).labelled(remark), duel.note.as_deref().into()]);
    row
}

/// A code for programs, and a remark for people unless the score says it all.
fn status(verdict: Verdict) -> (&'static str, Option<Message>) {
    match verdict {
        Verdict::Open => ("open", None),
        Verdict::Level => ("level", Some(msg!("knockout-status-level"))),
        Verdict::Void => ("void", Some(msg!("knockout-status-void"))),
        Verdict::Won { by: Win::Score, .. } => ("won", None),
        Verdict::Won { by: Win::BoardCount, .. } => {
            ("board-count", Some(msg!("knockout-status-board-count")))
        }
        Verdict::Won { by: Win::TopBoards, .. } => {
            ("top-boards", Some(msg!("knockout-status-top-boards")))
        }
        Verdict::Won { by: Win::Bye, .. } => ("bye", Some(msg!("bye-kind-pairing"))),
        Verdict::Won { by: Win::AlreadyPaired, .. } => {
            ("already-paired", Some(msg!("knockout-status-already-paired")))
        }
        Verdict::Won { by: Win::Decision(method), .. } => {
            let remark = match method {
                DecisionMethod::PlayOff => msg!("knockout-status-play-off"),
                DecisionMethod::Lots => msg!("knockout-status-lots"),
                DecisionMethod::Panel => msg!("knockout-status-panel"),
            };
            (method.code(), Some(remark))
        }
    }
}
