//! Reading both players' sheets of one game together, so that each mends the other.
//!
//! A beam search plays one ply at a time, and follows both sheets as it goes. A move is cheap when
//! both have it, dear when one differs, and dearest when neither has it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::repair::sowings;
use super::written::Brackets;
use super::{Record, Repair, WrittenMove};
use crate::game::{Game, Move, Position};
use crate::text::msg;

type Cost = u32;

const PLY: Cost = 1;
const UNREADABLE: Cost = 1;
/// A digit, a mark or the order is wrong.
const NEARLY_RIGHT: Cost = 6;
const WRONG: Cost = 10;
const LEFT_OUT: Cost = 6;
/// Moves go missing by the row, or by the block.
const ALSO_LEFT_OUT: Cost = 2;
const EXTRA: Cost = 6;

const BEAM: usize = 200;
/// Readings that are this much dearer than the best of their ply are dropped.
const SPREAD: Cost = 30;

/// The game that best explains two sheets.
#[derive(Debug, Clone)]
pub(crate) struct Collation {
    pub game: Game,
    pub differences: Vec<Difference>,
    /// Another game explains them as well.
    pub is_undecided: bool,
}

/// A ply that at least one sheet does not have as it was played.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Difference {
    pub index: usize,
    /// What each sheet has there, as typed. It is empty where the move is left out.
    pub written: [String; 2],
    pub is_wrong: [bool; 2],
}

/// One way to have read both sheets up to some ply.
#[derive(Clone)]
struct Reading {
    parent: Option<(usize, Move)>,
    position: Position,
    steps: [Step; 2],
    cost: Cost,
    /// Tells readings of different games apart when they meet.
    fingerprint: u64,
    has_rival: bool,
}

/// What one sheet has for one ply.
#[derive(Clone, Default)]
struct Step {
    cells: Range<usize>,
    cost: Cost,
}

