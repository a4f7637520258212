//! What a pairing engine does with a file: pair its next round, or check the rounds that it has.

use std::fmt;

use super::fault::{Fault, FaultKind};
use super::file::TrfFile;
use super::row::number_of;
use crate::error::{Error, Result};
use crate::pairing::{round_robin, swiss};
use crate::text::msg;
use crate::tournament::{ByeKind, Competitor, EntryId, Round, System};

/// One round, of players or of teams.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Answer {
    /// White and Black, in board order.
    pub pairs: Vec<(EntryId, EntryId)>,
    /// Who is left over: with the pairing-allocated bye, or free in a round robin.
    pub byes: Vec<EntryId>,
}

/// A round of a file that the rules pair otherwise.
#[derive(Debug, Clone, PartialEq)]
pub enum Difference {
    /// Each side holds only what the other lacks.
    Pairs {
        in_file: Answer,
        by_rules: Answer,
    },
    NoLegalRound(Error),
}

impl TrfFile {
    pub fn next_round(&self) -> Result<Answer, Fault> {
        self.check_system()?;
        self.check_ready().map_err(|error| FaultKind::Invalid.because(error))?;
        self.pair(self.tournament.next_round()).map_err(|error| FaultKind::NoPairing.because(error))
    }

    /// Pairs every round again, each from the file's own rounds before it.
    pub fn differences(&self) -> Result<Vec<(Round, Difference)>, Fault> {
        self.check_system()?;
        let rounds = self.tournament.paired_rounds().map(|(round, _)| round);
        Ok(rounds.filter_map(|round| Some((round, self.difference(round)?))).collect())
    }

    fn difference(&self, round: Round) -> Option<Difference> {
        let mut by_rules = match self.pair(round) {
            Ok(answer) => answer,
            Err(error) => return Some(Difference::NoLegalRound(error)),
        };
        // A forfeit without colours agrees with either order of its players.
        for pair in &mut by_rules.pairs {
            if self.colourless.contains(&(round, pair.1)) {
                *pair = (pair.1, pair.0);
            }
        }
        let in_file = self.recorded(round);
        let (in_file, by_rules) = (in_file.without(&by_rules), by_rules.without(&in_file));
        (in_file != by_rules).then_some(Difference::Pairs { in_file, by_rules })
    }

    fn recorded(&self, round: Round) -> Answer {
        let is_left_over = |kind| matches!(kind, ByeKind::Pairing | ByeKind::Free);
        let byes = self.tournament.byes_in(round).filter(|&(_, kind)| is_left_over(kind));
        Answer {
            pairs: self.tournament.rounds[round.index()].pairs().collect(),
            byes: byes.map(|(entry, _)| entry).collect(),
        }
    }

    fn pair(&self, round: Round) -> Result<Answer> {
        if self.tournament.settings.system.is_round_robin() {
            let fixtures = round_robin::fixtures(&self.tournament, round).unwrap_or_default();
            return Ok(Answer { pairs: fixtures.pairs, byes: fixtures.free });
        }
        let pairing = swiss::pair(&self.tournament, round, &swiss::Request::default()).map_err(
            |dead_end| dead_end.hint(msg!("trf-dead-end-hint")).hint(msg!("dutch-dead-end-hint")),
        )?;
        Ok(Answer { pairs: pairing.pairs, byes: pairing.bye.into_iter().collect() })
    }

    fn check_system(&self) -> Result<(), Fault> {
        match &self.foreign_system {
            Some(system) => Err(FaultKind::Invalid
                .because(msg!("trf-foreign-system", system = system))
                .hint(msg!("trf-foreign-system-hint"))),
            None => Ok(()),
        }
    }

    fn check_ready(&self) -> Result<()> {
        let tournament = &self.tournament;
        let round = tournament.next_round();
        let is_swiss = tournament.settings.system == System::Swiss;
        if tournament.competitor_count() < 2 {
            return Err(msg!("trf-one-player").into());
        }
        let Some(last) = self.last_round else {
            return Err(
                Error::invalid(msg!("trf-rounds-unstated")).hint(msg!("trf-rounds-unstated-hint"))
            );
        };
        if round > last {
            return Err(Error::refused(msg!("trf-no-round-left", last = last))
                .hint(msg!("trf-no-round-left-hint")));
        }
        if !is_swiss && !tournament.separations.is_empty() {
            return Err(msg!("apart-not-swiss").into());
        }
        if is_swiss && !self.states_first_colour {
            return Err(Error::invalid(msg!("trf-first-colour-unstated"))
                .hint(msg!("trf-first-colour-unstated-hint")));
        }
        let mut open = tournament
            .paired_rounds()
            .flat_map(|(round, paired)| paired.missing_results().map(move |board| (round, board)));
        if let Some((round, board)) = open.next() {
            let missing =
                msg!("trf-result-missing", round = round, white = board.white, black = board.black);
            return Err(Error::invalid(missing).hint(msg!("trf-result-missing-hint")));
        }
        let all = Competitor::all(tournament.competitor_count());
        let present = all.filter(|&competitor| tournament.takes(competitor, round));
        if is_swiss && present.take(2).count() < 2 {
            return Err(msg!("trf-too-few-present", round = round).into());
        }
        Ok(())
    }
}

impl Answer {
    /// The pairing numbers of each pair, then each bye as a pair with 0.
    pub fn lines(&self) -> impl Iterator<Item = (u32, u32)> {
        let pairs = self.pairs.iter().map(|&(white, black)| (number_of(white), number_of(black)));
        pairs.chain(self.byes.iter().map(|&left| (number_of(left), 0)))
    }

    fn without(&self, other: &Self) -> Self {
        let known: rustc_hash::FxHashSet<_> = other.pairs.iter().collect();
        Self {
            pairs: self.pairs.iter().filter(|pair| !known.contains(pair)).copied().collect(),
            byes: self.byes.iter().filter(|left| !other.byes.contains(left)).copied().collect(),
        }
    }
}

/// The format that tournament programs expect of an engine.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.pairs.len() + self.byes.len())?;
        self.lines().try_for_each(|(white, black)| writeln!(f, "{white} {black}"))
    }
}
