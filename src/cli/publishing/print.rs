//! `toguz print`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::pdf;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::site::print::{self, Order, Printout};
use crate::tournament::Round;

/// Lay out lists, slips, score sheets, diplomas or the protocol for A4 paper
///
/// It writes one HTML file to print from a browser, or with -o FILE.pdf a PDF, through an installed
/// Edge, Chrome or Chromium.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz print pairings names slips -o round.html\n  \
    toguz print diplomas protocol --all -o closing.pdf")]
pub struct Args {
    /// What to print: `pairings` is by board, and `names` is the pairings by name, `cards` are name
    /// cards for the tables, and `matches` are protocols for the captains to sign
    #[arg(required = true, value_name = "WHAT", value_parser = values::coded::<Printout>())]
    printouts: Vec<Printout>,

    /// The round to print, or to print the tables after [default: the one being played]
    #[arg(long, value_parser = values::round)]
    round: Option<Round>,

    /// Every tournament of the event
    #[arg(long)]
    all: bool,

    /// Give diplomas down to this place [default: to the winners of medals and prizes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    places: Option<u16>,

    /// Where the site is, for the poster and its QR code
    #[arg(long, value_name = "URL")]
    address: Option<String>,

    /// A folder of templates that replace the built-in ones: see `toguz templates`
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,

    /// Write to this file [default: standard output, or print-WHAT.html at a terminal]
    #[arg(short = 'o', long = "output", id = "output_file", value_name = "FILE")]
    file: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let usual = || PathBuf::from(format!("print-{}.html", self.printouts[0]));
        let file = self.file.clone().or_else(|| io::stdout().is_terminal().then(usual));
        let Self { printouts, round, all, places, address, templates, .. } = self;
        let is_poster_alone = printouts.iter().all(|&printout| printout == Printout::Poster);
        let tournaments = context.tournament_ids(all || is_poster_alone)?;
        let order = Order { printouts, round, tournaments, places, address, templates };
        let printed = print::print(context.event()?, &order, context.language)?;
        let is_pdf =
            |path: &PathBuf| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("pdf"));
        let bytes = match file.as_ref().filter(|path| is_pdf(path)) {
            Some(path) => pdf::from_html(&printed.html, path)?,
            None => printed.html,
        };
        printed.warnings.iter().for_each(|warning| context.warn(warning));
        context.deliver(&bytes, file.as_deref())
    }
}