impl Collation {
    /// `None` if the sheets have too little in common to be of one game.
    pub fn of(sheets: [&Record<'_>; 2]) -> Option<Self> {
        let starts = [sheets[0].starting_game().ok()?, sheets[1].starting_game().ok()?];
        let [mut game, _] = Some(starts).filter(|[first, second]| first == second)?;
        let moves = sheets.map(|record| record.moves().collect::<Vec<_>>());
        let (path, is_undecided) = best_path(&moves, game.start())?;
        let mut differences = Vec::new();
        for (index, (played, steps)) in path.into_iter().enumerate() {
            if game.play(played.pit).is_err() {
                break;
            }
            let is_wrong = steps.each_ref().map(|step| step.cost > 0);
            if is_wrong != [false; 2] {
                let quoted = |sheet: usize| {
                    steps[sheet].cells.clone().map(move |at| sheets[sheet].quote(at))
                };
                let written = [0, 1].map(|sheet| quoted(sheet).collect::<Vec<_>>().join(" "));
                differences.push(Difference { index, written, is_wrong });
            }
        }
        let miswritten =
            differences.iter().filter(|difference| !difference.written.contains(&String::new()));
        let shorter = moves[0].len().min(moves[1].len());
        (miswritten.count() <= 2 + shorter / 3 && differences.len() <= 2 + game.moves().len() / 2)
            .then_some(Self { game, differences, is_undecided })
    }

    /// The game as a repair of one of the two sheets.
    pub fn repair_of(&self, sheet: &Record<'_>) -> Repair {
        sheet.repair(self.game.clone(), msg!("repair-by-other-sheet"))
    }
}

type Path = Vec<(Move, [Step; 2])>;

fn best_path(sheets: &[Vec<WrittenMove>; 2], start: &Position) -> Option<(Path, bool)> {
    let root = Reading {
        parent: None,
        position: *start,
        steps: Default::default(),
        cost: 0,
        fingerprint: 0,
        has_rival: false,
    };
    let (mut readings, mut ply) = (vec![root], 0..1);
    let mut best: Option<Reading> = None;
    while !ply.is_empty() {
        let mut next = FxHashMap::default();
        for index in ply {
            let reading = &readings[index];
            let left: usize = (0..2).map(|s| sheets[s].len() - reading.steps[s].cells.end).sum();
            if left == 0 || reading.position.is_over() {
                let cost = reading.cost + EXTRA * left.min(3) as Cost;
                meet(&mut best, Reading { cost, ..reading.clone() });
            } else if best.as_ref().is_none_or(|best| reading.cost < best.cost) {
                for child in children(sheets, reading, index) {
                    let ends = child.steps.each_ref().map(|step| step.cells.end);
                    meet(next.entry((child.position, ends)).or_default(), child);
                }
            }
        }
        let mut next: Vec<Reading> = next.into_values().flatten().collect();
        next.sort_by_key(|reading| (reading.cost, reading.fingerprint));
        let dearest = next.first().map_or(0, |cheapest| cheapest.cost + SPREAD);
        let from = readings.len();
        readings.extend(next.into_iter().take(BEAM).take_while(|reading| reading.cost <= dearest));
        ply = from..readings.len();
    }
    let best = best?;
    let lineage = std::iter::successors(Some(&best), |reading| Some(&readings[reading.parent?.0]));
    let mut path: Path = lineage.filter_map(|r| Some((r.parent?.1, r.steps.clone()))).collect();
    path.reverse();
    Some((path, best.has_rival))
}

/// Keeps the cheaper of two readings that have the same future.
fn meet(kept: &mut Option<Reading>, mut new: Reading) {
    if let Some(mut old) = kept.take() {
        if old.cost <= new.cost {
            std::mem::swap(&mut old, &mut new);
        }
        new.has_rival |=
            old.cost <= new.cost + 1 && (old.fingerprint != new.fingerprint || old.has_rival);
    }
    *kept = Some(new);
}

fn children(sheets: &[Vec<WrittenMove>; 2], reading: &Reading, index: usize) -> Vec<Reading> {
    let mut children = Vec::new();
    for (position, played) in sowings(&reading.position) {
        let before = reading.position.kazan(played.side);
        let [firsts, seconds] =
            [0, 1].map(|s| steps(&sheets[s], &reading.steps[s], &played, before));
        for first in firsts.iter().flatten() {
            children.extend(seconds.iter().flatten().map(|second| Reading {
                parent: Some((index, played)),
                position,
                steps: [first.clone(), second.clone()],
                cost: reading.cost + PLY + first.cost + second.cost,
                fingerprint:
                    reading.fingerprint.wrapping_mul(11).wrapping_add(played.pit.number().into()),
                has_rival: reading.has_rival,
            }));
        }
    }
    children
}

/// The ways in which a sheet may have this move next: in its place, not at all, or after extra moves.
fn steps(sheet: &[WrittenMove], last: &Step, played: &Move, before: u8) -> [Option<Step>; 4] {
    let at = last.cells.end;
    let step = |width: usize, cost| Some(Step { cells: at..at + width, cost });
    let Some(written) = sheet.get(at) else {
        // A sheet may stop early.
        return [step(0, 0), None, None, None];
    };
    let fits = |at: usize| sheet.get(at).is_some_and(|w| w.fits(played, before, Brackets::Either));
    let digits = [Some(played.pit), Some(played.landing)];
    let is_near = written.pit() == digits[0]
        || written.landing() == digits[1]
        || [written.landing(), written.pit()] == digits
        || fits(at + 1)
        || fits(at.wrapping_sub(1));
    let in_place = match (fits(at), written.is_readable()) {
        (true, true) => 0,
        (true, false) => UNREADABLE,
        (false, _) if is_near => NEARLY_RIGHT,
        (false, _) => WRONG,
    };
    let was_left_out = last.cells.is_empty() && last.cost > 0;
    [
        step(1, in_place),
        step(0, if was_left_out { ALSO_LEFT_OUT } else { LEFT_OUT }),
        step(2, EXTRA).filter(|_| fits(at + 1)),
        step(3, EXTRA + ALSO_LEFT_OUT).filter(|_| fits(at + 2)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;

    fn words(seed: u64) -> Vec<String> {
        Game::random(seed, 50).moves().iter().map(Move::to_string).collect()
    }

    fn collate(first: &[String], second: &[String]) -> Option<Collation> {
        let texts = [first.join(" "), second.join(" ")];
        let [first, second] =
            texts.each_ref().map(|text| crate::record::read(text, Variant::Toguz).next());
        Collation::of([&first?, &second?])
    }

    #[test]
    fn each_sheet_mends_what_no_search_of_it_alone_could() {
        let (mut first, mut second) = (words(1), words(1));
        first.drain(30..38);
        first.insert(5, first[4].clone());
        second[10..14].fill("??".into());
        second.swap(20, 21);
        second.truncate(44);
        let collation = collate(&first, &second).unwrap();
        assert_eq!((&collation.game, collation.is_undecided), (&Game::random(1, 50), false));
        let wrong =
            |sheet: usize| collation.differences.iter().filter(|d| d.is_wrong[sheet]).count();
        assert_eq!((wrong(0), wrong(1)), (9, 6));
    }

    #[test]
    fn two_legal_endings_leave_the_choice_open() {
        let sheet = |text: &str| [text.to_owned()];
        assert!(collate(&sheet("76 98"), &sheet("76 87")).unwrap().is_undecided);
    }

    #[test]
    fn sheets_of_different_games_are_not_forced_together() {
        assert!(collate(&words(1), &words(2)).is_none());
    }
}
