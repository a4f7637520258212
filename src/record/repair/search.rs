//! A beam search for the slips that let a whole sheet replay.
//!
//! Each round takes the most promising readings of the sheet, and tries every slip at every ply
//! from some way before the point where that reading breaks. A wrong move can be legal and even
//! land on the written pit, so the break is often not the slip.

use super::slip::{ANY_SLIP, Mend, Sheet, Slip};
use super::{Cost, MARGIN};
use crate::game::{Game, Position, Side};
use crate::record::Record;
use crate::text::{Message, msg};

/// How many plies before a break a slip is looked for.
const LOOK_BACK: usize = 80;
/// The same for two rows left out together, which are far dearer to try and seldom go unseen for long.
const LOOK_BACK_FOR_TWO_ROWS: usize = 30;
/// How many readings go on to the next round.
const BEAM: usize = 100;
/// The most complete readings that are ranked.
const FINALISTS: usize = 300;
/// The most plies in all the finalists together.
const FINALISTS_PLIES: usize = 100_000;
/// The bounds on work: slips in one sheet, and moves played.
const MOST_SLIPS: usize = 30;
const MOST_WORK: usize = 10_000_000;
/// What each written move that replays is worth to a reading.
const REPLAYED_MOVE: Cost = 1.5;
/// What an ordinary move costs, until [`habit`](super::habit) has judged it.
const TYPICAL_MOVE: Cost = 1.5;
/// A reading is dropped once its slips outweigh its replayed moves by this much since its best point.
/// With enough slips, any text is a game.
const MOST_DEBT: Cost = 24.0;

/// The place among the expanded readings of the sheet as it is written.
const ROOT: usize = 0;

/// One reading of a sheet: its mends in order, and how far the rest then replays.
#[derive(Debug, Clone)]
pub(super) struct Candidate {
    mends: Vec<Mend>,
    pub cost: Cost,
    /// The index of the first written move that does not replay.
    reach: usize,
}

/// The outcome of a search.
pub(super) struct Found {
    pub complete: Vec<Candidate>,
    /// The reading that got furthest, if none is complete and that one got well past the first break.
    pub furthest: Option<Candidate>,
}

/// A reading under search. It refers to its parent, so that the many that fail cost no allocation.
#[derive(Clone, Copy)]
struct Node {
    parent: Option<(usize, Mend)>,
    /// The position after the last mend, and the index of the written move that follows it.
    position: Position,
    resumes: usize,
    reach: usize,
    cost: Cost,
    /// The cost with that of the moves that the mends have added or taken away.
    estimate: Cost,
    debt: Cost,
}

impl Node {
    /// Lower is better. A long run since the last mend speaks for it even if the break has not moved.
    fn promise(&self) -> Cost {
        let run = (self.reach - self.resumes).min(12);
        self.estimate - REPLAYED_MOVE * (self.reach as Cost + 0.5 * run as Cost)
    }
}

struct Search<'a> {
    sheet: &'a Sheet,
    expanded: Vec<Node>,
    broken: Vec<Node>,
    complete: Vec<Node>,
    /// The estimate above which a reading is no longer of interest.
    bound: Cost,
    work: usize,
}

pub(super) fn run(sheet: &Sheet, start: &Position) -> Found {
    let mut search = Search {
        sheet,
        expanded: Vec::new(),
        broken: Vec::new(),
        complete: Vec::new(),
        bound: Cost::INFINITY,
        work: 0,
    };
    let reach = search.replay(start, 0);
    let root = Node {
        parent: None,
        position: *start,
        resumes: 0,
        reach,
        cost: 0.0,
        estimate: 0.0,
        debt: 0.0,
    };
    let (mut beam, mut furthest) = (vec![root], root);
    for _ in 0..MOST_SLIPS {
        for node in beam {
            search.expand(node);
        }
        beam = std::mem::take(&mut search.broken);
        keep_best(&mut beam, BEAM, Node::promise);
        beam.sort_by(|a, b| a.promise().total_cmp(&b.promise()));
        furthest = beam
            .first()
            .filter(|best| best.promise() < furthest.promise())
            .map_or(furthest, |&best| best);
    }
    search.try_two_rows(&root);
    let mut complete = std::mem::take(&mut search.complete);
    complete.retain(|node| node.estimate <= search.bound);
    keep_best(&mut complete, FINALISTS.min(FINALISTS_PLIES / sheet.moves.len()), |node| {
        node.estimate
    });
    let has_lead = complete.is_empty() && furthest.reach >= reach + 8;
    Found {
        complete: complete.iter().map(|node| search.candidate(node)).collect(),
        furthest: has_lead.then(|| search.candidate(&furthest)),
    }
}

