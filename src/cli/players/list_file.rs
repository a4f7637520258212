//! The arguments that `player import`, `people import` and `team import` share, and the import itself.

use std::path::PathBuf;

use super::doubles::{self, Remedied};
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::formats::entry_list::{self, Field, Mapping, Preset, ReadOptions, limits};
use crate::ops::players::{ImportLists, SentList};
use crate::render::Format;
use crate::text::{Coded, Encoding, Language};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Speed, TournamentId};
use crate::{disk, report};

#[derive(Debug, clap::Args)]
pub struct ListFile {
    /// The lists: XLSX, XLS, ODS, CSV, or one name on each line. `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Show how the list was read and what would change, and change nothing
    #[arg(long)]
    pub dry_run: bool,

    /// Take the list's ratings even where they are from before `rating apply`
    #[arg(long)]
    reset_ratings: bool,

    /// Read a field from the column with this letter or heading, or from `none`. Can be repeated
    #[arg(long, value_name = "FIELD=COLUMN", value_parser = mappings)]
    map: Vec<Mappings>,

    /// The sheet's name or number, or `all` [default: the first that has a header]
    #[arg(long)]
    sheet: Option<String>,

    /// Give every row a fact that the list leaves out, such as sex=m or region=Abai. Can be repeated
    #[arg(long, value_name = "FIELD=VALUE", value_parser = preset)]
    set: Vec<Preset>,

    /// The encoding of a text file, such as windows-1251 or kz-1048 [default: detected]
    #[arg(long, value_parser = encoding)]
    encoding: Option<Encoding>,

    #[arg(skip)]
    pub of_teams: bool,
}

type Mappings = Vec<Mapping>;

impl ListFile {
    /// The people are listed as they were read in a dry run, or if a format is asked for.
    pub fn import(
        self,
        context: &Context,
        tournament: Option<TournamentId>,
        speed: Speed,
        late_points: Option<ByePoints>,
        output: &Output,
    ) -> Result<()> {
        let options = ReadOptions {
            map: self.map.concat(),
            sheet: self.sheet,
            encoding: self.encoding,
            presets: self.set,
            speed,
            of_teams: self.of_teams,
        };
        let read = |path: &PathBuf| {
            let (file, bytes) =
                (path.display().to_string(), disk::read(path, limits::FILE_MEGABYTES)?);
            match entry_list::read(&bytes, &options) {
                Ok(list) => Ok(SentList { file, list }),
                Err(error) if file == "-" => Err(error),
                Err(error) => Err(error.of_file(file)),
            }
        };
        let lists = self.files.iter().map(read).collect::<Result<_>>()?;
        let is_listed =
            output.format()? != Format::Table || output.file().is_some() || self.dry_run;
        let import =
            ImportLists { tournament, lists, late_points, reset_ratings: self.reset_ratings };
        let found = context.run_or_create(&import, self.dry_run)?;
        match tournament {
            _ if self.dry_run => doubles::warn(context, &found, Remedied::NotYet),
            Some(id) => {
                doubles::warn(context, &found, Remedied::In(&*context.event()?.tournament(id)?))
            }
            None => doubles::warn(context, &found, Remedied::AmongPeople),
        }
        if is_listed {
            let people =
                import.lists.iter().flat_map(|sent| &sent.list.people).map(|it| &it.person);
            output.show(context, report::players::as_read(people))?;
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

fn preset(text: &str) -> Result<Preset, String> {
    Preset::parse(text).map_err(|problem| Language::English.say(&problem))
}

fn encoding(text: &str) -> Result<Encoding, String> {
    Encoding::named(text).ok_or_else(|| "name one such as windows-1251, cp866 or kz-1048".into())
}

fn codes<T: Coded>() -> String {
    T::ALL.iter().map(|value| value.code()).collect::<Vec<_>>().join(", ")
}
