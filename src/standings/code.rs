//! One tie-break as its code gives it, such as `BH:GP/C1`.

use std::num::NonZeroU16;

use super::kind::Kind;
use crate::error::{Error, Result};
use crate::text::{Coded, Message, msg};
use crate::tournament::{Settings, System, TeamScore};

/// Which terms are dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trim {
    /// `/C1`, `/C2`: this many of the least significant.
    Cut(usize),
    /// `/M1`, `/M2`: this many at each end.
    Median(usize),
    /// `/CS`: Cut-1, then Cut-2, and so on until the tie breaks or one term is left.
    Successive,
}

/// One tie-break with its modifiers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tiebreak {
    /// As given, which is how reports head its column.
    pub code: String,
    pub kind: Kind,
    /// `:MP`, `:GP`: the team's score that it works on, if not simply the primary one.
    pub score: Option<TeamScore>,
    pub trim: Option<Trim>,
    /// `/P`: forfeits count as played games.
    pub forfeits_played: bool,
    /// `/A`: direct encounter only where all have met.
    pub all_must_meet: bool,
    /// `/F`: Fore Buchholz in place of Buchholz.
    pub fore: bool,
    /// `/L`: half points added to the Koya limit.
    pub limit_shift: Option<i16>,
    /// `/K`: what SSSC divides Buchholz by.
    pub divisor: Option<NonZeroU16>,
    /// `/R`: the order is reversed.
    pub reversed: bool,
}

impl Tiebreak {
    pub fn plain(kind: Kind) -> Self {
        Self {
            code: kind.to_string(),
            kind,
            score: None,
            divisor: None,
            trim: None,
            forfeits_played: false,
            all_must_meet: false,
            fore: false,
            limit_shift: None,
            reversed: false,
        }
    }

    pub fn parse(code: &str) -> Result<Self> {
        let code = code.trim();
        let mut parts = code.split('/').map(str::trim);
        let head = parts.next().unwrap_or_default();
        let (name, score) = head.split_once(':').map_or((head, None), |(a, b)| (a, Some(b)));
        let kind = Kind::from_code(name.trim()).ok_or_else(|| {
            Error::invalid(msg!("tiebreak-unknown", code = code)).with_details(summaries(false))
        })?;
        let score = score.map(|score| score_of(kind, score.trim())).transpose()?;
        let mut tiebreak = Self { code: code.to_owned(), score, ..Self::plain(kind) };
        for modifier in parts {
            tiebreak.modify(&modifier.to_ascii_uppercase())?;
        }
        Ok(tiebreak)
    }

    fn modify(&mut self, modifier: &str) -> Result<()> {
        let shift = modifier.strip_prefix('L').and_then(|halves| halves.parse().ok());
        let divisor = modifier.strip_prefix('K').and_then(|number| number.parse().ok());
        let form = match (shift, divisor) {
            (Some(_), _) => "L+n",
            (_, Some(_)) => "Kn",
            _ => modifier,
        };
        let allowed = self.kind.modifiers().contains(&form);
        if !allowed {
            return Err(Error::invalid(msg!(
                "tiebreak-modifier-unknown",
                code = self.kind.code(),
                modifier = modifier
            ))
            .with_details([self.kind.summary()]));
        }
        let set = |flag: &mut bool| std::mem::replace(flag, true);
        let clashes = match modifier {
            "C1" => self.trim.replace(Trim::Cut(1)).is_some(),
            "C2" => self.trim.replace(Trim::Cut(2)).is_some(),
            "M1" => self.trim.replace(Trim::Median(1)).is_some(),
            "M2" => self.trim.replace(Trim::Median(2)).is_some(),
            "CS" => self.trim.replace(Trim::Successive).is_some(),
            "P" => set(&mut self.forfeits_played),
            "A" => set(&mut self.all_must_meet),
            "F" => set(&mut self.fore),
            "R" => set(&mut self.reversed),
            _ if divisor.is_some() => std::mem::replace(&mut self.divisor, divisor).is_some(),
            _ => std::mem::replace(&mut self.limit_shift, shift).is_some(),
        };
        if clashes {
            return Err(msg!("tiebreak-modifier-twice", code = &self.code).into());
        }
        Ok(())
    }

    /// Whether the lower value ranks first.
    pub fn ascends(&self) -> bool {
        matches!(self.kind, Kind::StartNumber | Kind::BoardCount) != self.reversed
    }

    /// Why this tie-break means nothing in a tournament, if that is so.
    pub fn misfit(&self, settings: &Settings) -> Option<Message> {
        let (code, is_of_teams) = (&self.code, settings.matches.boards.is_some());
        match (self.kind, settings.system) {
            (_, System::Knockout) => Some(msg!("tiebreak-not-in-knockout", code = code)),
            (kind, _) if !is_of_teams && (kind.is_for_teams() || self.score.is_some()) => {
                Some(msg!("tiebreak-only-for-teams", code = code))
            }
            (kind, _) if is_of_teams && kind.needs_ratings() => {
                Some(msg!("tiebreak-not-for-teams", code = code))
            }
            (Kind::Koya, System::Swiss) => Some(msg!("tiebreak-not-in-swiss", code = code)),
            (
                Kind::Buchholz
                | Kind::ForeBuchholz
                | Kind::AverageBuchholz
                | Kind::ScheduleStrength,
                system,
            ) if system.is_round_robin() => Some(msg!("tiebreak-not-in-round-robin", code = code)),
            _ => None,
        }
    }
}

fn score_of(kind: Kind, typed: &str) -> Result<TeamScore> {
    match typed.to_ascii_uppercase().as_str() {
        "MP" if kind.takes_either_score() || kind.counts_rounds() => Ok(TeamScore::Match),
        "GP" if kind.takes_either_score() => Ok(TeamScore::Game),
        _ => Err(msg!("tiebreak-score-unknown", code = kind.code(), score = typed).into()),
    }
}

/// The tie-breaks of players, or those that only teams have, as lines of a list.
pub(super) fn summaries(for_teams: bool) -> impl Iterator<Item = Message> {
    Kind::ALL.iter().filter(move |kind| kind.is_for_teams() == for_teams).map(|kind| kind.summary())
}
