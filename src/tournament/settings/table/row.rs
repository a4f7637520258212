//! One row of the table.

use super::value::{Form, Value};
use crate::error::{Error, Result};
use crate::text::{Coded, Message, msg};
use crate::tournament::{Rules, Settings, System};

/// What the fronts need to know of one setting.
pub struct Setting {
    /// Its name on the command line, in a form, and in an error's field.
    pub flag: &'static str,
    pub label: Message,
    pub help: Message,
    /// Most arbiters set it. A form folds the others away.
    pub is_common: bool,
    /// The systems in which it means something.
    pub systems: &'static [System],
    /// It means something only where teams meet in matches.
    pub is_of_teams: bool,
    /// Paired rounds rest on it, so it cannot change once there is one.
    pub is_fixed_by_pairing: bool,
    /// The default in words, where it is not simply a value.
    pub usually: Option<Message>,
    value: Value,
}

impl Setting {
    /// A rare setting of every system, which can change at any time.
    pub(super) fn new(flag: &'static str, label: Message, help: Message, value: Value) -> Self {
        let (is_common, is_fixed_by_pairing, systems) = (false, false, System::ALL);
        Self {
            flag,
            label,
            help,
            is_common,
            systems,
            is_of_teams: false,
            is_fixed_by_pairing,
            usually: None,
            value,
        }
    }

    pub(super) fn common(self) -> Self {
        Self { is_common: true, ..self }
    }

    pub(super) fn only(self, systems: &'static [System]) -> Self {
        Self { systems, ..self }
    }

    pub(super) fn of_teams(self) -> Self {
        Self { is_of_teams: true, ..self }
    }

    pub(super) fn fixed_by_pairing(self) -> Self {
        Self { is_fixed_by_pairing: true, ..self }
    }

    pub(super) fn usually(self, words: Message) -> Self {
        Self { usually: Some(words), ..self }
    }

    pub fn form(&self) -> &Form {
        &self.value.form
    }

    /// Whether it is worth showing of a tournament. Those of teams are not, if it has none.
    pub fn concerns(&self, settings: &Settings) -> bool {
        settings.matches.boards.is_some() || !(self.is_of_teams || self.flag == "boards")
    }

    /// The value as it would be typed. `None` if there is none.
    pub fn read(&self, settings: &Settings) -> Option<String> {
        (self.value.read)(settings)
    }

    pub fn write(&self, settings: &mut Settings, text: &str) -> Result<()> {
        (self.value.write)(settings, text.trim()).map_err(|why| Error::invalid(why).at(self.flag))
    }

    /// A value that [`read`](Self::read) gave, as people say it.
    pub fn in_words(&self, value: Option<&str>) -> Message {
        let Some(text) = value.filter(|text| !text.is_empty()) else { return msg!("choice-none") };
        match self.form() {
            Form::Choice(choices) => {
                let chosen = choices.iter().find(|(code, _)| *code == text);
                chosen.map_or_else(|| Message::verbatim(text), |(_, name)| name.clone())
            }
            Form::YesNo if text == "yes" => msg!("flag-yes"),
            Form::YesNo => msg!("flag-no"),
            Form::Number | Form::Text(_) | Form::Timetable => Message::verbatim(text),
        }
    }

    /// The value in a new tournament with this preset.
    pub fn default_under(&self, rules: Rules) -> Option<String> {
        let mut settings = Settings::default();
        settings.adopt(rules);
        self.read(&settings)
    }
}
