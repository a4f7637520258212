//! How far a tournament is, and what comes next.

use super::knockout::{Bracket, Duel, Stage, Verdict};
use crate::error::{Remedy, View};
use crate::tournament::{Board, BoardNumber, Competitor, Round, System, Tournament};

/// What a tournament is waiting for. Whatever asks whether it is ready or over asks this.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Progress {
    /// Fewer than two have entered.
    Entry,
    /// The roll is being taken. Once two are present, the round can be paired without the rest.
    CheckIn {
        present: usize,
    },
    /// Fewer than two would play this round.
    Deserted(Round),
    Ready(Round),
    /// The round that the hall is playing, or else the earliest whose boards hold the tournament up.
    Playing {
        round: Round,
        boards: Vec<BoardNumber>,
    },
    /// A knockout match has ended level.
    Level,
    Finished,
}

impl Progress {
    pub fn of(tournament: &Tournament) -> Self {
        Self::after(tournament, tournament.rounds.len())
    }

    /// As if only the first `rounds` rounds were paired.
    pub fn after(tournament: &Tournament, rounds: usize) -> Self {
        let next = Round::from_index(rounds);
        let is_knockout = tournament.settings.system == System::Knockout;
        let all_paired = tournament.total_rounds().is_some_and(|last| next > last);
        // A postponed game holds up only the end, and a knockout, which must know who goes on.
        let holds_up = |board: &&Board| {
            board.result.is_none() && (is_knockout || all_paired || !board.postponed)
        };
        let holding_up =
            |round: Round| tournament.rounds[round.index()].boards.iter().filter(holds_up);
        let mut paired = tournament.paired_rounds().take(rounds).map(|(round, _)| round);
        let earliest = || paired.find(|&round| holding_up(round).next().is_some());
        if let Some(round) = tournament.round_in_play(rounds).or_else(earliest) {
            let boards = holding_up(round).map(|board| board.number).collect();
            return Self::Playing { round, boards };
        }
        if is_knockout && rounds > 0 {
            return Self::of_bracket(&Bracket::after(tournament, rounds), next);
        }
        if all_paired { Self::Finished } else { Self::of_field(tournament, next) }
    }

    /// A final that is won before its last game ends the tournament.
    fn of_bracket(bracket: &Bracket, next: Round) -> Self {
        let any = |verdict| {
            bracket
                .stages
                .iter()
                .flat_map(Stage::all_matches)
                .any(|duel: &Duel| duel.verdict == verdict)
        };
        match (any(Verdict::Level), any(Verdict::Open)) {
            (true, _) => Self::Level,
            (false, true) => Self::Ready(next),
            (false, false) => Self::Finished,
        }
    }

    fn of_field(tournament: &Tournament, next: Round) -> Self {
        let (settings, count) = (&tournament.settings, tournament.competitor_count());
        let is_swiss = settings.system == System::Swiss;
        if count < 2 {
            return Self::Entry;
        }
        // A table, once begun, is played out whoever comes.
        if !is_swiss && next > Round::FIRST {
            return Self::Ready(next);
        }
        let plays = |&at: &Competitor| match is_swiss {
            true => tournament.takes(at, next),
            false => tournament.starts(at),
        };
        let present = Competitor::all(count).filter(plays).count();
        let mut expected = tournament.entries.iter().filter(|entry| entry.is_in(next));
        let is_awaited = settings.entry.check_in && expected.any(|entry| !entry.checked_in);
        match present {
            _ if is_awaited && (next == Round::FIRST || present < 2) => Self::CheckIn { present },
            0 | 1 => Self::Deserted(next),
            _ => Self::Ready(next),
        }
    }

    pub fn next_step(&self, tournament: &Tournament) -> Remedy {
        match *self {
            Self::Entry if tournament.is_of_teams() => Remedy::ImportTeams,
            Self::Deserted(_) if tournament.is_of_teams() => View::Teams.into(),
            Self::Entry => Remedy::ImportPlayers,
            Self::CheckIn { present: 0 | 1 } => Remedy::CheckIn,
            Self::Deserted(_) => View::Players.into(),
            Self::CheckIn { .. } | Self::Ready(_) => Remedy::Pair(None),
            Self::Playing { round, .. } => Remedy::Enter(tournament.unless_latest(round)),
            Self::Level => Remedy::NameWinner,
            Self::Finished => Remedy::Publish,
        }
    }
}

impl Tournament {
    pub fn is_finished(&self) -> bool {
        Progress::of(self) == Progress::Finished
    }

    /// Whether a table or a bracket is drawn with this competitor in it.
    pub fn starts(&self, at: Competitor) -> bool {
        self.has_come(at) && self.competitor(at).is_in(Round::FIRST)
    }

    /// A round that has to be named, since it is not the one that goes without saying.
    pub fn unless_latest(&self, round: Round) -> Option<Round> {
        Some(round).filter(|&round| Some(round) != self.latest_round())
    }
}
