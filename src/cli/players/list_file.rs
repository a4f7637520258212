//! The arguments that `player import` and `people import` share, and the import itself.

use std::path::PathBuf;

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::formats::entry_list::{self, Field, Mapping, ReadOptions, limits};
use crate::ops::players::{self, Destination};
use crate::render::Format;
use crate::text::{Coded, Encoding};
use crate::{disk, report};

#[derive(Debug, clap::Args)]
pub struct ListFile {
    /// The list: XLSX, XLS, ODS, CSV, or one name on each line. `-` is standard input
    file: PathBuf,

    /// Show how the list was read and what would change, and change nothing
    #[arg(long)]
    dry_run: bool,

    /// Read a field from the column with this letter or heading, or from `none`. Can be repeated
    #[arg(long, value_name = "FIELD=COLUMN", value_parser = mappings)]
    map: Vec<Mappings>,

    /// The sheet's name or number [default: the first that has a header]
    #[arg(long)]
    sheet: Option<String>,

    /// The encoding of a text file, such as windows-1251 or kz-1048 [default: detected]
    #[arg(long, value_parser = encoding)]
    encoding: Option<Encoding>,
}

type Mappings = Vec<Mapping>;

impl ListFile {
    /// The people are listed as they were read in a dry run, or if a format is asked for.
    pub fn import(
        self,
        context: &Context,
        destination: Destination,
        output: &Output,
    ) -> Result<()> {
        let options =
            ReadOptions { map: self.map.concat(), sheet: self.sheet, encoding: self.encoding };
        let list = entry_list::read(&disk::read(&self.file, limits::FILE_MEGABYTES)?, &options)?;
        let is_listed =
            output.format()? != Format::Table || output.file().is_some() || self.dry_run;
        let run = if self.dry_run { players::preview } else { players::import };
        context.report(run(&context.desk, &list, destination)?);
        if is_listed {
            output.show(context, report::players::as_read(&list))?;
        }
        Ok(())
    }
}

/// Several may stand in one flag with commas between them, but a heading can hold a comma too.
fn mappings(text: &str) -> Result<Mappings, String> {
    let several = text.split(',').map(Mapping::parse).collect::<Option<_>>();
    several
        .or_else(|| Some(vec![Mapping::parse(text)?]))
        .ok_or_else(|| format!("write FIELD=COLUMN, with one of {}", codes::<Field>()))
}

fn encoding(text: &str) -> Result<Encoding, String> {
    Encoding::named(text).ok_or_else(|| "name one such as windows-1251, cp866 or kz-1048".into())
}

fn codes<T: Coded>() -> String {
    T::ALL.iter().map(|value| value.code()).collect::<Vec<_>>().join(", ")
}
