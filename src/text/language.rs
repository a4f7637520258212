//! The six languages, and the wording of a [`Message`] in each.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};
use rustc_hash::FxHashMap;

use super::{Arg, Coded, Message, coded_enum, msg, printable};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

coded_enum! {
    /// A language of messages and reports.
    #[derive(Default)]
    pub enum Language {
        #[default]
        English = "en",
        Kazakh = "kk",
        Russian = "ru",
        Kyrgyz = "ky",
        Czech = "cs",
        Turkish = "tr",
    }
}

impl Language {
    /// The language of a locale name such as `kk_KZ.UTF-8` or `cs-CZ`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        Self::from_code(locale.split(['_', '-', '.', '@']).next()?)
    }

    /// Words a message. Control characters in its arguments are made harmless.
    pub fn say(self, message: &Message) -> String {
        let found = [self, Self::English].into_iter().find_map(|language| {
            let bundle = language.bundle(&message.id)?;
            Some((bundle, bundle.get_message(&message.id)?.value()?))
        });
        debug_assert!(found.is_some(), "no message {}", message.id);
        let Some((bundle, pattern)) = found else {
            return printable(&message.id).into_owned();
        };
        let args: FluentArgs<'_> =
            message.args.iter().map(|(name, arg)| (name.as_ref(), self.value(arg))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "message {}: {errors:?}", message.id);
        text.into_owned()
    }

    fn value(self, arg: &Arg) -> FluentValue<'_> {
        match arg {
            Arg::Number(number) => (*number).into(),
            _ => self.text(arg).into(),
        }
    }

    fn text(self, arg: &Arg) -> Cow<'_, str> {
        match arg {
            Arg::Number(number) => number.to_string().into(),
            Arg::Text(text) => printable(text),
            Arg::List(items) => self.list(items).into(),
            Arg::Message(message) => self.say(message).into(),
        }
    }

    fn list(self, items: &[Arg]) -> String {
        let mut words: Vec<String> = items.iter().map(|item| self.text(item).into()).collect();
        match words.pop() {
            Some(last) if !words.is_empty() => {
                self.say(&msg!("list-and", first = words.join(", "), last = last))
            }
            only => only.unwrap_or_default(),
        }
    }

    /// The file that has a message. Each is parsed on first use, so a command does not pay for the
    /// desk's words.
    pub(super) fn bundle(self, id: &str) -> Option<&'static FluentBundle<FluentResource>> {
        static SHELVES: [OnceLock<Shelf>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        let shelf = SHELVES[self as usize].get_or_init(|| Shelf::of(self));
        let (source, bundle) = &shelf.files[*shelf.file_of.get(id)?];
        Some(bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Direction marks show as boxes in Windows consoles, and no language here needs them.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new((*source).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            bundle
        }))
    }

    pub(super) fn sources(self) -> impl Iterator<Item = &'static str> {
        self.files().filter_map(File::contents_utf8)
    }

    /// The files of the messages that name commands and flags.
    pub(crate) fn command_line_sources(self) -> impl Iterator<Item = &'static str> {
        let is_meant = |file: &&File<'_>| {
            file.path().file_name().is_some_and(|name| name.to_string_lossy().starts_with("cli"))
        };
        self.files().filter(is_meant).filter_map(File::contents_utf8)
    }

    fn files(self) -> impl Iterator<Item = &'static File<'static>> {
        LOCALES.get_dir(self.code()).into_iter().flat_map(Dir::files)
    }
}

/// One language's files, and which of them has each message.
struct Shelf {
    files: Vec<(&'static str, OnceLock<FluentBundle<FluentResource>>)>,
    file_of: FxHashMap<&'static str, usize>,
}

impl Shelf {
    fn of(language: Language) -> Self {
        let files = Vec::from_iter(language.sources().map(|source| (source, OnceLock::new())));
        let ids = files.iter().enumerate().flat_map(|(file, &(source, _))| {
            source.lines().filter_map(move |line| Some((line.split_once(' ')?.0, file)))
        });
        Self { file_of: ids.collect(), files }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locale_names_give_their_language() {
        assert_eq!(Language::of_locale("kk_KZ.UTF-8"), Some(Language::Kazakh));
        assert_eq!(Language::of_locale("cs-CZ"), Some(Language::Czech));
        assert_eq!(Language::of_locale("C"), None);
    }

    #[test]
    fn lists_read_as_prose_and_escapes_are_made_harmless() {
        let say = |text: Arg| Language::English.say(&msg!("verbatim", text = text));
        assert_eq!(say(vec![4, 11, 12].into()), "4, 11 and 12");
        assert_eq!(say(vec!["one"].into()), "one");
        assert_eq!(say("a\u{1b}[2Jb".into()), "a\u{fffd}[2Jb");
    }
}
