//! The fields of settings, drawn from their table.

use serde::Serialize;

use crate::desk::visit::Visit;
use crate::text::{Message, msg};
use crate::tournament::settings::table::{Form, Setting, TOPICS};
use crate::tournament::{Rules, Settings, Tournament};

/// The fields that most arbiters fill, and the others by topic.
#[derive(Serialize)]
pub struct Fields {
    common: Vec<Field>,
    rare: Vec<(String, Vec<Field>)>,
}

#[derive(Serialize)]
pub struct Field {
    flag: &'static str,
    label: String,
    help: String,
    value: String,
    placeholder: String,
    is_number: bool,
    options: Vec<(&'static str, String)>,
    /// The value in words, if it can no longer change.
    fixed: Option<String>,
    /// By these the style sheet hides a field that means nothing in the chosen system.
    class: String,
}

impl Fields {
    pub fn for_new(visit: &Visit) -> Self {
        Self::of(visit, |setting| Some(Field::for_new(visit, setting)))
    }

    pub fn of_tournament(visit: &Visit, tournament: &Tournament) -> Self {
        let (settings, has_begun) = (&tournament.settings, !tournament.rounds.is_empty());
        Self::of(visit, |setting| {
            let value = setting.read(settings);
            let is_fixed = has_begun && setting.is_fixed_by_pairing;
            let fixed = is_fixed.then(|| visit.say(&setting.in_words(value.as_deref())));
            let can_matter =
                setting.concerns(settings) && setting.systems.contains(&settings.system);
            let field =
                Field { value: value.unwrap_or_default(), fixed, ..Field::blank(visit, setting) };
            (can_matter || !has_begun).then_some(field)
        })
    }

    /// The timetable has a form of its own.
    fn of(visit: &Visit, field: impl Fn(&Setting) -> Option<Field>) -> Self {
        let fields = |settings: &[Setting], common: bool| -> Vec<Field> {
            let wanted =
                |one: &&Setting| one.is_common == common && !matches!(one.form(), Form::Timetable);
            settings.iter().filter(wanted).filter_map(&field).collect()
        };
        let rare =
            TOPICS.iter().map(|topic| (visit.say(&topic.name), fields(&topic.settings, false)));
        Self {
            common: TOPICS.iter().flat_map(|topic| fields(&topic.settings, true)).collect(),
            rare: rare.filter(|(_, fields)| !fields.is_empty()).collect(),
        }
    }
}

impl Field {
    /// What is left as it is, is not sent on to the core, so the preset and the lot still decide it.
    pub fn for_new(visit: &Visit, setting: &Setting) -> Self {
        let mut field = Self::blank(visit, setting);
        let default = setting.read(&Settings::default());
        let follows_rules =
            setting.flag != "rules" && default != setting.default_under(Rules::Kazakhstan);
        let usually = setting.usually.clone().or(follows_rules.then(|| msg!("desk-by-the-rules")));
        match (usually, field.options.is_empty()) {
            (Some(words), true) => field.placeholder = visit.say(&words),
            (Some(words), false) => field.options.insert(0, ("", visit.say(&words))),
            (None, _) => field.value = default.unwrap_or_default(),
        }
        field
    }

    fn blank(visit: &Visit, setting: &Setting) -> Self {
        let options: Vec<(&str, Message)> = match setting.form() {
            Form::Choice(choices) => choices.clone(),
            Form::YesNo => vec![("no", msg!("flag-no")), ("yes", msg!("flag-yes"))],
            Form::Number | Form::Text(_) | Form::Timetable => Vec::new(),
        };
        // A choice that may be none has no value then, and its form has to send the same.
        let is_optional = setting.read(&Settings::default()).is_none();
        let option = |(code, name): (&'static str, Message)| {
            (if is_optional && code == "none" { "" } else { code }, visit.say(&name))
        };
        let systems = setting.systems.iter().map(|system| format!(" in-{system}"));
        let kind = if setting.is_of_teams { "setting of-teams" } else { "setting" };
        Self {
            flag: setting.flag,
            label: visit.say(&setting.label),
            help: visit.say(&setting.help),
            value: String::new(),
            placeholder: visit.say(setting.usually.as_ref().unwrap_or(&msg!("choice-none"))),
            is_number: matches!(setting.form(), Form::Number),
            options: options.into_iter().map(option).collect(),
            fixed: None,
            class: kind.to_owned() + &systems.collect::<String>(),
        }
    }
}
