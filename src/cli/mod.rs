//! The command line: one file a command, with its arguments, one call, and what it prints.

mod archive;
mod choice;
mod completions;
mod context;
mod demo;
mod desk;
mod exchange;
mod explain;
mod games;
mod help;
mod output;
mod players;
mod prefix;
mod publishing;
mod ranking;
mod remedy;
mod results;
mod rounds;
mod safety;
mod teams;
mod tournament;
mod values;
mod wording;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ArgMatches, CommandFactory, Parser, Subcommand};

use self::context::Context;
use self::output::Output;
use crate::error::Result;
use crate::text::Language;

/// A tournament manager for toguz kumalak.
#[derive(Debug, Parser)]
#[command(
    name = "toguz",
    bin_name = "toguz",
    version,
    arg_required_else_help = true,
    max_term_width = 100
)]
#[command(after_help = "Example:\n  toguz demo demo")]
struct Arguments {
    /// The event file
    #[arg(short = 'f', global = true, env = prefix::FILE_VARIABLE, default_value = prefix::DEFAULT_FILE)]
    #[arg(id = "event_file", long = "file", value_name = "FILE", help_heading = GLOBAL)]
    file: PathBuf,

    /// A tournament's name or a part of it, if the file has several
    #[arg(short = 't', global = true, help_heading = GLOBAL)]
    #[arg(id = "chosen_tournament", long = "tournament", value_name = "TOURNAMENT")]
    tournament: Option<String>,

    /// The language of messages and reports [default: $TOGUZ_LANG, then the locale]
    #[arg(long, global = true, value_parser = values::coded::<Language>(), help_heading = GLOBAL)]
    lang: Option<Language>,

    #[command(flatten)]
    engine: exchange::EngineCall,

    #[command(subcommand)]
    command: Option<Command>,
}

const GLOBAL: &str = "Global options";

#[derive(Debug, Subcommand)]
enum Command {
    Desk(desk::Args),
    Demo(demo::Args),
    #[command(flatten)]
    Tournament(tournament::Command),
    #[command(flatten)]
    Players(players::Command),
    #[command(flatten)]
    Teams(teams::Command),
    #[command(flatten)]
    Rounds(rounds::Command),
    #[command(flatten)]
    Results(results::Command),
    #[command(flatten)]
    Ranking(ranking::Command),
    /// Say why a player got a pairing or a place
    #[command(subcommand, after_help = "Example:\n  toguz explain pairing 7")]
    Explain(explain::Command),
    #[command(flatten)]
    Publishing(publishing::Command),
    #[command(flatten)]
    Safety(safety::Command),
    #[command(flatten)]
    Games(games::Command),
    #[command(flatten)]
    Exchange(exchange::Command),
    /// See an archive's events, and say who is who in them
    #[command(subcommand, after_help = "Example:\n  toguz archive doubts")]
    Archive(archive::Command),
    Completions(completions::Args),
}

impl Command {
    fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Desk(args) => args.run(context),
            Self::Demo(args) => args.run(context),
            Self::Tournament(command) => command.run(context),
            Self::Players(command) => command.run(context),
            Self::Teams(command) => command.run(context),
            Self::Rounds(command) => command.run(context),
            Self::Results(command) => command.run(context),
            Self::Ranking(command) => command.run(context),
            Self::Explain(command) => command.run(context),
            Self::Publishing(command) => command.run(context),
            Self::Safety(command) => command.run(context),
            Self::Games(command) => command.run(context),
            Self::Exchange(command) => command.run(context),
            Self::Archive(command) => command.run(context),
            Self::Completions(args) => args.run(context),
        }
    }
}

/// Windows leaves wildcards to the program. Only a command that takes files has them expanded,
/// since `*` is also a result.
fn words() -> Vec<OsString> {
    let (typed, expanded) = (Vec::from_iter(std::env::args_os()), Vec::from_iter(wild::args_os()));
    let takes_files = |matches: ArgMatches| {
        let levels = std::iter::successors(Some(&matches), |level| Some(level.subcommand()?.1));
        levels.flat_map(ArgMatches::ids).any(|id| id == "files")
    };
    let is_wanted = || Arguments::command().try_get_matches_from(&typed).is_ok_and(takes_files);
    if typed != expanded && is_wanted() { expanded } else { typed }
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let words = desk::opened_with(words());
    let Arguments { file, tournament, lang, engine, command } =
        match Arguments::try_parse_from(&words) {
            Ok(arguments) => arguments,
            Err(usage) => {
                return exchange::EngineCall::refuse_usage(&usage).unwrap_or_else(|| {
                    let grouped = help::grouped(Arguments::command()).try_get_matches_from(&words);
                    grouped.err().unwrap_or(usage).exit()
                });
            }
        };
    let context = Context::new(file, tournament, lang.unwrap_or_else(preferred_language));
    let Some(command) = command else {
        return engine.run(&context).unwrap_or_else(|| {
            Arguments::command().error(ErrorKind::MissingSubcommand, "a command is required").exit()
        });
    };
    match command.run(&context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            context.refuse(&error);
            ExitCode::FAILURE
        }
    }
}

fn preferred_language() -> Language {
    let mut named = std::env::var("TOGUZ_LANG").into_iter().chain(sys_locale::get_locale());
    named.find_map(|name| Language::of_locale(&name)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_are_consistent() {
        Arguments::command().debug_assert();
    }

    #[test]
    fn every_command_is_in_a_group_of_the_help() {
        let toguz = Arguments::command();
        let names = toguz.get_subcommands().map(clap::Command::get_name);
        assert_eq!(names.filter(|name| !help::lists(name)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn every_command_has_an_example_that_parses() {
        fn check(command: &clap::Command, path: &str) {
            let help = command.get_after_help().or(command.get_after_long_help());
            let help = help.unwrap_or_else(|| panic!("{path} has no example")).to_string();
            let examples: Vec<_> =
                help.lines().map(str::trim).filter(|line| line.starts_with("toguz ")).collect();
            assert!(!examples.is_empty(), "{path} has no example");
            for example in examples {
                let words = shlex::split(example).unwrap();
                let words =
                    words.into_iter().take_while(|word| !["<", ">", "|"].contains(&word.as_str()));
                Arguments::try_parse_from(words)
                    .unwrap_or_else(|error| panic!("{example}: {error}"));
            }
            for inner in command.get_subcommands() {
                check(inner, &format!("{path} {}", inner.get_name()));
            }
        }
        check(&Arguments::command(), "toguz");
    }
}
