//! Tie-break codes such as `BH/C1`, and chains of them.

use crate::error::{Error, Result};
use crate::text::{Coded, Message, coded_enum, msg};
use crate::tournament::{Settings, System};

/// The most codes in one chain. Every tie-break with every usual modifier makes about fifty.
const LONGEST_CHAIN: usize = 100;

coded_enum! {
    /// A tie-break without its modifiers.
    pub enum Kind {
        DirectEncounter = "DE",
        Wins = "WIN",
        GamesWon = "WON",
        GamesWithBlack = "BPG",
        WinsWithBlack = "BWG",
        RoundsElectedToPlay = "REP",
        StandardPoints = "STD",
        ProgressiveScore = "PS",
        StartNumber = "TPN",
        Buchholz = "BH",
        ForeBuchholz = "FB",
        AverageBuchholz = "AOB",
        SonnebornBerger = "SB",
        Koya = "KS",
        AverageRating = "ARO",
        Performance = "TPR",
        PerfectPerformance = "PTP",
        AveragePerformance = "APRO",
        AveragePerfectPerformance = "APPO",
        Rating = "RTNG",
    }
}

impl Kind {
    pub fn name(self) -> Message {
        match self {
            Self::DirectEncounter => msg!("tiebreak-de"),
            Self::Wins => msg!("tiebreak-win"),
            Self::GamesWon => msg!("tiebreak-won"),
            Self::GamesWithBlack => msg!("tiebreak-bpg"),
            Self::WinsWithBlack => msg!("tiebreak-bwg"),
            Self::RoundsElectedToPlay => msg!("tiebreak-rep"),
            Self::StandardPoints => msg!("tiebreak-std"),
            Self::ProgressiveScore => msg!("tiebreak-ps"),
            Self::StartNumber => msg!("tiebreak-tpn"),
            Self::Buchholz => msg!("tiebreak-bh"),
            Self::ForeBuchholz => msg!("tiebreak-fb"),
            Self::AverageBuchholz => msg!("tiebreak-aob"),
            Self::SonnebornBerger => msg!("tiebreak-sb"),
            Self::Koya => msg!("tiebreak-ks"),
            Self::AverageRating => msg!("tiebreak-aro"),
            Self::Performance => msg!("tiebreak-tpr"),
            Self::PerfectPerformance => msg!("tiebreak-ptp"),
            Self::AveragePerformance => msg!("tiebreak-apro"),
            Self::AveragePerfectPerformance => msg!("tiebreak-appo"),
            Self::Rating => msg!("tiebreak-rtng"),
        }
    }

    /// The modifiers that it takes, as help writes them.
    fn modifiers(self) -> &'static [&'static str] {
        match self {
            Self::DirectEncounter => &["P", "A"],
            Self::Buchholz => &["C1", "C2", "CS", "M1", "M2", "P"],
            Self::ForeBuchholz => &["C1", "C2", "M1", "M2", "P"],
            Self::SonnebornBerger => &["C1", "C2", "P"],
            Self::ProgressiveScore => &["C1", "C2"],
            Self::AverageRating => &["C1", "C2", "M1", "M2"],
            Self::AverageBuchholz => &["F"],
            Self::Koya => &["L+n", "L-n"],
            Self::StartNumber | Self::Rating => &["R"],
            _ => &[],
        }
    }

    pub(super) fn needs_ratings(self) -> bool {
        matches!(
            self,
            Self::AverageRating
                | Self::Performance
                | Self::PerfectPerformance
                | Self::AveragePerformance
                | Self::AveragePerfectPerformance
                | Self::Rating
        )
    }

    /// The code, its name and its modifiers, as a line of a list.
    fn summary(self) -> Message {
        match self.modifiers() {
            [] => msg!("tiebreak-legend", code = self.code(), name = self.name()),
            modifiers => {
                let modifiers = format!("/{}", modifiers.join(" /"));
                msg!(
                    "tiebreak-with-modifiers",
                    code = self.code(),
                    name = self.name(),
                    modifiers = modifiers
                )
            }
        }
    }
}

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
    pub trim: Option<Trim>,
    /// `/P`: forfeits count as played games.
    pub forfeits_played: bool,
    /// `/A`: direct encounter only where all have met.
    pub all_must_meet: bool,
    /// `/F`: Fore Buchholz in place of Buchholz.
    pub fore: bool,
    /// `/L`: half points added to the Koya limit.
    pub limit_shift: Option<i16>,
    /// `/R`: the order is reversed.
    pub reversed: bool,
}

