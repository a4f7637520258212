//! Undo and redo by id, with several people at work.

use super::*;
use crate::ops::history::{Direction, Step};
use crate::report::history::NextStep;
use crate::tournament::{
    Board, BoardNumber, Entry, GameResult, PairedRound, Round, Settings, StartNumber,
};

const OPEN: TournamentId = TournamentId(1);

/// A tournament with one round of three boards, paired by the chief as change 1.
fn paired() -> OpenEvent {
    let event = OpenEvent::blank(Path::new("event.toguz")).unwrap();
    let made = change(&event, &Author::Chief, |change| {
        let mut open = Tournament::new("Open", Settings::default());
        for number in 1..=6 {
            let person = Person::named(change.new_person_id()?, format!("Player {number}"));
            open.entries.push(Entry::new(
                change.new_entry_id()?,
                person,
                StartNumber(number),
                None,
            ));
        }
        let boards = (1..).zip(open.entries.chunks(2));
        let boards = boards.map(|(n, two)| Board::new(BoardNumber(n), two[0].id, two[1].id));
        open.rounds.push(PairedRound::of(boards.collect()));
        change.insert(&mut open)
    });
    made.unwrap();
    event
}

fn enter(event: &OpenEvent, author: &Author, board: usize, result: GameResult) -> i64 {
    let entered = change(event, author, |change| {
        let board = Board { result: Some(result), ..change.view(OPEN)?.rounds[0].boards[board] };
        change.save_board(OPEN, Round::FIRST, &board)
    });
    entered.unwrap()
}

fn entered(event: &OpenEvent) -> Vec<bool> {
    event.tournament(OPEN).unwrap().boards().map(|(_, board)| board.result.is_some()).collect()
}

fn step(event: &OpenEvent, author: &Author, direction: Direction, id: i64) -> Result<(), Kind> {
    let step = Step { change: Some(id), ..Step::nearest(direction) };
    event.step(author, &step).map(drop).map_err(|error| error.kind())
}

fn next(event: &OpenEvent, author: &Author, direction: Direction) -> Option<i64> {
    event.ask(&NextStep { direction, tournament: None, author }).unwrap().map(|change| change.id)
}

#[test]
fn a_named_change_is_taken_back_once() {
    let (event, chief) = (paired(), &Author::Chief);
    enter(&event, chief, 0, GameResult::Draw);
    let id = enter(&event, chief, 1, GameResult::Draw);
    assert_eq!(next(&event, chief, Direction::Undo), Some(id));
    assert_eq!(step(&event, chief, Direction::Undo, id), Ok(()));
    assert_eq!(step(&event, chief, Direction::Undo, id), Err(Kind::Stale));
    assert_eq!(entered(&event), [true, false, false]);

    assert_eq!(next(&event, chief, Direction::Redo), Some(id));
    assert_eq!(step(&event, chief, Direction::Redo, id), Ok(()));
    assert_eq!(step(&event, chief, Direction::Redo, id), Err(Kind::Stale));
    assert_eq!(step(&event, chief, Direction::Undo, 1), Err(Kind::Stale), "results rest on it");
    assert_eq!(step(&event, chief, Direction::Undo, 99), Err(Kind::Stale));
}

#[test]
fn an_assistant_takes_back_their_own_entry_past_those_of_others() {
    let event = paired();
    let [asel, bolat] = ["Asel", "Bolat"].map(|name| Author::Assistant(name.into()));
    let hers = enter(&event, &asel, 0, GameResult::Draw);
    let his = enter(&event, &bolat, 1, GameResult::Draw);
    assert_eq!(next(&event, &asel, Direction::Undo), Some(hers));
    assert_eq!(step(&event, &asel, Direction::Undo, his), Err(Kind::Refused));

    let _ = event.step(&asel, &Step::nearest(Direction::Undo)).unwrap();
    assert_eq!(entered(&event), [false, true, false]);
    assert_eq!(next(&event, &asel, Direction::Undo), None);
    assert!(event.step(&asel, &Step::nearest(Direction::Undo)).is_err());
    assert_eq!(next(&event, &bolat, Direction::Redo), None);
    assert_eq!(step(&event, &asel, Direction::Redo, hers), Ok(()));
}

#[test]
fn an_entry_stays_once_it_is_corrected_or_built_on() {
    let (event, asel) = (paired(), &Author::Assistant("Asel".into()));
    let corrected = enter(&event, asel, 0, GameResult::Draw);
    enter(&event, &Author::Chief, 0, GameResult::WhiteWins);
    enter(&event, &Author::Chief, 0, GameResult::Draw);
    assert_eq!(next(&event, asel, Direction::Undo), None);
    assert_eq!(step(&event, asel, Direction::Undo, corrected), Err(Kind::Stale));

    let built_on = enter(&event, asel, 1, GameResult::Draw);
    let pair = |open: &mut Tournament, _: &mut Change<'_>| {
        open.rounds.push(PairedRound::of(Vec::new()));
        Ok(())
    };
    change(&event, &Author::Chief, |change| change.edit(OPEN, pair)).unwrap();
    assert_eq!(step(&event, asel, Direction::Undo, built_on), Err(Kind::Stale));
}
