//! The command line's own wording of a message, which may name commands and flags.
//!
//! Where `locales/*/cli*.ftl` has `cli-ID`, it is said in place of `ID`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::text::{Arg, Language, Message};

/// What a command acts on, which decides the options that it must begin with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope<'a> {
    Event,
    /// The tournament that the message names, or else the one that this run is about.
    Tournament(Option<&'a str>),
}

/// Each message of the command line, and whether it holds a command for a tournament.
static OWN: LazyLock<HashMap<&str, bool>> = LazyLock::new(|| {
    let (mut own, mut id) = (HashMap::new(), "");
    let lines = Language::English.command_line_sources().flat_map(str::lines);
    for line in lines.filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split([' ', '=']).next().unwrap_or(line);
        }
        *own.entry(id).or_default() |= line.contains("$toguz-t");
    }
    own
});

/// Whether [`reword`] would change anything.
pub fn differs(message: &Message) -> bool {
    fn nested(arg: &Arg) -> bool {
        match arg {
            Arg::Message(message) => differs(message),
            Arg::List(items) => items.iter().any(nested),
            Arg::Number(_) | Arg::Text(_) => false,
        }
    }
    own(&message.id).is_some() || message.args.iter().any(|(_, arg)| nested(arg))
}

/// Turns a message, and those nested in it, into the command line's. Commands begin with `prefix`.
pub fn reword(message: &mut Message, prefix: &dyn Fn(Scope<'_>) -> String) {
    fn nested(arg: &mut Arg, prefix: &dyn Fn(Scope<'_>) -> String) {
        match arg {
            Arg::Message(message) => reword(message, prefix),
            Arg::List(items) => items.iter_mut().for_each(|item| nested(item, prefix)),
            Arg::Number(_) | Arg::Text(_) => {}
        }
    }
    message.args.iter_mut().for_each(|(_, arg)| nested(arg, prefix));
    let Some((id, is_for_tournament)) = own(&message.id) else { return };
    message.id = id.into();
    let mut fill = |name: &'static str, make: &dyn Fn(&Message) -> String| {
        if message.args.iter().all(|(given, _)| given != name) {
            message.args.push((name.into(), make(message).into()));
        }
    };
    fill("toguz", &|_| prefix(Scope::Event));
    if is_for_tournament {
        fill("toguz-t", &|message| prefix(Scope::Tournament(named_tournament(message))));
    }
}

fn own(id: &str) -> Option<(&'static str, bool)> {
    let found = OWN.get_key_value(format!("cli-{id}").as_str()).or_else(|| OWN.get_key_value(id));
    found.map(|(&id, &is_for_tournament)| (id, is_for_tournament))
}

pub fn named_tournament(message: &Message) -> Option<&str> {
    message.args.iter().find_map(|(name, arg)| match arg {
        Arg::Text(text) if name == "tournament" => Some(text.as_str()),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::msg;

    #[test]
    fn a_nested_message_takes_the_command_lines_wording_and_its_prefix() {
        let mut message = msg!("verbatim", text = msg!("file-damaged-hint"));
        assert_eq!(Language::English.say(&message), "a backup can take its place");
        assert!(differs(&message));
        reword(&mut message, &|_| "toguz -f cup.toguz".into());
        assert!(Language::English.say(&message).starts_with("toguz -f cup.toguz restore lists"));
    }
}
