//! `toguz event`.

use std::path::PathBuf;

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::details::{AmendDetails, Logo};
use crate::tournament::Detail;
use crate::{disk, report};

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

    /// What the hall's screen tells everybody, such as when lunch is
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,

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
        self.output.format()?;
        let typed = [
            (Detail::Name, self.name),
            (Detail::Place, self.place),
            (Detail::Dates, self.dates),
            (Detail::Organiser, self.organiser),
            (Detail::ChiefArbiter, self.chief_arbiter),
            (Detail::ChiefSecretary, self.chief_secretary),
            (Detail::Message, self.message),
        ];
        let read = |path: PathBuf| {
            let name = path.display().to_string();
            disk::read(&path, Logo::MOST_MEGABYTES).map(|bytes| Logo { name, bytes })
        };
        let amendment = AmendDetails {
            details: typed.into_iter().filter_map(|(detail, text)| Some((detail, text?))).collect(),
            logo: self.logo.map(read).transpose()?,
            no_logo: self.no_logo,
            ..AmendDetails::default()
        };
        if amendment != AmendDetails::default() {
            context.run(&amendment)?;
        }
        self.output.show(context, report::tournaments::details(&context.event()?.details()?))
    }
}
