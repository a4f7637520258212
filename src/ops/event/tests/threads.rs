//! A whole tournament, run by several people at once on one open event.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use fastrand::Rng;
use serde_json::json;

use super::deeds::{self, deed};
use super::*;
use crate::ops::tournaments::CreateTournament;
use crate::pairing::Progress;
use crate::standings::Standings;

const THREADS: usize = 4;
const PLAYERS: usize = 24;
const ROUNDS: usize = 5;

/// Each thread does whatever comes next as it last saw it, so they race for every round and board.
#[test]
fn threads_run_a_whole_tournament_and_each_thing_is_done_once() {
    let (_folder, event) = empty_event();
    let settings = json!({"rounds": ROUNDS.to_string()});
    deed::<CreateTournament>(json!({"name": "Open", "settings": settings})).run(&event).unwrap();
    let now = || event.tournament(TournamentId(1)).unwrap();
    let (all_entered, done) = (std::sync::Barrier::new(THREADS), AtomicUsize::new(0));
    let work = |luck: &mut Rng| {
        for _ in 0..PLAYERS / THREADS {
            deeds::newcomer(&now(), luck).run(&event).unwrap();
        }
        all_entered.wait();
        loop {
            let seen = now();
            assert_eq!(seen.findings(), []);
            let progress = Progress::of(&seen);
            if progress == Progress::Finished {
                break;
            }
            let mut steps = deeds::next(&seen, &progress, luck);
            luck.shuffle(&mut steps);
            for step in steps {
                match step.run(&event) {
                    Ok(change) => _ = done.fetch_add(change.iter().len(), Ordering::Relaxed),
                    Err(error) => {
                        let was_late = ["pair-already-paired", "result-already-recorded"];
                        assert!(was_late.contains(&&*error.message().id), "{step}: {error:?}");
                    }
                }
            }
        }
    };
    thread::scope(|scope| {
        for seed in 0..THREADS as u64 {
            scope.spawn(move || work(&mut Rng::with_seed(seed)));
        }
    });

    assert_eq!(done.into_inner(), ROUNDS + ROUNDS * PLAYERS / 2);
    let finished = now();
    assert_eq!(
        finished.boards().filter(|(_, board)| board.result.is_some()).count(),
        ROUNDS * PLAYERS / 2
    );
    assert_eq!(Standings::of(&finished).unwrap().rows().len(), PLAYERS);
    let path = event.path().to_owned();
    drop(event);
    assert_eq!(OpenEvent::open(&path).unwrap().every_tournament().unwrap(), [(*finished).clone()]);
}
