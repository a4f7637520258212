//! `toguz demo`.

use std::path::PathBuf;

use super::{Context, Output};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::report::ranking;
use crate::text::msg;
use crate::{demo, site};

/// Run a whole sample event, and publish its site
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz demo demo")]
pub struct Args {
    /// The folder for the event file and the site
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let path = demo::run(&self.folder, context.language)?;
        let tournaments = OpenEvent::read_only(&path)?.every_tournament()?;
        let listings: Vec<_> =
            ranking::rank_each(&tournaments)?.iter().map(ranking::standings).collect();
        Output::default().show_each(context, &listings, true)?;
        let page = self.folder.join(demo::SITE_FOLDER).join(site::FRONT_PAGE);
        context
            .print(&format!("\n{}\n", context.say(&msg!("demo-done", page = &page, path = &path))))
    }
}
