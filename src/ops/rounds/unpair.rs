//! Taking paired rounds back.

use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::text::{Message, msg};
use crate::tournament::{Board, ByeKind, Round, System, Tournament};

/// Takes back a round and all after it. The default is the latest that has games. Results are
/// thrown away only with `force`.
pub fn unpair(desk: &Desk, from: Option<Round>, force: bool) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let (latest, _) = tournament.find_round(None)?;
        let (first, _) = tournament.find_round(from.or(tournament.latest_round_with_games()))?;
        let results = results_from(tournament, first);
        if results > 0 && !force {
            return Err(Error::new(msg!("unpair-has-results", count = results, round = first))
                .hint(msg!("unpair-has-results-hint")));
        }
        tournament.rounds.truncate(first.index());
        tournament.decisions.retain(|decision| decision.round < first);
        tournament.byes.retain(|&(round, _), kind| {
            round < first || !matches!(kind, ByeKind::Pairing | ByeKind::Free)
        });
        let notes =
            [admit_latecomers(tournament, first, latest), let_go(tournament, first, latest)];
        if first == Round::FIRST {
            tournament.settings.pairing.last_accelerated = None;
            tournament.renumber();
        }
        let name = &tournament.name;
        let summary = if first == latest {
            msg!("log-unpaired", tournament = name, round = first)
        } else {
            msg!("log-unpaired-rounds", tournament = name, first = first, last = latest)
        };
        let lost = (results > 0).then(|| msg!("unpair-results-gone", count = results));
        Ok(Done::new(summary).noting(notes.into_iter().flatten()).warning(lost))
    })
}

/// The forfeits that `pair` enters for those who have left do not count: it would enter them again.
fn results_from(tournament: &Tournament, first: Round) -> usize {
    let indices = tournament.entry_indices();
    let is_automatic = |round, board: &Board| {
        let has_left = |player| !tournament.entries[indices[&player]].is_in(round);
        tournament.settings.system != System::Swiss
            && board.result == super::forfeit::result(board, has_left)
    };
    let taken_back = tournament.boards().filter(|&(round, _)| round >= first);
    taken_back
        .filter(|&(round, board)| board.result.is_some() && !is_automatic(round, board))
        .count()
}

/// Someone who entered too late for a round is in time for it once it is taken back.
fn admit_latecomers(tournament: &mut Tournament, first: Round, latest: Round) -> Option<Message> {
    let mut names = Vec::new();
    for entry in &mut tournament.entries {
        if first < entry.first_round && entry.first_round <= latest.next() {
            for missed in first.0..entry.first_round.0 {
                tournament.byes.remove(&(Round(missed), entry.id));
            }
            entry.first_round = first;
            names.push(entry.name());
        }
    }
    (!names.is_empty()).then(|| msg!("unpair-now-in", round = first, names = names))
}

/// Someone who has withdrawn since a round was paired is not paired in it again.
fn let_go(tournament: &mut Tournament, first: Round, latest: Round) -> Option<Message> {
    let mut names = Vec::new();
    for entry in &mut tournament.entries {
        if entry.withdrawn_from.is_some_and(|gone| first < gone && gone <= latest.next()) {
            entry.withdrawn_from = Some(first);
            names.push(entry.name());
        }
    }
    (!names.is_empty()).then(|| msg!("unpair-now-out", round = first, names = names))
}
