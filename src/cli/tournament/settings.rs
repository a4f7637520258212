//! The flags of settings, drawn from their table.

use clap::builder::{PossibleValuesParser, ValueParser};
use clap::{Arg, ArgMatches, Command};

use crate::text::Language;
use crate::tournament::settings::Changes;
use crate::tournament::settings::table::{Form, Setting, TOPICS};
use crate::tournament::{Rules, Settings};

/// The flags of a command that makes a tournament, and so needs `--system`.
pub type NewSettings = SettingsFlags<true>;

/// A flag for each setting.
#[derive(Debug)]
pub struct SettingsFlags<const IS_NEW: bool = false>(pub Changes);

impl<const IS_NEW: bool> clap::Args for SettingsFlags<IS_NEW> {
    /// Deferred, so that other commands do not pay for the wording of this help.
    fn augment_args(command: Command) -> Command {
        command.defer(|command| {
            command.args(TOPICS.iter().flat_map(|topic| {
                let heading = Language::English.say(&topic.name);
                let flags = topic.settings.iter().map(|setting| flag(setting, IS_NEW));
                let heading: &'static str = heading.leak();
                flags.map(move |flag| flag.help_heading(heading))
            }))
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const IS_NEW: bool> clap::FromArgMatches for SettingsFlags<IS_NEW> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            |setting: &Setting| Some((setting.flag, matches.get_one::<String>(setting.flag)?));
        Ok(Self(Setting::all().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

fn flag(setting: &'static Setting, is_new: bool) -> Arg {
    // A value that does not read is wrong usage.
    let checked = ValueParser::new(|text: &str| {
        setting.write(&mut Settings::default(), text).map(|()| text.to_owned())
    });
    let is_required = is_new && setting.flag == "system";
    let mut help = Language::English.say(&setting.help);
    help.extend(
        default(setting).filter(|_| is_new && !is_required).map(|d| format!(" [default: {d}]")),
    );
    let flag = Arg::new(setting.flag).long(setting.flag).help(help).required(is_required);
    match setting.form() {
        Form::Choice(choices) => flag
            .value_name("CHOICE")
            .ignore_case(true)
            .value_parser(PossibleValuesParser::new(choices.iter().map(|&(code, _)| code))),
        Form::YesNo => flag
            .value_name("yes|no")
            .num_args(0..=1)
            .default_missing_value("yes")
            .value_parser(checked),
        Form::Number => flag.value_name("N").value_parser(checked),
        Form::Text(placeholder) => flag.value_name(*placeholder).value_parser(checked),
        Form::Timetable => flag.value_name("TIMES").value_parser(checked),
    }
}

fn default(setting: &Setting) -> Option<String> {
    if let Some(words) = &setting.usually {
        return Some(Language::English.say(words));
    }
    let (fide, kazakh) =
        (setting.default_under(Rules::Fide)?, setting.default_under(Rules::Kazakhstan)?);
    let is_preset = fide != kazakh && setting.flag != "rules";
    Some(if is_preset { format!("{fide}, but {kazakh} under --rules kazakhstan") } else { fide })
}
