//! `toguz print`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use crate::cli::{Context, values};
use crate::error::{Error, Result};
use crate::site::print::{self, Order, Printout};
use crate::text::msg;
use crate::tournament::Round;

/// Lay out lists, slips, score sheets, diplomas or the protocol for A4 paper
///
/// It writes one HTML file. Open that in a browser, and print it or save it as PDF.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz print pairings names slips -o round.html\n  \
    toguz print diplomas protocol --all -o closing.html")]
pub struct Args {
    /// What to print: `pairings` is by board, and `names` is the pairings by name
    #[arg(required = true, value_name = "WHAT", value_parser = values::coded::<Printout>())]
    printouts: Vec<Printout>,

    /// The round of the pairings, slips, sheets, standings or crosstable [default: the latest]
    #[arg(long, value_parser = values::round)]
    round: Option<Round>,

    /// Every tournament of the event
    #[arg(long)]
    all: bool,

    /// Give diplomas down to this place [default: to the winners of medals and prizes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    places: Option<u16>,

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
        let is_pdf =
            |path: &&PathBuf| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("pdf"));
        if let Some(path) = file.as_ref().filter(is_pdf) {
            return Err(Error::refused(msg!("site-print-not-pdf", path = path))
                .hint(msg!("site-print-not-pdf-hint")));
        }
        let Self { printouts, round, all, places, templates, .. } = self;
        let tournaments = context.tournament_ids(all)?;
        let order = Order { printouts, round, tournaments, places, templates };
        let printed = print::print(context.event()?, &order, context.language)?;
        printed.warnings.iter().for_each(|warning| context.warn(warning));
        context.deliver(&printed.html, file.as_deref())
    }
}