fn keep_best(nodes: &mut Vec<Node>, most: usize, key: fn(&Node) -> Cost) {
    if nodes.len() > most {
        nodes.select_nth_unstable_by(most, |a, b| key(a).total_cmp(&key(b)));
        nodes.truncate(most);
    }
}

impl Search<'_> {
    /// The index of the first written move from this one that does not replay.
    fn replay(&mut self, position: &Position, from: usize) -> usize {
        let (mut position, mut at) = (*position, from);
        while let Some(next) = self.sheet.follow(&position, at) {
            (position, at) = (next, at + 1);
        }
        self.work += 1 + at - from;
        at
    }

    fn expand(&mut self, node: Node) {
        let is_free = !self.sheet.moves[node.reach].is_readable();
        let can_pay = node.estimate + ANY_SLIP - TYPICAL_MOVE <= self.bound;
        if self.work > MOST_WORK || !can_pay && !is_free {
            return;
        }
        let (parent, sheet) = (self.expanded.len(), self.sheet);
        self.expanded.push(node);
        let mut position = node.position;
        for at in node.resumes..=node.reach {
            if node.reach - at <= LOOK_BACK {
                sheet.each_mend(&position, at, |mend, cost, after| {
                    self.try_mend(parent, mend, cost, after)
                });
            }
            position = sheet.follow(&position, at).unwrap_or(position);
        }
        if self.broken.len() > 4 * BEAM {
            keep_best(&mut self.broken, BEAM, Node::promise);
        }
    }

    /// Tries two rows left out together as the sheet's only slip. The rounds lose most such readings,
    /// because nothing speaks for the first row until the second is in place too.
    fn try_two_rows(&mut self, root: &Node) {
        let mut position = root.position;
        for at in 0..=root.reach {
            let cost = self.sheet.cost_of_two_rows(at);
            let is_near = root.reach - at <= LOOK_BACK_FOR_TWO_ROWS;
            let can_pay = cost + 4.0 * TYPICAL_MOVE <= self.bound && self.work <= MOST_WORK;
            if is_near && can_pay && position.turn() == Side::White {
                for (first, position) in Mend::rows_left_out(&position, at) {
                    let (parent, estimate) = (self.expanded.len(), cost + 2.0 * TYPICAL_MOVE);
                    let halfway =
                        Node { position, resumes: at, reach: at, cost, estimate, ..*root };
                    self.expanded.push(Node { parent: Some((ROOT, first)), ..halfway });
                    for (second, after) in Mend::rows_left_out(&position, at) {
                        self.try_mend(parent, second, 0.0, &after);
                    }
                    self.broken.clear();
                }
            }
            position = self.sheet.follow(&position, at).unwrap_or(position);
        }
    }

    #[inline]
    fn try_mend(&mut self, parent: usize, mend: Mend, cost: Cost, after: &Position) {
        let from = &self.expanded[parent];
        let estimate = from.estimate + cost + TYPICAL_MOVE * mend.shift() as Cost;
        let paid_off = REPLAYED_MOVE * (mend.at - from.resumes) as Cost;
        let (debt, cost) =
            ((from.debt - paid_off).max(0.0) + cost.max(TYPICAL_MOVE), from.cost + cost);
        if estimate > self.bound || debt > MOST_DEBT {
            return;
        }
        let resumes = mend.at + mend.slip.width();
        let is_at_break = mend.at == from.reach;
        let reach = self.replay(after, resumes);
        let node = || Node {
            parent: Some((parent, mend)),
            position: *after,
            resumes,
            reach,
            cost,
            estimate,
            debt,
        };
        if reach == self.sheet.moves.len() {
            self.bound = self.bound.min(estimate + MARGIN);
            self.complete.push(node());
        } else if reach > resumes || is_at_break || mend.slip.width() > 0 {
            self.broken.push(node());
        }
    }

    fn candidate(&self, node: &Node) -> Candidate {
        let lineage =
            std::iter::successors(node.parent, |&(parent, _)| self.expanded[parent].parent);
        let mut mends: Vec<Mend> = lineage.map(|(_, mend)| mend).collect();
        mends.reverse();
        Candidate { mends, cost: node.cost, reach: node.reach }
    }
}

