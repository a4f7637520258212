//! `toguz standings`.

use super::filter::FilterFlags;
use super::view::{self, View};
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report::{Listing, ranking};
use crate::standings::Standings;
use crate::tournament::Tournament;
use crate::tournament::settings::ranking::{Category, Filter};

/// Show the places, points and tie-breaks
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  toguz standings\n  toguz standings --round 5 --sex f --under 14"
)]
pub struct Args {
    #[command(flatten)]
    view: View,

    /// Every tournament of the event
    #[arg(long)]
    all: bool,

    /// Only a category made with `toguz category add`
    #[arg(long, value_name = "NAME", conflicts_with = "FilterFlags")]
    category: Option<String>,

    #[command(flatten)]
    filter: FilterFlags,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut tournaments = context.desk.tournaments(self.all)?;
        // Over every tournament, a category picks those that have it, if any does.
        if let Some(name) = &self.category {
            let has_it =
                |tournament: &Tournament| tournament.settings.ranking.find_category(name).is_ok();
            if tournaments.iter().any(has_it) {
                tournaments.retain(has_it);
            }
        }
        let all = self.view.rank_each(&tournaments, self.all)?;
        let listings =
            all.iter().map(|standings| self.listing(standings)).collect::<Result<Vec<_>>>()?;
        view::show(context, &self.output, listings, self.all)
    }

    fn listing(&self, standings: &Standings) -> Result<Listing> {
        let settings = &standings.tournament().settings;
        let category = match &self.category {
            Some(name) => settings.ranking.find_category(name)?.clone(),
            None => Category { name: String::new(), filter: self.filter.filter(settings)? },
        };
        if category.filter == Filter::default() {
            return Ok(ranking::standings(standings));
        }
        Ok(ranking::category_standings(standings, &category))
    }
}
