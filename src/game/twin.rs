//! The rules again, stone by stone as a player sows them, to hold the fast engine to.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Ending, Pit, Position, Side, Variant, perft};

/// White's pits and then Black's, in the order of sowing.
struct Twin {
    pits: Vec<u8>,
    kazans: [u8; 2],
    /// Each player's tuzdyk, as an index into `pits`.
    tuzdyks: [Option<usize>; 2],
    mover: usize,
}

impl Twin {
    fn width(&self) -> usize {
        self.pits.len() / 2
    }

    fn row(&self, player: usize) -> &[u8] {
        &self.pits[player * self.width()..][..self.width()]
    }

    /// Gives the index of the pit in which the last stone fell.
    fn sow(&mut self, pit: usize) -> usize {
        let mut at = self.mover * self.width() + pit;
        let in_hand = if self.pits[at] == 1 { 1 } else { self.pits[at] - 1 };
        self.pits[at] -= in_hand;
        for _ in 0..in_hand {
            at = (at + 1) % self.pits.len();
            match self.tuzdyks.iter().position(|&tuzdyk| tuzdyk == Some(at)) {
                Some(owner) => self.kazans[owner] += 1,
                None => self.pits[at] += 1,
            }
        }
        if at / self.width() != self.mover {
            let makes_tuzdyk = self.pits[at] == 3 && self.may_make_tuzdyk(at % self.width());
            if makes_tuzdyk {
                self.tuzdyks[self.mover] = Some(at);
            }
            if makes_tuzdyk || self.pits[at].is_multiple_of(2) {
                self.kazans[self.mover] += std::mem::take(&mut self.pits[at]);
            }
        }
        self.mover = 1 - self.mover;
        at
    }

    fn may_make_tuzdyk(&self, pit: usize) -> bool {
        self.width() == 9
            && pit != 8
            && self.tuzdyks[self.mover].is_none()
            && self.tuzdyks[1 - self.mover].is_none_or(|theirs| theirs % 9 != pit)
    }

    fn ending(&self) -> Option<(Ending, [u8; 2])> {
        let mut kazans = self.kazans;
        if self.row(self.mover).iter().all(|&stones| stones == 0) {
            kazans[1 - self.mover] += self.pits.iter().sum::<u8>();
            return Some((Ending::Atsyrau, kazans));
        }
        let has_won = |&kazan: &u8| usize::from(kazan) > self.width() * self.width();
        kazans.iter().any(has_won).then_some((Ending::Majority, kazans))
    }

    fn text(&self) -> String {
        let cell = |at: usize| match self.tuzdyks.contains(&Some(at)) {
            true => "X".to_owned(),
            false => self.pits[at].to_string(),
        };
        let cells: Vec<String> = (0..self.pits.len()).map(cell).collect();
        let (white, black) = cells.split_at(self.width());
        let ([white_kazan, black_kazan], turn) = (self.kazans, ["w", "b"][self.mover]);
        format!("{}/{} {white_kazan} {black_kazan} {turn}", white.join(","), black.join(","))
    }
}

/// Plays both engines from one board, choosing among the legal pits by `choices`.
fn compare(variant: Variant, pits: Vec<u8>, choices: &[usize]) {
    let mut twin = Twin { pits, kazans: [0; 2], tuzdyks: [None; 2], mover: 0 };
    let mut position = Position::parse(&twin.text(), variant).unwrap();
    for choice in choices {
        let outcome = position.outcome();
        let ending =
            outcome.map(|end| (end.ending(), [end.kazan(Side::White), end.kazan(Side::Black)]));
        assert_eq!(ending, twin.ending());
        let legal: Vec<Pit> = position.legal_pits().collect();
        if ending.is_some() {
            return assert_eq!(legal, []);
        }
        let holds_stones = |pit: &Pit| twin.row(twin.mover)[usize::from(pit.index())] > 0;
        assert_eq!(legal, variant.pits().filter(holds_stones).collect::<Vec<_>>());

        let replies = |&pit: &Pit| position.sow(pit).0.legal_pits().count() as u64;
        assert_eq!(perft(&position, 2), legal.iter().map(replies).sum::<u64>());

        let played = position.play(legal[choice % legal.len()]).unwrap();
        let landing =
            played.landing_row as usize * twin.width() + usize::from(played.landing.index());
        assert_eq!(landing, twin.sow(played.pit.index().into()));
        assert_eq!(position.to_string(), twin.text());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(162),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn the_engine_agrees_with_its_twin(
        variant in prop_oneof![Just(Variant::Toguz), Just(Variant::Bestemshe)],
        // Emptying pits into others gives the long laps that ordinary play seldom reaches.
        pourings in prop::collection::vec((0..18usize, 0..18usize), 0..30),
        choices in prop::collection::vec(0..2520usize, 250),
    ) {
        let mut pits = vec![variant.width(); 2 * usize::from(variant.width())];
        compare(variant, pits.clone(), &choices);
        for (from, to) in pourings {
            let (from, to) = (from % pits.len(), to % pits.len());
            pits[to] += std::mem::take(&mut pits[from]);
        }
        compare(variant, pits, &choices);
    }
}
