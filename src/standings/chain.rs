//! Chains of tie-breaks, such as `BH/C1,BH,SB`.

use super::code::{Tiebreak, summaries};
use crate::error::{Error, Result};
use crate::text::msg;
use crate::tournament::Settings;

/// The most codes in one chain. Every tie-break of teams with every usual modifier makes about eighty.
const LONGEST_CHAIN: usize = 100;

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
            return Err(Error::too_large(msg!("tiebreak-chain-too-long", limit = LONGEST_CHAIN)));
        }
        Ok(Self(chain))
    }

    /// The chain that a tournament's settings give.
    pub fn of(settings: &Settings) -> Result<Self> {
        Self::from_codes(settings.tiebreak_codes()).map_err(|error| offering(error, settings))
    }

    /// As [`parse`](Self::parse), for one tournament. What means nothing in it is refused.
    pub fn parse_for(list: &str, settings: &Settings) -> Result<Self> {
        let chain = Self::parse(list).map_err(|error| offering(error, settings))?;
        chain.check_suits(settings).map(|()| chain)
    }

    /// Refuses a tie-break that means nothing in this tournament.
    pub fn check_suits(&self, settings: &Settings) -> Result<()> {
        match self.0.iter().find_map(|tiebreak| tiebreak.misfit(settings)) {
            Some(reason) => {
                Err(Error::refused(reason).at("tiebreaks").hint(msg!("tiebreak-misfit-hint")))
            }
            None => Ok(()),
        }
    }

    pub fn tiebreaks(&self) -> &[Tiebreak] {
        &self.0
    }
}

/// Where teams meet, the list of codes that an unknown one is given goes on with theirs.
fn offering(error: Error, settings: &Settings) -> Error {
    let is_offered = settings.matches.boards.is_some() && error.message().id == "tiebreak-unknown";
    error.at("tiebreaks").with_details(summaries(true).filter(|_| is_offered))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::standings::Trim;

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
            "BH/L+1", "WIN:GP", "EDE:MP", "BH:XP", "SSSC/K0", "SSSC/Kn", "BH/K2", "TBR/P",
        ] {
            assert!(Tiebreak::parse(wrong).is_err(), "{wrong}");
        }
    }
}
