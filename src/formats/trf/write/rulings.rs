//! Virtual points, forbidden groups and penalties.

use super::record::{Record, round_points};
use crate::error::Result;
use crate::formats::trf::line::Columns;
use crate::pairing::dutch;
use crate::tournament::{Points, Round, System, TeamScore, Tournament, limits};

pub fn lines(tournament: &Tournament) -> Result<Vec<Record>> {
    let mut lines = Vec::new();
    let last = tournament.total_rounds().unwrap_or(Round(limits::ROUNDS));
    if tournament.settings.system == System::Swiss {
        lines.extend(virtual_points(tournament, last)?);
        lines.extend(forbidden_groups(tournament, last));
    }
    lines.extend(adjustments(tournament, last)?);
    Ok(lines)
}

/// `250`. Engines differ on Baku's group A, so its points are listed like any others.
fn virtual_points(tournament: &Tournament, last: Round) -> Result<Vec<Record>> {
    let rounds: Vec<_> =
        last.and_before().map(|round| dutch::virtual_points(tournament, round)).collect();
    let in_matches =
        tournament.is_of_teams() && tournament.settings.matches.primary == TeamScore::Match;
    let columns = if in_matches { Columns(5, 8) } else { Columns(10, 13) };
    let mut lines = Vec::new();
    for (first_round, last_round, held) in runs(&rounds) {
        for (first, last, &points) in runs(held).filter(|&(_, _, &points)| points != Points::ZERO) {
            let record = Record::new("250").right(columns, round_points(points)?);
            lines.push(
                record
                    .right(Columns(15, 17), first_round)
                    .right(Columns(19, 21), last_round)
                    .numbers(23, [first, last]),
            );
        }
    }
    Ok(lines)
}

/// Each run of equal values, with its first and last position counted from 1.
fn runs<T: PartialEq>(values: &[T]) -> impl Iterator<Item = (usize, usize, &T)> {
    values.chunk_by(T::eq).scan(0, |passed, run| {
        *passed += run.len();
        Some((*passed + 1 - run.len(), *passed, &run[0]))
    })
}

/// `260`. A club or a region is written as the group of its present members.
fn forbidden_groups(tournament: &Tournament, last: Round) -> Vec<Record> {
    let groups =
        dutch::kept_apart(tournament).into_iter().filter(|group| group.first_round <= last);
    let lines = groups.map(|group| {
        let last_round = group.last_round.map_or(last, |round| round.min(last));
        let record = Record::new("260")
            .right(Columns(5, 7), group.first_round)
            .right(Columns(9, 11), last_round);
        record.numbers(13, group.members.into_iter().map(|player| player.index() + 1))
    });
    lines.collect()
}

/// `299`. One for a round that was later cut from the tournament never counts.
fn adjustments(tournament: &Tournament, last: Round) -> Result<Vec<Record>> {
    let index = tournament.competitor_indices();
    let counted = tournament.adjustments.iter().filter(|adjustment| adjustment.round <= last);
    let lines = counted.map(|adjustment| {
        let (record, points) = (Record::new("299"), round_points(adjustment.points)?);
        let record = match tournament.is_of_teams() {
            true => record
                .right(Columns(8, 11), points)
                .right(Columns(14, 17), round_points(adjustment.game_points)?),
            false => record.right(Columns(14, 17), points),
        };
        Ok(record
            .right(Columns(20, 22), adjustment.round)
            .numbers(24, [index[&adjustment.entry].index() + 1]))
    });
    lines.collect()
}
