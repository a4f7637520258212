//! The facts that a round of a Swiss was paired on, which corrections may change afterwards.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::apart::kept_apart_in;
use crate::tournament::settings::pairing::ColourRule;
use crate::tournament::{
    Adjustment, Board, BoardNumber, ByeKind, EntryId, GameResult, Group, PointSystem, Points,
    Round, Separation, Strictness, Tournament,
};

/// What the engine knew. The event file keeps it as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Basis {
    /// The boards of each earlier round.
    games: Vec<Vec<Game>>,
    rest: Rest,
}

/// A board's number, White, Black and result.
type Game = (BoardNumber, EntryId, EntryId, Option<GameResult>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rest {
    start_list: Vec<EntryId>,
    byes: Vec<(Round, EntryId, ByeKind)>,
    adjustments: Vec<(Round, EntryId, Points, Points)>,
    apart: Vec<(String, Vec<EntryId>, Strictness)>,
    points: PointSystem,
    match_points: [Points; 3],
    colour_rule: ColourRule,
    is_last_round: bool,
}

/// How the facts differ now.
#[derive(Debug, Default, PartialEq)]
pub struct Drift {
    /// The earlier boards that have another result, other colours or other players.
    pub boards: Vec<(Round, BoardNumber)>,
    /// The start list, a bye, a penalty, a setting or who is kept apart.
    pub other_facts: bool,
}

impl Basis {
    pub fn of(tournament: &Tournament, round: Round) -> Self {
        let game = |board: &Board| (board.number, board.white, board.black, board.result);
        let earlier = tournament.rounds.iter().take(round.index());
        Self {
            games: earlier.map(|paired| paired.boards.iter().map(game).collect()).collect(),
            rest: Rest::of(tournament, round),
        }
    }

    /// The tournament as the engine saw it, and what has changed since. `None` if it names someone
    /// who has since been merged into another.
    pub fn recall(mut self, now: &Tournament, round: Round) -> Option<(Tournament, Drift)> {
        let players = now.entry_indices();
        let mut seated = self.games.iter().flatten().flat_map(|game| [game.1, game.2]);
        if !seated.all(|id| players.contains_key(&id)) {
            return None;
        }
        let mut current = Self::of(now, round);
        let [before, after] =
            [&self, &current].map(|basis| FxHashSet::from_iter(basis.rest.start_list.clone()));
        let in_both = &before & &after;
        self.rest.keep(&in_both);
        current.rest.keep(&in_both);

        let mut drift = Drift { boards: Vec::new(), other_facts: self.rest != current.rest };
        let mut then = now.clone();
        for (index, (old, new)) in self.games.iter().zip(&current.games).enumerate() {
            let changed = old.iter().filter(|game| new.binary_search(game).is_err());
            drift.boards.extend(changed.map(|game| (Round::from_index(index), game.0)));
            restore_games(&mut then, index, old);
        }
        self.rest.restore(&mut then, round);
        Some((then, drift))
    }
}

fn restore_games(then: &mut Tournament, round: usize, games: &[Game]) {
    let board = |&(number, white, black, result): &Game| Board {
        result,
        ..Board::new(number, white, black)
    };
    let paired = &mut then.rounds[round];
    if paired.matches.is_empty() {
        paired.boards = games.iter().map(board).collect();
        return;
    }
    // A match's slots name their players, so only results can be put back.
    for now in &mut paired.boards {
        let old =
            games.binary_search_by_key(&now.number, |game| game.0).map(|at| board(&games[at]));
        if let Some(old) = old.ok().filter(|old| (old.white, old.black) == (now.white, now.black)) {
            *now = old;
        }
    }
}

impl Rest {
    fn of(tournament: &Tournament, round: Round) -> Self {
        let start_list: Vec<_> = tournament.competitors().map(|entrant| entrant.id).collect();
        let byes = tournament.byes.iter().map(|(&(round, id), &kind)| (round, id, kind));
        let adjustments = tournament.adjustments.iter().filter(|given| given.round < round);
        let apart = kept_apart_in(tournament, round).into_iter().map(|group| {
            let members = group.members.iter().map(|at| start_list[at.index()]).collect();
            (group.name, members, group.strictness)
        });
        let settings = &tournament.settings;
        Self {
            byes: byes.filter(|bye| bye.0 < round).collect(),
            adjustments: adjustments.map(|a| (a.round, a.entry, a.points, a.game_points)).collect(),
            apart: apart.collect(),
            start_list,
            points: settings.points,
            match_points: settings.matches.points,
            colour_rule: settings.pairing.colour_rule,
            is_last_round: tournament.total_rounds() == Some(round),
        }
    }

    fn keep(&mut self, known: &FxHashSet<EntryId>) {
        self.start_list.retain(|id| known.contains(id));
        self.byes.retain(|bye| known.contains(&bye.1));
        self.adjustments.retain(|given| known.contains(&given.1));
        self.apart.retain_mut(|(_, members, _)| {
            members.retain(|id| known.contains(id));
            members.len() > 1
        });
    }

    /// Those who entered later come last.
    fn restore(self, then: &mut Tournament, round: Round) {
        let ranks: FxHashMap<EntryId, usize> = self.start_list.into_iter().zip(0..).collect();
        let rank = |id| ranks.get(&id).copied().unwrap_or(usize::MAX);
        then.entries.sort_by_key(|entry| rank(entry.id));
        then.teams.sort_by_key(|team| rank(team.id));
        then.byes.retain(|&(at, id), _| at >= round || !ranks.contains_key(&id));
        then.byes.extend(self.byes.into_iter().map(|(round, id, kind)| ((round, id), kind)));
        let adjustment = |(round, entry, points, game_points)| Adjustment {
            entry,
            round,
            points,
            game_points,
            reason: String::new(),
        };
        then.adjustments = self.adjustments.into_iter().map(adjustment).collect();
        let separation = |(name, members, strictness)| Separation {
            group: Group::Named { name, members },
            first_round: round,
            last_round: None,
            strictness,
        };
        then.separations = self.apart.into_iter().map(separation).collect();

        let settings = &mut then.settings;
        settings.ranking.teammates_apart = false;
        (settings.points, settings.matches.points) = (self.points, self.match_points);
        settings.pairing.colour_rule = self.colour_rule;
        settings.rounds =
            if self.is_last_round { Some(round) } else { settings.rounds.max(Some(round.next())) };
    }
}