impl Candidate {
    /// The index of the first ply that differs from the sheet.
    pub fn first_mended(&self) -> usize {
        self.mends.first().map_or(0, |mend| mend.at)
    }

    /// The plies of the mended game, for a sheet of this many moves.
    pub fn plies(&self, written: usize) -> usize {
        written.saturating_add_signed(self.mends.iter().map(Mend::shift).sum())
    }

    /// Whether a mend supplies two moves of which the first ends the game.
    pub fn mends_past_the_end(&self, game: &Game) -> bool {
        let end = game.moves().len();
        self.placed().any(|(ply, mend)| (ply + 1..ply + mend.pits().count()).contains(&end))
    }

    /// The written moves that stand as they are.
    pub fn untouched(&self, sheet: &Sheet) -> usize {
        sheet.moves.len() - self.mends.iter().map(|mend| mend.slip.width()).sum::<usize>()
    }

    /// The mended game, as far as it replays or until it ends.
    pub fn game(&self, sheet: &Sheet, start: &Game) -> Game {
        let written =
            |from: usize, to: usize| sheet.moves[from..to].iter().filter_map(|written| written.pit);
        let (mut pits, mut from) = (Vec::new(), 0);
        for mend in &self.mends {
            pits.extend(written(from, mend.at).chain(mend.pits()));
            from = mend.at + mend.slip.width();
        }
        pits.extend(written(from, self.reach));
        let mut game = start.clone();
        let _ended_early = pits.into_iter().try_for_each(|pit| game.play(pit).map(drop));
        game
    }

    /// The tuzdyks made by moves that are not on the sheet, and so could have no mark.
    pub fn supplied_tuzdyks(&self, game: &Game) -> usize {
        let is_unwritten =
            |slip| matches!(slip, Slip::MoveLeftOut | Slip::RowLeftOut | Slip::Unreadable);
        let unwritten = self.placed().filter(|(_, mend)| is_unwritten(mend.slip));
        let moves = unwritten
            .flat_map(|(ply, mend)| game.moves().iter().skip(ply).take(mend.pits().count()));
        moves.filter(|played| played.makes_tuzdyk).count()
    }

    pub fn describe(&self, record: &Record<'_>, game: &Game) -> Message {
        let in_game =
            self.placed().filter(|&(ply, mend)| ply + mend.pits().count() <= game.moves().len());
        let slips = in_game.map(|(ply, mend)| mend.describe(record, game, ply));
        let joined =
            slips.reduce(|first, second| msg!("repair-and", first = first, second = second));
        joined.unwrap_or_else(|| Message::verbatim(""))
    }

    /// Each mend, with the index in the mended game at which it begins.
    fn placed(&self) -> impl Iterator<Item = (usize, &Mend)> {
        self.mends.iter().scan(0, |shift: &mut isize, mend| {
            let ply = mend.at.saturating_add_signed(*shift);
            *shift += mend.shift();
            Some((ply, mend))
        })
    }
}