impl Tiebreak {
    pub fn plain(kind: Kind) -> Self {
        Self {
            code: kind.to_string(),
            kind,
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
        let kind = parts.next().and_then(Kind::from_code).ok_or_else(|| {
            Error::new(msg!("tiebreak-unknown", code = code))
                .with_details(Kind::ALL.iter().map(|kind| kind.summary()))
        })?;
        let mut tiebreak = Self { code: code.to_owned(), ..Self::plain(kind) };
        for modifier in parts {
            tiebreak.modify(&modifier.to_ascii_uppercase())?;
        }
        Ok(tiebreak)
    }

    fn modify(&mut self, modifier: &str) -> Result<()> {
        let shift = modifier.strip_prefix('L').and_then(|halves| halves.parse().ok());
        let allowed = match shift {
            Some(_) => self.kind == Kind::Koya,
            None => self.kind != Kind::Koya && self.kind.modifiers().contains(&modifier),
        };
        if !allowed {
            return Err(Error::new(msg!(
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
            _ => std::mem::replace(&mut self.limit_shift, shift).is_some(),
        };
        if clashes {
            return Err(msg!("tiebreak-modifier-twice", code = &self.code).into());
        }
        Ok(())
    }

    /// Whether the lower value ranks first.
    pub fn ascends(&self) -> bool {
        (self.kind == Kind::StartNumber) != self.reversed
    }

    /// Why this tie-break means nothing in a system, if that is so.
    pub fn misfit(&self, system: System) -> Option<Message> {
        let code = &self.code;
        match (self.kind, system) {
            (_, System::Knockout) => Some(msg!("tiebreak-not-in-knockout", code = code)),
            (Kind::Koya, System::Swiss) => Some(msg!("tiebreak-not-in-swiss", code = code)),
            (Kind::Buchholz | Kind::ForeBuchholz | Kind::AverageBuchholz, _)
                if system.is_round_robin() =>
            {
                Some(msg!("tiebreak-not-in-round-robin", code = code))
            }
            _ => None,
        }
    }
}

/// Tie-breaks in the order in which they apply.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Chain(Vec<Tiebreak>);

impl Chain {
    /// Reads codes parted by commas, semicolons or spaces. `none` is the empty chain.
    pub fn parse(list: &str) -> Result<Self> {
        if list.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::default());
        }
        Self::from_codes(
            list.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
                .filter(|c| !c.is_empty()),
        )
    }

    pub fn from_codes<'a>(codes: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let chain: Vec<_> = codes
            .into_iter()
            .take(LONGEST_CHAIN + 1)
            .map(Tiebreak::parse)
            .collect::<Result<_>>()?;
        if chain.len() > LONGEST_CHAIN {
            return Err(msg!("tiebreak-chain-too-long", limit = LONGEST_CHAIN).into());
        }
        Ok(Self(chain))
    }

    /// The chain that a tournament's settings give.
    pub fn of(settings: &Settings) -> Result<Self> {
        Self::from_codes(settings.tiebreak_codes())
    }

    /// Refuses a tie-break that means nothing in this system.
    pub fn check_suits(&self, system: System) -> Result<()> {
        match self.0.iter().find_map(|tiebreak| tiebreak.misfit(system)) {
            Some(reason) => Err(Error::new(reason).hint(msg!("tiebreak-misfit-hint"))),
            None => Ok(()),
        }
    }

    pub fn codes(&self) -> Vec<String> {
        self.0.iter().map(|tiebreak| tiebreak.code.clone()).collect()
    }

    pub fn tiebreaks(&self) -> &[Tiebreak] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_in_any_case_and_kept_as_given() {
        let chain = Chain::parse(" sb/p/C1, KS/L-2;tpn/r  DE/A,").unwrap();
        let [berger, koya, number, encounter] = chain.tiebreaks() else { panic!("four codes") };
        assert_eq!(
            (berger.code.as_str(), berger.trim, berger.forfeits_played),
            ("sb/p/C1", Some(Trim::Cut(1)), true)
        );
        assert_eq!(koya.limit_shift, Some(-2));
        assert!(!number.ascends() && encounter.all_must_meet);
    }

    #[test]
    fn a_modifier_must_belong_to_its_tiebreak_and_stand_once() {
        for wrong in [
            "XX", "/C1", "BH/", "BH/C3", "SB/M1", "WIN/P", "BH/C1/M1", "DE/P/P", "KS/L+n", "KS/L",
            "BH/L+1",
        ] {
            assert!(Tiebreak::parse(wrong).is_err(), "{wrong}");
        }
    }
}
