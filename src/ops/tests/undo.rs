//! Random operations, all undone and all redone.

use fastrand::Rng;

use super::{any_result, empty_desk, enter, record};
use crate::error::Result;
use crate::ops::games::{self, Handed, SheetAddress};
use crate::ops::history::{Direction, Step};
use crate::ops::players::{self, Fact, Facts};
use crate::ops::rounds::{self, Orders, apart, by_hand};
use crate::ops::{Desk, results, tournaments};
use crate::text::Coded;
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{
    DecisionMethod, Person, Points, Round, Settings, Sheet, Strictness, System, Tournament,
};

/// All that an event file says.
#[derive(Debug, Clone, PartialEq)]
struct State {
    people: Vec<Person>,
    tournaments: Vec<(Tournament, Vec<Sheet>)>,
}

impl State {
    fn of(desk: &Desk) -> Self {
        let state = desk.read(|event| {
            let with_sheets =
                |tournament: Tournament| Ok((tournament.clone(), event.sheets(tournament.id)?));
            let tournaments =
                event.tournaments()?.into_iter().map(with_sheets).collect::<Result<_>>()?;
            Ok(Self { people: event.people()?, tournaments })
        });
        state.unwrap()
    }
}

#[test]
fn undo_and_redo_meet_the_same_state_at_every_step() {
    for seed in 0..3 {
        let (_folder, desk) = empty_desk();
        let luck = &mut Rng::with_seed(seed);
        let mut states = vec![State { people: Vec::new(), tournaments: Vec::new() }];
        for _ in 0..200 {
            let before = states.last().unwrap();
            let outcome = operate(&desk, before, luck);
            let after = State::of(&desk);
            match outcome {
                Err(error) => {
                    assert!(!error.message().id.starts_with("file-"), "seed {seed}: {error}");
                    assert_eq!(&after, before, "seed {seed}: {error}");
                }
                Ok(()) if after == *before => {}
                Ok(()) => states.push(after),
            }
        }
        assert!(states.len() > 60, "seed {seed} made only {} changes", states.len());

        let event = crate::ops::OpenEvent::open(desk.path()).unwrap();
        let step = |direction| event.step(&crate::ops::Author::Chief, &Step::nearest(direction));
        let walk = |direction, states: &[State]| {
            for expected in &states[1..] {
                let done = step(direction).unwrap();
                assert_eq!(&State::of(&desk), expected, "seed {seed}: {:?}", done.summary);
            }
            assert!(step(direction).is_err());
        };
        walk(Direction::Undo, &states.iter().rev().cloned().collect::<Vec<_>>());
        walk(Direction::Redo, &states);
    }
}

/// One operation with random arguments, which may well be refused.
fn operate(desk: &Desk, state: &State, luck: &mut Rng) -> Result<()> {
    let name = format!("Group {}", luck.u32(..));
    let chosen = luck.choice(&state.tournaments);
    let Some((tournament, _)) =
        chosen.filter(|(old, _)| luck.u8(..if old.is_finished() { 4 } else { 60 }) > 0)
    else {
        let system = if luck.bool() { System::Swiss } else { *luck.choice(System::ALL).unwrap() };
        return tournaments::create(desk, &name, &Settings { system, ..Settings::default() })
            .map(drop);
    };
    let desk = &desk.at(&tournament.name);
    if tournament.entries.len() < 6 {
        // Few names, so that tournaments share people.
        return enter(desk, format!("Player {}", luck.char('a'..='l')), luck).map(drop);
    }
    if luck.u8(..5) < 3 {
        return play_on(desk, tournament, luck);
    }
    let [a, b] = [(); 2].map(|()| luck.choice(&tournament.entries).unwrap().number.to_string());
    let hand = by_hand::Hand { force: true, ..Default::default() };
    let group = apart::Who::Group { name: name.clone(), players: vec![a.clone(), b.clone()] };
    let [first, second] = [&a, &b].map(|number| tournament.find_player(number).unwrap());
    let (id, player) = (tournament.id, first.id);
    let done = match luck.u8(..17) {
        0 => enter(desk, name, luck),
        1 => super::act(
            desk,
            &players::EditPlayer {
                tournament: id,
                player,
                facts: Facts::from_iter([(Fact::Name, name)]),
                was: Facts::default(),
                board: None,
            },
        ),
        2 => super::act(desk, &players::RemovePlayer { tournament: id, player }),
        3 => super::act(desk, &players::Withdraw { tournament: id, player, from: None }),
        4 => super::act(desk, &players::Rejoin { tournament: id, player }),
        5 => super::act(
            desk,
            &players::BookByes {
                tournament: id,
                players: vec![player],
                round: Round(luck.u16(1..5)),
                points: ByePoints::Half,
            },
        ),
        6 => super::act(
            desk,
            &players::MergePeople { kept: first.person.id, other: second.person.id, force: true },
        ),
        7 => {
            super::act(desk, &players::Disqualify { tournament: id, player, reason: "late".into() })
        }
        8 => rounds::unpair(desk, None, true),
        9 => by_hand::swap(desk, hand, &a, &b),
        10 => by_hand::give_bye(desk, hand, &a),
        11 => apart::add(desk, &group, (None, None), Strictness::Wish),
        12 => apart::remove(desk, 1),
        13 => super::act(desk, &players::Reinstate { tournament: id, player }),
        14 => results::adjust(desk, &a, Points::HALF, "appeal", None),
        15 if luck.u8(..4) == 0 => tournaments::delete(desk, true),
        _ => tournaments::rename(desk, &name),
    };
    done.map(drop)
}

/// Pairs a round, or does something to one of its boards.
fn play_on(desk: &Desk, tournament: &Tournament, luck: &mut Rng) -> Result<()> {
    let open = tournament.boards().find(|(_, board)| board.result.is_none());
    let any = luck.choice(tournament.boards().collect::<Vec<_>>());
    match (open, any, luck.u8(..10)) {
        (_, Some((round, board)), 0) => {
            results::swap_colours(desk, board.number, Some(round)).map(drop)
        }
        (_, Some((round, board)), 1) => record(desk, round, board.number, any_result(luck)),
        (_, Some((round, board)), 3) => {
            let sheet =
                Handed { typed: format!("1. {}", luck.u8(11..100)), repair: None, force: true };
            games::attach(
                desk,
                SheetAddress { round: Some(round), board: board.number, writer: None },
                &sheet,
                true,
            )
            .map(drop)
        }
        (Some((round, board)), _, 2) => {
            rounds::postpone(desk, board.number, Some(round), true).map(drop)
        }
        (Some((round, board)), ..) => record(desk, round, board.number, any_result(luck)),
        (None, ..) if tournament.settings.system == System::Knockout && luck.bool() => {
            let winner = luck.choice(&tournament.entries).unwrap().number.to_string();
            let play_off = rounds::PlayOff {
                winner,
                method: DecisionMethod::PlayOff,
                note: None,
                corrects: false,
            };
            rounds::advance(desk, &play_off).map(drop)
        }
        (None, ..) => rounds::pair(desk, &Orders::default()).map(drop),
    }
}
