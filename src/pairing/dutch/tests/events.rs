//! Seeded tournaments with every kind of mishap.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::game::Side;
use crate::pairing::dutch::Pairing;
use crate::tournament::settings::pairing::{Acceleration, ColourRule};
use crate::tournament::*;

pub struct Event {
    pub tournament: Tournament,
    rng: Rng,
    /// How often in a hundred each thing happens.
    draws: u8,
    white_wins: u8,
    mishaps: u8,
}

/// A Swiss of players named `P1`, `P2` and so on, whose ids are their start numbers.
pub fn swiss(players: usize, rounds: u16) -> Tournament {
    let mut tournament =
        Tournament::new("Test", Settings { rounds: Some(Round(rounds)), ..Settings::default() });
    tournament.entries.extend((1..=players as u16).map(|number| {
        let person = Person::named(PersonId(number.into()), format!("P{number}"));
        Entry::new(EntryId(number.into()), person, StartNumber(number), None)
    }));
    tournament
}

impl Event {
    pub fn new(seed: u64, players: RangeInclusive<usize>) -> Self {
        let mut rng = Rng::with_seed(seed);
        let players = rng.usize(players);
        let tournament = swiss(players, rng.u16(3..=(players as u16).clamp(3, 14)));
        let (draws, white_wins) = (rng.u8(..50), [50, 50, 95][rng.usize(..3)]);
        let mut event =
            Self { tournament, mishaps: [0, 5, 20][rng.usize(..3)], draws, white_wins, rng };
        event.vary_settings();
        while event.happens(35) {
            event.keep_apart();
        }
        event
    }

    /// Books the next round's absences, and returns the round if the event has one left.
    pub fn open_round(&mut self) -> Option<Round> {
        let round = Some(self.tournament.next_round())
            .filter(|&next| Some(next) <= self.tournament.total_rounds())?;
        for index in 0..self.tournament.entries.len() {
            let entry = self.tournament.entries[index].id;
            if !self.happens(self.mishaps) {
                continue;
            }
            match self.rng.usize(..8) {
                0 if round == Round::FIRST => self.tournament.entries[index].first_round = Round(2),
                0 => _ = self.tournament.entries[index].withdrawn_from.get_or_insert(round),
                1 => {
                    let points = Points::from_hundredths(self.rng.i32(-4..=2) * 25);
                    self.tournament.adjustments.push(Adjustment {
                        game_points: Points::ZERO,
                        entry,
                        round,
                        points,
                        reason: String::new(),
                    });
                }
                2 => _ = self.tournament.byes.insert((round, entry), ByeKind::Full),
                3 | 4 => _ = self.tournament.byes.insert((round, entry), ByeKind::Half),
                _ => _ = self.tournament.byes.insert((round, entry), ByeKind::Zero),
            }
        }
        Some(round)
    }

    pub fn play(&mut self, pairing: &Pairing) {
        let round = self.tournament.next_round();
        let boards = pairing.pairs.iter().zip(1..).map(|(&(white, black), number)| Board {
            result: self.result(),
            ..Board::new(BoardNumber(number), white, black)
        });
        let boards = boards.collect();
        self.tournament.rounds.push(PairedRound::of(boards));
        self.tournament.byes.extend(pairing.bye.map(|entry| ((round, entry), ByeKind::Pairing)));
    }

    fn happens(&mut self, percent: u8) -> bool {
        self.rng.u8(..100) < percent
    }

    fn result(&mut self) -> Option<GameResult> {
        use GameResult::*;
        if self.happens(self.mishaps) {
            [Some(WhiteWinsByForfeit), Some(BlackWinsByForfeit), Some(DoubleForfeit), None]
                [self.rng.usize(..4)]
        } else if self.happens(self.draws) {
            Some(Draw)
        } else {
            Some(if self.happens(self.white_wins) { WhiteWins } else { BlackWins })
        }
    }

    fn vary_settings(&mut self) {
        let (rng, settings) = (&mut self.rng, &mut self.tournament.settings);
        settings.pairing.first_colour = if rng.bool() { Side::White } else { Side::Black };
        match rng.u8(..10) {
            0 => {
                settings.points =
                    PointSystem::new(Points::from_hundredths(300), Points::ONE, Points::ZERO)
            }
            1 => settings.points.pairing_bye = Points::HALF,
            2 | 3 => settings.pairing.acceleration = Acceleration::Baku,
            4 => settings.pairing.colour_rule = ColourRule::SumOfNumbers,
            _ => {}
        }
    }

    fn keep_apart(&mut self) {
        let (rng, share) = (&mut self.rng, self.tournament.entries.len().min(4) as u8);
        let share = rng.u8(1..=share);
        let members = self
            .tournament
            .entries
            .iter()
            .map(|entry| entry.id)
            .filter(|_| rng.u8(..7) < share)
            .collect();
        self.tournament.separations.push(Separation {
            group: Group::Named { name: "Family".into(), members },
            first_round: Round(rng.u16(1..=2)),
            last_round: rng.bool().then(|| Round(rng.u16(2..6))),
            strictness: if rng.bool() { Strictness::Rule } else { Strictness::Wish },
        });
    }
}
