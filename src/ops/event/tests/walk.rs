//! Random actions, one after another, in every kind of tournament.

use fastrand::Rng;
use serde_json::{Value, json};

use super::deeds::{self, Deed, deed};
use super::*;
use crate::error::{Remedy, Severity};
use crate::ops::history::{Direction, Step};
use crate::ops::tournaments::CreateTournament;
use crate::pairing::Progress;
use crate::report::explain_pairing::WhyPaired;
use crate::report::rounds;
use crate::standings::Standings;

const STEPS: usize = 90;
const CHIEF: &Author = &Author::CommandLine;

/// The walks to take in each kind. `TOGUZ_WALKS=100..200` asks for others.
fn seeds() -> std::ops::Range<u64> {
    let range = std::env::var("TOGUZ_WALKS").unwrap_or("0..3".into());
    let (first, end) = range.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn a_swiss_survives_any_actions() {
    walk_in(&[
        json!({"rounds": "4"}),
        json!({"rounds": "5", "acceleration": "baku", "check-in": "yes"}),
    ]);
}

#[test]
fn a_round_robin_survives_any_actions() {
    walk_in(&[
        json!({"system": "round-robin", "check-in": "yes"}),
        json!({"system": "double-round-robin"}),
    ]);
}

#[test]
fn a_knockout_survives_any_actions() {
    walk_in(&[json!({"system": "knockout"}), json!({"system": "knockout", "match-games": "2"})]);
}

#[test]
fn team_matches_survive_any_actions() {
    walk_in(&[
        json!({"boards": "2", "rounds": "3"}),
        json!({"boards": "2", "system": "round-robin"}),
        json!({"boards": "2", "system": "knockout"}),
    ]);
}

fn walk_in(kinds: &[Value]) {
    let mut tally = Tally::default();
    for (settings, seed) in kinds.iter().flat_map(|kind| seeds().map(move |seed| (kind, seed))) {
        println!("seed {seed} of {settings}");
        // The lots draw on the thread's generator.
        fastrand::seed(seed);
        let folder = tempfile::tempdir().unwrap();
        let event = OpenEvent::draft(&folder.path().join("event.toguz")).unwrap();
        deed::<CreateTournament>(json!({"name": "Open", "settings": settings}))
            .run(&event)
            .unwrap();
        let mut walk = Walk { event: &event, luck: Rng::with_seed(seed), tally: &mut tally };
        (0..STEPS).for_each(|_| walk.step());
        let (remembered, path) = (State::of(&event), event.path().to_owned());
        drop(event);
        assert_eq!(State::of(&OpenEvent::open(&path).unwrap()), remembered);
    }
    let Tally { refused, undone, paired, finished } = tally;
    assert!(refused > 50 && undone > 50 && paired > 5 && finished > 0, "{tally:?}");
}

/// All that the actions can change.
#[derive(Debug, PartialEq)]
struct State(Vec<Tournament>, Vec<Person>, EventDetails);

impl State {
    fn of(event: &OpenEvent) -> Self {
        Self(event.every_tournament().unwrap(), event.people().unwrap(), event.details().unwrap())
    }
}

/// What the walks came across, so that they cannot pass by standing still.
#[derive(Debug, Default, Clone, Copy)]
struct Tally {
    refused: usize,
    undone: usize,
    paired: usize,
    finished: usize,
}

struct Walk<'w> {
    event: &'w OpenEvent,
    luck: Rng,
    tally: &'w mut Tally,
}

impl Walk<'_> {
    fn step(&mut self) {
        let tournament = self.event.tournament(TournamentId(1)).unwrap();
        // A rematch that was forced is only a warning.
        let findings = tournament.findings();
        assert!(findings.iter().all(|it| it.severity == Severity::Warning), "{findings:?}");
        self.look_at(&tournament);
        let is_small = tournament.competitor_count() < 5 && tournament.rounds.is_empty();
        if is_small && self.luck.u8(..4) > 0 {
            let newcomer = deeds::newcomer(&tournament, &mut self.luck);
            self.attempt(&newcomer).unwrap();
        } else if self.luck.u8(..3) == 0 {
            self.follow_status(&tournament);
        } else {
            let any = deeds::any(&tournament, &mut self.luck);
            _ = self.attempt(&any);
        }
    }

    /// Whatever has been done, the latest round can be listed, explained and ranked.
    fn look_at(&mut self, tournament: &Tournament) {
        let Some(round) = tournament.latest_round() else { return };
        rounds::pairings(tournament, round);
        Standings::of(tournament).unwrap();
        let player = self.luck.choice(Vec::from_iter(tournament.competitors())).unwrap().id;
        let why = WhyPaired { tournament: tournament.id, round: None, player, against: None };
        self.event.ask(&why).unwrap();
    }

    fn follow_status(&mut self, tournament: &Tournament) {
        let progress = Progress::of(tournament);
        if progress == Progress::Finished {
            self.tally.finished += 1;
            return assert!(Standings::of(tournament).unwrap().is_final());
        }
        self.tally.paired += usize::from(matches!(progress, Progress::Ready(_)));
        for step in deeds::next(tournament, &progress, &mut self.luck) {
            // Only the engine can see a dead end, and its refusal offers the way through.
            let outcome = self.attempt(&step).or_else(|error| match error.remedies() {
                [.., Remedy::Retry { field: "orders[allow_breach]", .. }] => {
                    self.attempt(&deeds::pair(tournament, true))
                }
                _ => Err(error),
            });
            outcome.unwrap_or_else(|error| panic!("{progress:?}, but {step} met {error:?}"));
        }
    }

    /// A refusal must change nothing, and undo and redo must give back what was there.
    fn attempt(&mut self, deed: &Deed) -> Result<()> {
        let event = self.event;
        let (before, revision) = (State::of(event), event.revision().unwrap());
        let outcome = deed.run(event);
        println!("{deed}: {:?}", outcome.as_ref().map_err(|error| &error.message().id));
        let after = State::of(event);
        let Ok(Some(change)) = outcome else {
            assert_eq!((after, event.revision().unwrap()), (before, revision));
            assert!(
                !outcome.as_ref().is_err_and(|error| error.kind().is_of_the_file()),
                "{outcome:?}"
            );
            self.tally.refused += usize::from(outcome.is_err());
            return outcome.map(drop);
        };
        for (direction, expected) in [(Direction::Undo, before), (Direction::Redo, after)] {
            _ = event
                .step(CHIEF, &Step { change: Some(change), ..Step::nearest(direction) })
                .unwrap();
            assert_eq!(State::of(event), expected, "{direction:?}");
        }
        self.tally.undone += 1;
        Ok(())
    }
}
