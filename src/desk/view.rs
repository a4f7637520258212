//! The desk's templates, style sheets and scripts, which are compiled in.

use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use tera::{Context, Kwargs, State, Tera, Value};

use crate::render::html::{Templates, fit};
use crate::text::{Arg, Coded, Language, Message};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/desk");

/// What the desk shares with the site, so that it looks the same.
const SITE_COMPONENTS: [&str; 3] =
    ["components/table.html", "components/ratings.html", "components/bracket.html"];

/// The templates of each language, compiled when a browser first asks for it.
#[derive(Default)]
pub struct Views([OnceLock<Tera>; Language::ALL.len()]);

impl Views {
    pub fn render(&self, template: &str, page: &Context, language: Language) -> String {
        let tera = self.0[language as usize].get_or_init(|| compile(language));
        tera.render(template, page).unwrap_or_else(|error| panic!("{error}"))
    }
}

/// One of the desk's own style sheets and scripts, or else one of the site's.
pub fn asset(name: &str) -> Option<&'static [u8]> {
    let path = format!("assets/{name}");
    let own = FILES.get_file(&path).map(include_dir::File::contents);
    own.or_else(|| Templates::built_in().get(&path).copied())
}

fn compile(language: Language) -> Tera {
    let own = FILES.get_dir("templates").into_iter().flat_map(Dir::files);
    let own = own.filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents())));
    let shared = SITE_COMPONENTS.map(|name| (name, Templates::built_in()[name]));
    let sources: Vec<(String, String)> = own
        .chain(shared)
        .map(|(name, bytes)| (name.to_owned(), String::from_utf8_lossy(bytes).into_owned()))
        .collect();

    let mut tera = Tera::new();
    tera.register_filter("fit", fit);
    tera.register_filter("say", move |id: &str, arguments: Kwargs, _: &State<'_>| {
        let args = arguments.iter().map(|(name, value)| (name.to_string().into(), argument(value)));
        language.say(&Message { id: id.to_owned().into(), args: args.collect() })
    });
    tera.add_raw_templates(sources).unwrap_or_else(|error| panic!("{error}"));
    tera
}

fn argument(value: &Value) -> Arg {
    match (value.as_i64(), value.as_array()) {
        (Some(number), _) => number.into(),
        (_, Some(items)) => Arg::List(items.iter().map(argument).collect()),
        _ => value.to_string().into(),
    }
}
