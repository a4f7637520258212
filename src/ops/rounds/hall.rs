//! Where people sit, when several tournaments share the hall.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::Result;
use crate::game::Side;
use crate::ops::Snapshot;
use crate::standings::combined::by_field;
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, Round, Tournament, TournamentId};

/// Names the tournaments whose games in play share a board with one that was just paired.
pub(super) fn overlap(event: &Snapshot<'_>, paired: &[&Tournament]) -> Result<Option<Message>> {
    let mut others = Vec::new();
    for heading in event.headings()? {
        if paired.iter().all(|paired| paired.id != heading.id) {
            others.push(event.view(heading.id)?);
        }
    }
    let all: Vec<&Tournament> =
        paired.iter().copied().chain(others.iter().map(AsRef::as_ref)).collect();
    let mut first_user: FxHashMap<BoardNumber, usize> = FxHashMap::default();
    let mut clashing = FxHashSet::default();
    for (index, tournament) in all.iter().enumerate() {
        for board in tournament.rounds.iter().flat_map(|round| round.missing_results()) {
            let first = *first_user.entry(board.number).or_insert(index);
            if first != index && first < paired.len() {
                clashing.extend([first, index]);
            }
        }
    }
    let clashing = (0..all.len()).filter(|index| clashing.contains(index));
    let names: Vec<&String> = clashing.map(|index| &all[index].name).collect();
    Ok((!names.is_empty()).then(|| msg!("pair-boards-overlap", tournaments = names)))
}

/// Those of these unfinished tournaments that wait for another with the same players, as a group's
/// rapid waits for its classic. The first that has begun goes ahead, or else the first.
pub fn waiting_their_turn<'t>(
    open: impl IntoIterator<Item = &'t Tournament>,
) -> FxHashSet<TournamentId> {
    let behind = by_field(open).into_iter().flat_map(|mut alike| {
        alike.sort_by_key(|one| one.rounds.is_empty());
        alike.into_iter().skip(1).map(|one| one.id)
    });
    behind.collect()
}

/// Names each player who has a fixed board and sits at another.
pub(super) fn displaced(tournament: &Tournament, round: Round) -> Vec<Message> {
    let elsewhere = tournament.entries.iter().filter_map(|entry| {
        let fixed = entry.fixed_board?;
        let board = tournament.round(round)?.board_of(entry.id)?.number;
        (board != fixed).then(|| {
            msg!("pair-off-fixed-board", name = entry.name(), fixed = fixed, board = board)
        })
    });
    elsewhere.collect()
}

/// Names the teams that have an empty board, and before round 1 the players who are in no team.
pub(super) fn gaps_in_teams(tournament: &Tournament, round: Round) -> Vec<Message> {
    let matches = tournament.round(round).into_iter().flat_map(|paired| &paired.matches);
    let short = matches.flat_map(|held| {
        let has_gap = |&side: &Side| held.lineup(side).contains(&None);
        [Side::White, Side::Black].into_iter().filter(has_gap).map(|side| held.team(side))
    });
    let names: Vec<&str> = short.map(|team| tournament.entrant(team).name).collect();
    let empty = (!names.is_empty()).then(|| msg!("pair-empty-seats", names = names));
    empty.into_iter().chain(tournament.in_no_team().filter(|_| round == Round::FIRST)).collect()
}
