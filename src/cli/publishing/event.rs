//! `toguz event`.

use std::path::PathBuf;

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::details::{self, Amendment};
use crate::site;

/// Show or set the event's name, place, dates, officials and logo
///
/// They head the site and the printouts. An empty value, as in --place "", removes one.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  \
    toguz event --name \"Nauryz Cup\" --place Almaty --dates \"21–23 March\" --logo cup.png")]
pub struct Args {
    /// The name of the whole event
    #[arg(long)]
    name: Option<String>,

    /// The town or the hall
    #[arg(long)]
    place: Option<String>,

    /// The dates, in your own words
    #[arg(long)]
    dates: Option<String>,

    /// Who holds the event
    #[arg(long, alias = "organizer", value_name = "NAME")]
    organiser: Option<String>,

    /// Who signs the protocol and the diplomas first
    #[arg(long, value_name = "NAME")]
    chief_arbiter: Option<String>,

    /// Who signs them second
    #[arg(long, value_name = "NAME")]
    chief_secretary: Option<String>,

    /// A PNG, JPEG, GIF, WebP or SVG picture, which is copied into the event file
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,

    /// Remove the logo
    #[arg(long, conflicts_with = "logo")]
    no_logo: bool,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let amendment = Amendment {
            name: self.name,
            place: self.place,
            dates: self.dates,
            organiser: self.organiser,
            chief_arbiter: self.chief_arbiter,
            chief_secretary: self.chief_secretary,
            logo: (self.no_logo || self.logo.is_some()).then_some(self.logo),
        };
        self.output.format()?;
        if amendment != Amendment::default() {
            context.report(details::set(&context.desk, &amendment)?);
        }
        let details = context.desk.read(|event| event.details())?;
        self.output.show(context, site::details_listing(&details))
    }
}
