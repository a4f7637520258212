//! Finding and reading files of records.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::disk;
use crate::error::{Error, Result};
use crate::formats::game_records;
use crate::text::msg;

/// The files of a folder that are taken for records.
const EXTENSIONS: [&str; 5] = ["tgk", "pgn", "txt", "csv", "tsv"];
/// The largest file that is read whole. Only `check` takes a longer one, as a stream.
pub const MOST_MEGABYTES: u64 = 32;

/// A file to read.
#[derive(Debug, Clone)]
pub struct Source {
    pub path: PathBuf,
    /// It was met in a folder and not named, so it may well be something else.
    pub is_found: bool,
}

/// The files named, with each folder replaced by the records in and under it, in order of name.
pub fn sources(paths: &[PathBuf]) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    for path in paths {
        if path.is_dir() {
            sources.extend(search(path)?.into_iter().map(|path| Source { path, is_found: true }));
        } else {
            sources.push(Source { path: path.clone(), is_found: false });
        }
    }
    Ok(sources)
}

/// The text of a file, or of standard input for `-`, in whatever encoding it has.
pub fn read_text(path: &Path, most_megabytes: u64) -> Result<String> {
    let bytes = disk::read(path, most_megabytes)?;
    Ok(game_records::decode(&bytes).map_err(|error| error.of_file(path))?.into_owned())
}

fn search(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_hidden = |entry: &walkdir::DirEntry| {
        entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in
        WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| !is_hidden(entry))
    {
        let path = entry.map_err(|cause| disk::cannot_read(folder, &cause.into()))?.into_path();
        let extension = path.extension().unwrap_or_default();
        if EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && path.is_file() {
            files.push(path);
        }
    }
    if files.is_empty() {
        let endings: Vec<String> = EXTENSIONS.iter().map(|end| format!(".{end}")).collect();
        return Err(Error::invalid(msg!("records-none-in-folder", path = folder))
            .hint(msg!("records-none-in-folder-hint", endings = endings)));
    }
    Ok(files)
}
