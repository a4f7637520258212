//! Seeded team events with every setting and mishap that pairing looks at.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::game::Side;
use crate::pairing::field::Pairing;
use crate::text::Coded;
use crate::tournament::settings::matches::ColourPreferences;
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::*;

pub struct Event {
    pub tournament: Tournament,
    rng: Rng,
    /// Of a hundred teams or matches, how many something unusual befalls.
    mishaps: u8,
}

impl Event {
    /// Teams whose ids are their numbers, on two boards. The engine never looks at a player.
    pub fn plain(teams: usize, rounds: u16) -> Self {
        let mut settings = Settings { rounds: Some(Round(rounds)), ..Settings::default() };
        settings.matches.boards = Some(2);
        let mut tournament = Tournament::new("Teams", settings);
        let team = |number: u16| Team::new(EntryId(number.into()), StartNumber(number), "T");
        tournament.teams = (1..).take(teams).map(team).collect();
        Self { tournament, rng: Rng::with_seed(0), mishaps: 0 }
    }

    pub fn new(seed: u64, teams: RangeInclusive<usize>) -> Self {
        let mut rng = Rng::with_seed(seed);
        let count = rng.usize(teams);
        let mut tournament = Self::plain(count, rng.u16(2..=count as u16 + 1)).tournament;
        let Settings { matches, pairing, .. } = &mut tournament.settings;
        matches.boards = Some(rng.u8(1..=4));
        matches.primary = *rng.choice(TeamScore::ALL).unwrap();
        matches.colour_preferences = *rng.choice(ColourPreferences::ALL).unwrap();
        matches.secondary_gives_colours = rng.bool();
        pairing.first_colour = *rng.choice(Side::ALL).unwrap();
        if matches.primary == TeamScore::Match && rng.u8(..4) == 0 {
            pairing.acceleration = Acceleration::Baku;
        }
        for _ in 0..rng.usize(..count).saturating_sub(count / 2) {
            let mut members = rng.choose_multiple((1..=count as u32).map(EntryId), 2);
            members.sort_unstable();
            tournament.separations.push(Separation {
                group: Group::Named { name: "G".into(), members },
                first_round: Round::FIRST,
                last_round: None,
                strictness: Strictness::Rule,
            });
        }
        Self { tournament, mishaps: rng.u8(..20), rng }
    }

    /// The next round, with its byes booked.
    pub fn open_round(&mut self) -> Option<Round> {
        let round = self.tournament.next_round();
        for team in &self.tournament.teams {
            if self.rng.u8(..100) < self.mishaps {
                let kind = self.rng.choice([ByeKind::Full, ByeKind::Half, ByeKind::Zero]);
                self.tournament.byes.insert((round, team.id), kind.unwrap());
            }
        }
        Some(round).filter(|&round| Some(round) <= self.tournament.total_rounds())
    }

    pub fn play(&mut self, pairing: &Pairing) {
        let (round, rules) = (self.tournament.next_round(), &self.tournament.settings.matches);
        let mut paired = PairedRound::default();
        for &(white, black) in &pairing.pairs {
            let lineups = [white, black].map(|team| {
                let has_come = self.rng.u8(..100) >= self.mishaps;
                let player = |board| has_come.then_some(EntryId(100 * team.0 + board));
                (0..4).map(player).collect::<Lineup>()
            });
            paired.add_match(rules, BoardNumber(1), [white, black], [&lineups[0], &lineups[1]]);
        }
        for board in &mut paired.boards {
            let kinds = if self.rng.u8(..100) < self.mishaps { 6 } else { 3 };
            board.result = Some(GameResult::ALL[self.rng.usize(..kinds)]);
        }
        self.tournament.byes.extend(pairing.bye.map(|team| ((round, team), ByeKind::Pairing)));
        self.tournament.rounds.push(paired);
    }
}
