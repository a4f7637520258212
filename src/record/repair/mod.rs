//! Working out what was really played, when a record does not replay.
//!
//! A sheet is taken for a true game that passed through a careless pen. [`search`] finds the games
//! that a few [`slip`]s would turn into this sheet, and they are ranked by how likely both the
//! slips and the moves are. A cost is minus the natural logarithm of a probability.

mod habit;
mod search;
mod slip;
#[cfg(test)]
mod tests;

use std::fmt;

use self::search::Candidate;
use self::slip::Sheet;
pub(super) use self::slip::sowings;
use super::replay::Stop;
use super::{DeclaredResult, Notation, Record, Replay, Severity, Verdict, claims, place};
use crate::game::Game;
use crate::text::{Language, Message, msg};

type Cost = f32;

/// The most repairs proposed for one record.
pub const MOST_REPAIRS: usize = 5;
/// A repair that is this much dearer than the best, a thousand times less likely, is not shown.
const MARGIN: Cost = 7.0;
/// A repair that is less than this much dearer than the best, in all or in its slips, is its rival.
const DOUBT: Cost = 3.0;
/// The cost of each thing that the mended record would still be warned of or refused for.
const ODDITY: Cost = 5.0;

/// What a search for repairs found.
#[derive(Debug, Clone, Default)]
pub struct Repairs {
    proposals: Vec<Repair>,
    lead: Option<Message>,
    is_undecided: bool,
    gave_up: bool,
}

/// A mended game. It displays as its description in English.
#[derive(Debug, Clone)]
pub struct Repair {
    game: Game,
    result: DeclaredResult,
    description: Message,
}

impl Repairs {
    /// Up to [`MOST_REPAIRS`] different games, best first. All that is written replays in each.
    pub fn proposals(&self) -> &[Repair] {
        &self.proposals
    }

    /// Whether the evidence cannot choose between the best proposal and another.
    pub fn is_undecided(&self) -> bool {
        self.is_undecided
    }

    /// Whether the search reached the bound on its work before it had found a repair.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// Each proposal's description, after the number by which it is accepted.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = Message> {
        let line = |(repair, number): (&Repair, usize)| {
            msg!("repair-numbered", number = number, repair = repair.description.clone())
        };
        self.proposals.iter().zip(1..).map(line)
    }

    /// What a reader should know besides the proposals.
    pub(crate) fn remarks(&self) -> impl Iterator<Item = Message> {
        let undecided = self.is_undecided.then(|| msg!("repair-undecided"));
        [undecided, self.gave_up.then(|| msg!("repair-gave-up")), self.lead.clone()]
            .into_iter()
            .flatten()
    }
}

impl Repair {
    /// The whole mended game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The record's result, or the board's if the mended game ends on the board.
    pub fn result(&self) -> DeclaredResult {
        self.result
    }

    /// The mended game as text, with the tags of the record that it mends.
    pub fn write(&self, record: &Record<'_>, notation: Notation) -> String {
        let tags = record.tags.iter().map(|tag| (tag.name(), tag.value()));
        super::write(notation, tags, &self.game, self.result)
    }

    pub(crate) fn description(&self) -> &Message {
        &self.description
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.say(&self.description))
    }
}

impl Record<'_> {
    /// Looks for the slips that made this record invalid. `replay` is the record's own.
    ///
    /// ```
    /// use toguz::game::Variant;
    ///
    /// let sheet = "1. 98 22  2. 78 12  3. 76 25  4. 65 13  5. 93 25  6. 54";
    /// let record = toguz::record::read(sheet, Variant::Toguz).next().unwrap();
    /// let repairs = record.repairs(&record.replay());
    /// assert_eq!(repairs.proposals()[0].game().pits(), "92817261925");
    /// ```
    pub fn repairs(&self, replay: &Replay) -> Repairs {
        let start = Game::from_position(*replay.game().start(), replay.game().first_number());
        match replay.stop {
            Stop::Move(brackets) => self.mend_moves(&start, &Sheet::new(self, brackets)),
            Stop::End if replay.verdict() == Verdict::Invalid => {
                let repair = self.repair(replay.game().clone(), msg!("repair-ending-only"));
                Repairs { proposals: vec![repair], ..Repairs::default() }
            }
            Stop::End | Stop::Refused => Repairs::default(),
        }
    }

    fn mend_moves(&self, start: &Game, sheet: &Sheet) -> Repairs {
        let found = search::run(sheet, start.start());
        let mut ranked: Vec<(Cost, Game, &Candidate)> = Vec::new();
        let shared = found.complete.iter().map(Candidate::first_mended).min().unwrap_or(0);
        let mut habits = habit::Judge::default();
        for candidate in &found.complete {
            let game = candidate.game(sheet, start);
            if candidate.mends_past_the_end(&game) {
                continue;
            }
            let cost =
                candidate.cost + self.oddities(candidate, &game) + habits.cost(&game, shared);
            ranked.push((cost, game, candidate));
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));

        let mut best: Vec<&(Cost, Game, &Candidate)> = Vec::new();
        for next in ranked.iter().take_while(|next| next.0 <= ranked[0].0 + MARGIN) {
            if best.len() < MOST_REPAIRS && best.iter().all(|kept| kept.1 != next.1) {
                best.push(next);
            }
        }
        let is_rival = |(cost, _, candidate): &&(Cost, Game, &Candidate)| {
            *cost < best[0].0 + DOUBT || candidate.cost < best[0].2.cost + DOUBT
        };
        let describe = |(_, game, candidate): &&(Cost, Game, &Candidate)| {
            let count = candidate.untouched(sheet);
            let slips = candidate.describe(self, game);
            self.repair(game.clone(), msg!("repair-replays", slips = slips, count = count))
        };
        Repairs {
            is_undecided: best.iter().skip(1).any(is_rival),
            proposals: best.iter().map(describe).collect(),
            lead: found.furthest.map(|candidate| {
                let game = candidate.game(sheet, start);
                let (slips, place) =
                    (candidate.describe(self, &game), place(&game, game.moves().len()));
                msg!("repair-lead", slips = slips, place = place)
            }),
            gave_up: ranked.is_empty(),
        }
    }

    /// The cost of all that a mended game leaves unexplained.
    fn oddities(&self, candidate: &Candidate, game: &Game) -> Cost {
        let marks = self.moves().filter(|written| written.marked).count();
        let tuzdyks = game.moves().iter().filter(|played| played.makes_tuzdyk).count();
        let ending = claims::about_the_outcome(self, game.position());
        let oddities = ending.filter(|problem| problem.severity() == Severity::Error).count()
            + usize::from(marks > 0 && tuzdyks > marks + candidate.supplied_tuzdyks(game))
            + usize::from(candidate.plies(self.cells.len()) > game.moves().len());
        oddities as Cost * ODDITY
    }

    pub(super) fn repair(&self, game: Game, description: Message) -> Repair {
        let result = game.position().outcome().map_or(self.result(), DeclaredResult::from);
        Repair { game, result, description }
    }
}
