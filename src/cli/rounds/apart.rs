//! `toguz apart`.

use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::ops::rounds::{KeepApart, LetMeet, Who};
use crate::report;
use crate::tournament::Round;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Add(Add),
    /// List who is kept apart
    #[command(after_help = "Example:\n  toguz apart list")]
    List {
        #[command(flatten)]
        output: Output,
    },
    /// Let players meet again, from the next round
    #[command(after_help = "Example:\n  toguz apart remove 1")]
    Remove {
        /// The number that `apart list` shows
        number: usize,
    },
}

/// Keep players from meeting
#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("who").required(true))]
#[command(
    after_help = "Examples:\n  toguz apart add --clubs --to 2 --wish\n  toguz apart add --group Sisters 4 Dana"
)]
pub struct Add {
    /// Any two players of one club
    #[arg(long, group = "who", alias = "club")]
    clubs: bool,

    /// Any two players of one region
    #[arg(long, group = "who", alias = "region")]
    regions: bool,

    /// Any two players of one country
    #[arg(long, group = "who", alias = "federation")]
    federations: bool,

    /// Any two of the players named, as a group with this name
    #[arg(long, group = "who", value_name = "NAME", requires = "players")]
    group: Option<String>,

    /// The group's members
    #[arg(value_name = "PLAYER", conflicts_with_all = ["clubs", "regions", "federations"])]
    players: Vec<String>,

    /// The first round [default: the next]
    #[arg(long, value_name = "R", value_parser = values::round)]
    from: Option<Round>,

    /// The last round [default: to the end]
    #[arg(long, value_name = "R", value_parser = values::round)]
    to: Option<Round>,

    /// Let them meet if no round exists otherwise
    #[arg(long)]
    wish: bool,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        match self {
            Self::Add(Add { clubs, regions, group, players, from, to, wish, .. }) => {
                let who = match group {
                    Some(_) => Who::Group,
                    None if clubs => Who::Club,
                    None if regions => Who::Region,
                    None => Who::Federation,
                };
                let (name, players) =
                    (group.unwrap_or_default(), super::ids(&tournament, &players)?);
                context.run(&KeepApart {
                    tournament: tournament.id,
                    who,
                    name,
                    players,
                    from,
                    to,
                    wish,
                })
            }
            Self::Remove { number } => {
                context.run(&LetMeet { tournament: tournament.id, number, seen: None })
            }
            Self::List { output } => output.show(context, report::rounds::separations(&tournament)),
        }
    }
}
