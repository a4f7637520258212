//! Whether a tournament is ready for its next round.

use super::orders::Orders;
use super::{faults, knockout};
use crate::error::{Error, Remedy, Result, View};
use crate::pairing::Progress;
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, Competitor, Outcome, Round, System, Tournament, limits};

pub(super) fn check(tournament: &Tournament, asked: Option<Round>, orders: &Orders) -> Result<()> {
    let (next, system) = (tournament.next_round(), tournament.settings.system);
    if let Some(asked) = asked.filter(|&asked| asked != next) {
        return Err(if asked < next {
            Error::stale(msg!("pair-already-paired", round = asked))
                .hint(View::Pairings(Some(asked)))
        } else {
            Error::stale(msg!("pair-too-early", round = asked, next = next))
                .hint(Remedy::Pair(Some(next)))
        });
    }
    if orders.all_rounds && !system.is_round_robin() {
        return Err(Error::refused(msg!("pair-all-rounds-depend")).hint(Remedy::Pair(None)));
    }
    if !orders.boards.is_empty() || orders.bye.is_some() {
        faults::only_in_a_swiss(tournament)?;
    }
    let last = tournament.total_rounds().unwrap_or(Round(limits::ROUNDS));
    // A knockout's last round may leave a match to settle, which is more use to hear of.
    let may_go_on = next <= last || system == System::Knockout;
    match Progress::of(tournament) {
        Progress::Playing { round, boards } if may_go_on && !orders.all_rounds => {
            Err(missing_results(tournament, round, &boards))
        }
        Progress::Level => Err(knockout::level_matches(tournament)),
        _ if next > last => Err(past_the_last(system, last)),
        _ => Ok(()),
    }
}

fn past_the_last(system: System, last: Round) -> Error {
    let error = Error::refused(msg!("pair-past-last", round = last));
    match system {
        System::Swiss if last.0 < limits::ROUNDS => {
            error.hint(msg!("pair-past-last-hint", rounds = last.next()))
        }
        _ => error.hint(View::Standings),
    }
}

fn missing_results(tournament: &Tournament, round: Round, boards: &[BoardNumber]) -> Error {
    let message =
        msg!("pair-results-missing", round = round, count = boards.len(), boards = ranges(boards));
    Error::refused(message)
        .hint(Remedy::Record { round: tournament.unless_latest(round), board: boards[0] })
}

/// Every board by its number, except that a run of more than ten is given by its ends.
fn ranges(boards: &[BoardNumber]) -> Vec<String> {
    let runs = boards.chunk_by(|a, b| b.0 - a.0 == 1);
    runs.flat_map(|run| match run {
        [first, .., last] if run.len() > 10 => vec![format!("{first}–{last}")],
        _ => run.iter().map(BoardNumber::to_string).collect(),
    })
    .collect()
}

/// Refuses a round that fewer than two players would play.
pub(super) fn check_field(tournament: &Tournament, present: usize) -> Result<()> {
    let (name, round) = (&tournament.name, tournament.next_round());
    let waiting = tournament.entries.iter().any(|entry| entry.is_in(round) && !entry.checked_in);
    let waiting = waiting && tournament.settings.entry.check_in;
    let hint = if waiting { msg!("pair-check-in-hint") } else { msg!("pair-absent-hint") };
    match (tournament.entries.len(), present) {
        (_, 0 | 1) if tournament.is_of_teams() => {
            let too_few = msg!("pair-too-few-teams", round = round, count = present);
            Err(Error::refused(too_few).hint(match tournament.teams.len() {
                0 | 1 => Remedy::ImportTeams,
                _ if waiting => Remedy::CheckIn,
                _ => View::Teams.into(),
            }))
        }
        (_, 2..) => Ok(()),
        (0, _) => {
            Err(Error::refused(msg!("pair-no-players", tournament = name)).hint(Remedy::AddPlayer))
        }
        (1, _) => {
            Err(Error::refused(msg!("pair-one-player", tournament = name)).hint(Remedy::AddPlayer))
        }
        (_, 0) => Err(Error::refused(msg!("pair-all-absent", round = round)).hint(hint)),
        (_, 1) => Err(Error::refused(msg!("pair-one-present", round = round)).hint(hint)),
    }
}

/// Someone who did not come last time has often gone home.
pub(super) fn forfeited_last_round(tournament: &Tournament) -> Option<Message> {
    let latest =
        tournament.latest_round().filter(|_| tournament.settings.system != System::Knockout)?;
    let round = latest.next();
    let cards = tournament.competitor_cards(tournament.rounds.len());
    let stayed_away = |&at: &Competitor| {
        matches!(cards.of(at)[latest.index()], Outcome::Forfeit { won: false, .. })
            && tournament.takes(at, round)
    };
    let absent = Competitor::all(tournament.competitor_count()).filter(stayed_away);
    let names: Vec<&str> = absent.map(|at| tournament.competitor(at).name).collect();
    (!names.is_empty()).then(|| match tournament.is_of_teams() {
        true => msg!("pair-teams-forfeited-last", round = latest, names = names),
        false => msg!("pair-forfeited-last", round = latest, count = names.len(), names = names),
    })
}
