//! `toguz team add`, `import`, `form`, `list`, `edit` and `remove`.

use crate::cli::players::ListFile;
use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::ops::teams::{AddTeam, EditTeam, FormTeams, Member, RemoveTeam};
use crate::people::{self, Affiliation};
use crate::report;
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Entry, Team, Tournament};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Enter a team. After round 1 it is a late entry
    #[command(
        after_help = "Example:\n  toguz team add Almaty Dana Bolat Aidos Zere --captain Dana"
    )]
    Add {
        /// The team's name
        name: String,
        #[command(flatten)]
        members: Members,
        /// What each round scores that a late team missed [default: the tournament's setting]
        #[arg(long, value_parser = values::coded::<ByePoints>())]
        late_points: Option<ByePoints>,
    },
    /// Enter the teams of an entry list. A column of boards gives the order, or else the rows do
    #[command(after_help = "Example:\n  toguz team import league.xlsx --dry-run")]
    Import {
        #[command(flatten)]
        list: ListFile,
        /// What each round scores that a late team missed [default: the tournament's setting]
        #[arg(long, value_parser = values::coded::<ByePoints>())]
        late_points: Option<ByePoints>,
        #[command(flatten)]
        output: Output,
    },
    /// Make a team of each club, region or country, in order of rating
    ///
    /// It takes the players who are in no team, or if there are none, the event's people.
    #[command(after_help = "Example:\n  toguz team form --by region --size 5")]
    Form {
        /// What a team's players have in common
        #[arg(long, default_value = "club", value_parser = values::coded::<Affiliation>())]
        by: Affiliation,
        /// The most players in a squad, with its reserves [default: all]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
        size: Option<u8>,
    },
    /// List the teams, each with its players in board order
    #[command(after_help = "Example:\n  toguz team list")]
    List {
        #[command(flatten)]
        output: Output,
    },
    /// Change a team's name, its officials, or its whole squad and board order
    #[command(after_help = "Example:\n  toguz team edit Almaty Bolat Dana Aidos Zere Madi")]
    Edit {
        /// A pairing number, a name, or a part of a name
        team: String,
        #[command(flatten)]
        members: Members,
        /// Its new name
        #[arg(long)]
        name: Option<String>,
    },
    /// Remove a team that was never paired. Its players stay, in no team
    #[command(after_help = "Example:\n  toguz team remove Almaty")]
    Remove {
        /// A pairing number, a name, or a part of a name
        team: String,
    },
}

#[derive(Debug, clap::Args)]
pub struct Members {
    /// The players in board order, with the reserves last. A name that is not entered is added
    #[arg(value_name = "PLAYER")]
    players: Vec<String>,

    /// The captain's name
    #[arg(long, value_name = "NAME")]
    captain: Option<String>,

    /// The coach's name
    #[arg(long, value_name = "NAME")]
    coach: Option<String>,
}

impl Command {
    pub fn run(self, context: &Context, within: &Tournament) -> Result<()> {
        let tournament = within.id;
        match self {
            Self::Add { name, members, late_points } => context.run(&AddTeam {
                tournament,
                name,
                squad: members.squad(within, None)?,
                captain: members.captain.unwrap_or_default(),
                coach: members.coach.unwrap_or_default(),
                late_points,
            }),
            Self::Import { mut list, late_points, output } => {
                let speed = within.settings.speed;
                list.of_teams = true;
                list.import(context, Some(tournament), speed, late_points, &output)
            }
            Self::Form { by, size } => {
                context.run(&FormTeams { tournament, by, size: size.map(usize::from) })
            }
            Self::List { output } => output.show(context, report::teams::teams(within)),
            Self::Edit { team, members, name } => {
                let team = within.find_team(&team)?;
                let squad = Some(members.squad(within, Some(team))?).filter(|it| !it.is_empty());
                let Members { captain, coach, .. } = members;
                context.run(&EditTeam {
                    tournament,
                    team: team.id,
                    name,
                    captain,
                    coach,
                    squad,
                    seen: None,
                })
            }
            Self::Remove { team } => {
                context.run(&RemoveTeam { tournament, team: within.find_team(&team)?.id })
            }
        }
    }
}

impl Members {
    /// A part of a name is looked for among the team's own players and those in no team, so that a
    /// new Ali is not taken for another team's Alibek.
    fn squad(&self, tournament: &Tournament, team: Option<&Team>) -> Result<Vec<Member>> {
        let own = team.map(|team| tournament.squad(team).players).unwrap_or_default();
        let free: Vec<&Entry> = own.into_iter().chain(tournament.unattached()).collect();
        let member = |typed: &String| {
            let is_number = typed.trim().parse::<u16>().is_ok();
            Ok(match people::named(typed, free.iter().map(|entry| &entry.person))[..] {
                [] if !is_number => Member::named(typed),
                [index] if !is_number => Member::Entered(free[index].id),
                _ => Member::Entered(tournament.find_player(typed)?.id),
            })
        };
        self.players.iter().map(member).collect()
    }
}
