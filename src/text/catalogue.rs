//! Tests that the source, the English messages and the translations agree.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::{Coded, Language};

/// The arguments that the command line fills in.
const PREFIXES: [&str; 2] = ["toguz", "toguz-t"];

/// What a message's text depends on.
#[derive(Debug, Default)]
struct Needs {
    arguments: BTreeSet<&'static str>,
    /// The named forms of each plural choice.
    plurals: Vec<BTreeSet<&'static str>>,
}

fn catalogue(language: Language) -> BTreeMap<&'static str, Needs> {
    let mut messages = BTreeMap::new();
    for source in language.sources() {
        let resource = fluent_syntax::parser::parse(source)
            .unwrap_or_else(|(_, errors)| panic!("{language}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                assert!(language.bundle(message.id.name).is_some(), "{}", message.id.name);
                let mut needs = Needs::default();
                gather(message.value.as_ref().unwrap(), &mut needs);
                assert!(
                    messages.insert(message.id.name, needs).is_none(),
                    "{language} has {} twice",
                    message.id.name
                );
            }
        }
    }
    messages
}

fn gather(pattern: &Pattern<&'static str>, needs: &mut Needs) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        // Each file is parsed alone, so one message cannot lean on another.
        assert!(!matches!(inline, InlineExpression::MessageReference { .. }), "{inline:?}");
        if let InlineExpression::VariableReference { id } = inline {
            needs.arguments.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            let forms = variants.iter().filter_map(|variant| match variant.key {
                VariantKey::Identifier { name } => Some(name),
                VariantKey::NumberLiteral { .. } => None,
            });
            needs.plurals.push(forms.collect());
            variants.iter().for_each(|variant| gather(&variant.value, needs));
        }
    }
}

fn text_of(folder: &str) -> String {
    let files = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .into_iter()
        .flatten();
    files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect()
}

/// The id and the text of the arguments in each use of the message macro.
fn uses(source: &str) -> impl Iterator<Item = (&str, &str)> {
    source.match_indices(concat!("msg", "!(")).filter_map(|(start, opening)| {
        let (id, rest) =
            source[start + opening.len()..].trim_start().strip_prefix('"')?.split_once('"')?;
        let mut depth = 1;
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        Some((id, &rest[..end]))
    })
}

#[test]
fn every_message_in_the_source_has_its_english_text_and_its_arguments() {
    let english = catalogue(Language::English);
    let mut faults = BTreeSet::new();
    for (id, given) in uses(&text_of("src")) {
        let Some(needs) = english.get(id) else {
            faults.insert(format!("locales/en lacks {id}"));
            continue;
        };
        let twin = english.get(format!("cli-{id}").as_str());
        let needed = needs.arguments.iter().chain(twin.iter().flat_map(|twin| &twin.arguments));
        let missing = needed
            .filter(|name| !PREFIXES.contains(name) && !given.contains(&format!(" {name} =")));
        faults.extend(missing.map(|name| format!("{id} is not given ${name}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Nothing writes this line any more, but the logs of released files hold it.
#[test]
fn a_line_of_an_older_log_keeps_its_words() {
    assert!(catalogue(Language::English).contains_key("log-settings-changed"));
}

#[test]
fn every_english_message_is_used() {
    let source = text_of("src") + &text_of("templates") + &text_of("desk");
    let quoted: BTreeSet<&str> = source.split('"').collect();
    let unused: Vec<_> = catalogue(Language::English)
        .into_keys()
        .filter(|id| !quoted.contains(id.trim_start_matches("cli-")))
        .collect();
    assert!(unused.is_empty(), "nothing says {unused:?}");
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_plurals() {
    let english = catalogue(Language::English);
    let mut faults = Vec::new();
    for &language in Language::ALL {
        let translated = catalogue(language);
        let extra = translated.keys().filter(|id| !english.contains_key(*id));
        faults.extend(extra.map(|id| format!("{language} has {id}, which English lacks")));
        for (id, original) in &english {
            let Some(needs) = translated.get(id) else {
                faults.push(format!("{language} lacks {id}"));
                continue;
            };
            // A count that only chooses an English plural may have nothing to choose in Turkish.
            let dropped = original.arguments.difference(&needs.arguments).count();
            if !needs.arguments.is_subset(&original.arguments) || dropped > original.plurals.len() {
                faults.push(format!("{language} has other arguments in {id}"));
            }
            let has_few = matches!(language, Language::Russian | Language::Czech);
            if has_few
                && needs.plurals.iter().any(|forms| forms.contains("one") && !forms.contains("few"))
            {
                faults.push(format!("{language} lacks the form for a few in {id}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_wording_for_the_command_line_has_a_neutral_twin() {
    let english = catalogue(Language::English);
    let neutral = english.keys().filter_map(|id| id.strip_prefix("cli-"));
    let lone: Vec<_> = neutral.filter(|id| !english.contains_key(id)).collect();
    assert!(lone.is_empty(), "only the command line can say {lone:?}");
}

#[test]
fn only_the_command_lines_messages_name_a_command_or_a_flag() {
    let commands = text_of("src/cli");
    let names_one = |line: &&str| {
        let words: Vec<_> = line.split(|c: char| c.is_whitespace() || "“„«(".contains(c)).collect();
        let is_flag = |word: &&str| {
            let name = word.trim_start_matches('-');
            ["-f", "-t", "-o"].contains(word) || word.starts_with("--") && !name.is_empty()
        };
        // Every command's help has an example, which is the command line's own list of them.
        let is_command = |pair: &[&str]| {
            pair[0] == "toguz" && commands.contains(&format!("\\n  toguz {} ", pair[1]))
        };
        let has_code = ["`", "$toguz", "$command"].iter().any(|mark| line.contains(mark));
        has_code || words.iter().any(is_flag) || words.windows(2).any(is_command)
    };
    for &language in Language::ALL {
        let own: Vec<_> = language.command_line_sources().collect();
        let neutral = language.sources().filter(|source| !own.contains(source));
        let lines = neutral.flat_map(str::lines).filter(|line| !line.starts_with('#'));
        let faults: Vec<_> = lines.filter(names_one).collect();
        assert!(faults.is_empty(), "{language}: move to cli.ftl: {faults:#?}");
    }
}
