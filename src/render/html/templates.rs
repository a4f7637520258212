//! The built-in templates and assets, and an organiser's own in their place.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};
use tera::{Context, ErrorKind, Kwargs, State, Tera, Value};
use walkdir::WalkDir;

use crate::disk;
use crate::error::{Error, Result};
use crate::text::{Coded, Language, Message, msg};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Under this prefix a built-in template stays in reach of the one that replaces it.
const BUILT_IN_PREFIX: &str = "built-in/";
const ASSETS: &str = "assets/";
const PRINT_ASSETS: &str = "assets/print/";
const MOST_FILES: usize = 500;
const MOST_MEGABYTES: u64 = 20;

/// Files by their path from the folder of templates, with `/` between its parts.
type Files = BTreeMap<String, Vec<u8>>;

/// Templates that are ready to draw pages in one language.
pub struct Templates {
    tera: Tera,
    assets: Arc<Files>,
    folder: PathBuf,
    /// One for each of the organiser's files that nothing uses, such as one in the wrong folder.
    pub warnings: Vec<Message>,
    /// Differs whenever the organiser's files do.
    pub fingerprint: u64,
}

impl Templates {
    /// The built-in files, each replaced by the file of the same name in `folder`.
    pub fn load(folder: Option<&Path>, language: Language) -> Result<Self> {
        let own = folder.map(read_folder).transpose()?.unwrap_or_default();
        let folder = folder.map(Path::to_owned).unwrap_or_default();
        let unused = |name| msg!("site-template-unused", path = &folder.join(name));
        let warnings = unused_files(&own).into_iter().map(unused).collect();
        let built_in = Self::built_in();
        let changed = own.iter().filter(|&(name, bytes)| built_in.get(name) != Some(&&bytes[..]));
        let fingerprint =
            BuildHasherDefault::<DefaultHasher>::new().hash_one(Vec::from_iter(changed));
        let built_in = built_in.into_iter().map(|(name, bytes)| (name, bytes.to_vec()));
        let (mut assets, mut sources) = (Files::new(), Vec::new());
        for (prefix, files) in [(BUILT_IN_PREFIX, built_in.collect()), ("", own)] {
            for (name, bytes) in files {
                if name.starts_with(ASSETS) {
                    assets.insert(name, bytes);
                } else if name.ends_with(".html") {
                    sources.push((format!("{prefix}{name}"), decode(&bytes)));
                }
            }
        }
        let mut templates =
            Self { tera: Tera::new(), assets: Arc::new(assets), folder, warnings, fingerprint };
        templates.compile(sources).map_err(|error| templates.broken(&error))?;
        templates.share("language", language.code());
        Ok(templates)
    }

    /// Every file that is compiled in, by name.
    pub fn built_in() -> BTreeMap<String, &'static [u8]> {
        let mut files = BTreeMap::new();
        let mut waiting: Vec<&DirEntry<'static>> = BUILT_IN.entries().iter().collect();
        while let Some(entry) = waiting.pop() {
            waiting.extend(entry.children());
            files.extend(entry.as_file().map(|file| (name_of(file.path()), file.contents())));
        }
        files
    }

    /// Gives every template a value.
    pub fn share(&mut self, name: &'static str, value: &(impl serde::Serialize + ?Sized)) {
        self.tera.global_context().insert(name, value);
    }

    /// The site's style sheets, scripts and pictures, by their path from the folder of templates.
    pub fn assets(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let of_site = self.assets.iter().filter(|(name, _)| !name.starts_with(PRINT_ASSETS));
        of_site.map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    pub fn render(&self, template: &str, page: &Context) -> Result<String> {
        self.tera.render(template, page).map_err(|error| self.broken(&error))
    }

    fn compile(&mut self, sources: Vec<(String, String)>) -> tera::TeraResult<()> {
        let assets = Arc::clone(&self.assets);
        self.tera.register_function("asset", move |arguments: Kwargs, _: &State<'_>| {
            let name = format!("{ASSETS}{}", arguments.must_get::<&str>("name")?);
            let missing = || tera::Error::message(format!("There is no file `{name}`"));
            assets.get(&name).map(|bytes| Value::safe_string(&decode(bytes))).ok_or_else(missing)
        });
        self.tera.register_filter("fit", fit);
        self.tera.set_fallback_prefixes([BUILT_IN_PREFIX])?;
        self.tera.add_raw_templates(sources)
    }

    fn broken(&self, error: &tera::Error) -> Error {
        let broken = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let path = match report.filename() {
                    name if name.starts_with(BUILT_IN_PREFIX) => PathBuf::from(name),
                    name => self.folder.join(name),
                };
                let (line, cause) = (report.span().start_line, report.message());
                Error::invalid(msg!(
                    "site-template-broken",
                    path = &path,
                    line = line,
                    cause = cause
                ))
            }
            // Tera has only a worded report of these, which names each file and line.
            other => Error::invalid(msg!("site-templates-broken", path = &self.folder))
                .with_details(other.to_string().lines().map(Message::verbatim)),
        };
        broken.hint(msg!("site-template-broken-hint"))
    }
}

/// The folder's templates and assets. Hidden files and anything else in it are passed over.
fn read_folder(folder: &Path) -> Result<Files> {
    if !folder.is_dir() {
        return Err(Error::not_found(msg!("site-templates-missing", path = folder))
            .hint(msg!("site-templates-hint")));
    }
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Files::new();
    let entries = WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_visible);
    for (count, entry) in entries.enumerate() {
        if count > MOST_FILES {
            let message = msg!("site-templates-too-many", path = folder, limit = MOST_FILES);
            return Err(Error::too_large(message).hint(msg!("site-templates-hint")));
        }
        let entry = entry.map_err(|cause| disk::cannot_read(folder, &cause.into()))?;
        let name = name_of(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
        let is_code = [".html", ".css", ".js"].iter().any(|end| name.ends_with(end));
        if entry.file_type().is_file() && (is_code || name.starts_with(ASSETS)) {
            files.insert(name, disk::read(entry.path(), MOST_MEGABYTES)?);
        }
    }
    Ok(files)
}

/// The files that are no asset, replace no template, define no component and are named by none.
fn unused_files(own: &Files) -> Vec<&str> {
    let built_in = Templates::built_in();
    let texts: Vec<_> = own.iter().filter(|(name, _)| !name.starts_with(ASSETS)).collect();
    let texts: Vec<_> = texts.iter().map(|(name, bytes)| (name.as_str(), decode(bytes))).collect();
    let is_named = |name: &str| {
        let quoted = [format!("\"{name}\""), format!("'{name}'")];
        texts.iter().any(|(_, text)| quoted.iter().any(|quoted| text.contains(quoted)))
    };
    let is_used = |name: &str, text: &str| {
        built_in.contains_key(name) || text.contains("endcomponent") || is_named(name)
    };
    texts.iter().filter(|(name, text)| !is_used(name, text)).map(|&(name, _)| name).collect()
}

/// By how much to scale a text's type, so that it takes no more paper than `room` characters do.
pub fn fit(text: &str, arguments: Kwargs, _: &State<'_>) -> Result<String, tera::Error> {
    let room = arguments.must_get::<usize>("room")?;
    Ok(format!("{:.2}", (room as f64 / text.chars().count().max(1) as f64).sqrt().min(1.0)))
}

fn name_of(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Notepad adds a byte-order mark, or saves in the machine's code page.
fn decode(bytes: &[u8]) -> String {
    crate::text::decode(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes)).into()
}
