//! `toguz table`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::ranking::{KeepTable, RemoveTable};
use crate::report::ranking;
use crate::standings::kept::Kept;
use crate::tournament::Tournament;
use crate::tournament::settings::ranking::Sum;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// List the kept tables
    #[command(after_help = "Example:\n  toguz table list")]
    List(Output),
    /// Show a kept table
    #[command(after_help = "Example:\n  toguz table show Regions")]
    Show {
        /// Its name, or a part of it
        name: String,

        #[command(flatten)]
        output: Output,
    },
    /// Stop keeping a table
    #[command(after_help = "Example:\n  toguz table remove Regions")]
    Remove {
        /// Its name, or a part of it
        name: String,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let details = context.event()?.details()?;
        match self {
            Self::List(output) => {
                let tournaments = context.event()?.every_tournament()?;
                output.show(
                    context,
                    ranking::kept_tables(&Kept::each(&details.tables, &tournaments)?),
                )
            }
            Self::Show { name, output } => {
                let (table, tournaments) =
                    (details.find_table(&name)?, context.event()?.every_tournament()?);
                output.show(context, ranking::kept_table(&Kept::of(table, &tournaments)?))
            }
            Self::Remove { name } => {
                context.run(&RemoveTable { name: details.find_table(&name)?.name.clone() })
            }
        }
    }
}

/// The option of `teams` and `combined` that makes a table.
#[derive(Debug, clap::Args)]
pub struct Keep {
    /// Keep the table under this name, to be awarded, printed and published
    #[arg(long, value_name = "NAME")]
    keep: Option<String>,
}

impl Keep {
    pub fn if_asked(self, context: &Context, tournaments: &[Tournament], sum: Sum) -> Result<()> {
        let tournaments = tournaments.iter().map(|tournament| tournament.id).collect();
        self.keep.map_or(Ok(()), |name| context.run(&KeepTable { name, tournaments, sum }))
    }
}
