//! `toguz archive`.

use super::players::choice::person;
use super::{Context, Output, choice};
use crate::error::Result;
use crate::ops::archive::{KeepApart, Unmerge};
use crate::ops::players::MergePeople;
use crate::report::archive::{DossierOf, Doubts, Events};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// List the events that were imported
    #[command(after_help = "Example:\n  toguz archive events")]
    Events(Output),
    /// List the pairs of people who may be one, and wait for your answer
    #[command(after_help = "Example:\n  toguz archive doubts")]
    Doubts(Output),
    /// Answer that two are one person
    #[command(after_help = "Example:\n  toguz archive same 12 31")]
    Same(Pair),
    /// Answer that two are different people
    #[command(after_help = "Example:\n  toguz archive different 12 31")]
    Different(Pair),
    /// Show how each event listed a person
    #[command(after_help = "Example:\n  toguz archive person \"Bekova Asel\"")]
    Person {
        /// An id from `people list`, a name, or a part of one
        person: String,

        #[command(flatten)]
        output: Output,
    },
    /// Take apart two people who were wrongly made one
    #[command(after_help = "Example:\n  toguz archive unmerge 12 \"Spring Open\"")]
    Unmerge {
        /// An id from `people list`, a name, or a part of one
        person: String,

        /// Those that somebody else played in. The rest of each one's event goes with it
        #[arg(value_name = "TOURNAMENT", required = true)]
        tournaments: Vec<String>,
    },
}

#[derive(Debug, clap::Args)]
pub struct Pair {
    /// An id from `archive doubts`, or a name
    #[arg(value_name = "PERSON")]
    first: String,

    /// The other one
    #[arg(value_name = "OTHER")]
    second: String,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let event = context.event()?;
        let person = |typed: &str| person(context, typed);
        match self {
            Self::Events(output) => output.show(context, event.ask(&Events)?),
            Self::Doubts(output) => output.show(context, event.ask(&Doubts(None))?.listing()),
            Self::Same(Pair { first, second }) => context.run(&MergePeople {
                kept: person(&first)?,
                other: person(&second)?,
                force: false,
            }),
            Self::Different(Pair { first, second }) => {
                context.run(&KeepApart { first: person(&first)?, second: person(&second)? })
            }
            Self::Person { person: typed, output } => {
                output.show(context, event.ask(&DossierOf(person(&typed)?))?.listing())
            }
            Self::Unmerge { person: typed, tournaments } => {
                let dossier = event.ask(&DossierOf(person(&typed)?))?;
                let theirs: Vec<_> = dossier.entries.into_iter().map(|it| it.tournament).collect();
                let named = tournaments.iter().map(|name| choice::find(&theirs, name));
                let tournaments = named.collect::<Result<_>>()?;
                context.run(&Unmerge { person: dossier.person.id, tournaments }).map(drop)
            }
        }
    }
}
