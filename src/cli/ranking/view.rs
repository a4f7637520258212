//! The options that choose which standings to look at.

use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::render::Format;
use crate::report::{Listing, ranking};
use crate::standings::{Chain, Standings};
use crate::tournament::{Round, Tournament};

#[derive(Debug, clap::Args)]
pub struct View {
    /// After this round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// Rank by these tie-breaks, such as BH/C1,BH,SB, in place of the tournament's own
    #[arg(long, value_name = "LIST")]
    tiebreaks: Option<String>,
}

impl View {
    /// The standings of one tournament. A tie-break that does not suit it is refused.
    pub fn rank<'t>(&self, tournament: &'t Tournament) -> Result<Standings<'t>> {
        let chain = self.chain()?;
        chain.iter().try_for_each(|chain| chain.check_suits(tournament.settings.system))?;
        ranking::rank(tournament, self.round, chain)
    }

    /// With `all`, what suits only some tournaments is no reason to show none: a tie-break is then
    /// skipped with a note, and a tournament that has not reached the round shows its latest.
    pub fn rank_each<'t>(
        &self,
        tournaments: &'t [Tournament],
        all: bool,
    ) -> Result<Vec<Standings<'t>>> {
        let rank = |tournament: &'t Tournament| match all {
            true => {
                ranking::rank(tournament, self.round.min(tournament.latest_round()), self.chain()?)
            }
            false => self.rank(tournament),
        };
        tournaments.iter().map(rank).collect()
    }

    fn chain(&self) -> Result<Option<Chain>> {
        let list = self.tiebreaks.as_deref().filter(|list| !list.eq_ignore_ascii_case("default"));
        list.map(Chain::parse).transpose()
    }
}

/// Shows the standings or the crosstable of each tournament.
pub fn show(
    context: &Context,
    output: &Output,
    mut listings: Vec<Listing>,
    all: bool,
) -> Result<()> {
    if matches!(output.format()?, Format::Json | Format::Csv) {
        ranking::ready_for_programs(&mut listings);
    }
    output.show_each(context, &listings, all)
}
