//! `check --fix`: a copy of each file with its invalid games mended.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::printer::{Batch, Printer};
use crate::cli::Context;
use crate::cli::games::files::{self, Source};

use crate::disk;
use crate::error::{Error, Result};
use crate::game::Variant;
use crate::record::{self, Notation, Record};
use crate::report::games::Checked;
use crate::text::{Message, msg};

pub struct Fixing<'a> {
    pub variant: Variant,
    /// The name of the copy, if it is not to be made from the file's own.
    pub target: Option<&'a Path>,
    pub repair: Option<usize>,
}

impl Fixing<'_> {
    pub fn run(
        &self,
        context: &Context,
        sources: &[Source],
        printer: &mut Printer<'_>,
    ) -> Result<()> {
        if self.target.is_some() && sources.len() > 1 {
            return Err(Error::invalid(msg!("fix-one-target")).hint(msg!("fix-one-target-hint")));
        }
        for source in sources {
            let text = match files::read_text(&source.path, files::MOST_MEGABYTES) {
                Ok(text) => text,
                Err(error) => {
                    printer.print(source, Err(error))?;
                    continue;
                }
            };
            let records: Vec<Record<'_>> = record::read(&text, self.variant).collect();
            let games: Vec<Checked> =
                records.par_iter().map(|record| Checked::of(record, true)).collect();
            let copy = self.copy(context, &source.path, &records, &games);
            printer.print(
                source,
                Ok(Batch { games, is_last: true, is_blank: text.trim().is_empty() }),
            )?;
            if let Err(error) =
                copy.and_then(|copy| copy.map_or(Ok(()), |copy| copy.write(context)))
            {
                context.refuse(&error);
            }
        }
        Ok(())
    }

    /// `None` if no game of the file has a repair.
    fn copy(
        &self,
        context: &Context,
        path: &Path,
        records: &[Record<'_>],
        games: &[Checked],
    ) -> Result<Option<MendedFile>> {
        if games.iter().all(|game| game.repairs.proposals().is_empty()) {
            return Ok(None);
        }
        let mut copy = MendedFile {
            path: self.target_for(path)?,
            text: String::new(),
            mended: 0,
            doubts: Vec::new(),
        };
        let is_pgn = copy.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pgn"));
        let number = self.repair.unwrap_or(1);
        for (record, game) in records.iter().zip(games) {
            let count = game.repairs.proposals().len();
            let Some(repair) = game.repairs.proposals().get(number - 1) else {
                if count > 0 {
                    return Err(Error::invalid(msg!(
                        "sheet-no-such-repair",
                        number = number,
                        count = count
                    ))
                    .of_file(path));
                }
                copy.text += record.text();
                continue;
            };
            let mended = repair.write(record, if is_pgn { Notation::Pgn } else { Notation::Tgk });
            let remark = context.say(repair.description()).replace(['{', '}'], "");
            // The result ends the game, in case the next has neither tags nor row numbers.
            let end = if is_pgn || records.len() == 1 {
                String::new()
            } else {
                format!("{}\n", repair.result())
            };
            let gap = if copy.text.is_empty() || copy.text.ends_with('\n') { "" } else { "\n" };
            copy.text += &format!("{gap}{mended}{end}{{{remark}}}\n\n");
            copy.mended += 1;
            if self.repair.is_none() && game.repairs.is_undecided() {
                copy.doubts.push(msg!("fix-undecided", path = path, line = record.first_line()));
            }
        }
        Ok(Some(copy))
    }

    fn target_for(&self, path: &Path) -> Result<PathBuf> {
        match (self.target, path.extension()) {
            (Some(target), _) => Ok(target.to_owned()),
            _ if path == Path::new("-") => {
                Err(Error::invalid(msg!("fix-no-name")).hint(msg!("fix-no-name-hint")))
            }
            (None, Some(end))
                if ["tgk", "pgn"].iter().any(|kept| end.eq_ignore_ascii_case(kept)) =>
            {
                Ok(path.with_extension("fixed").with_added_extension(end))
            }
            (None, _) => Ok(path.with_extension("fixed.txt")),
        }
    }
}

struct MendedFile {
    path: PathBuf,
    text: String,
    mended: usize,
    doubts: Vec<Message>,
}

impl MendedFile {
    fn write(&self, context: &Context) -> Result<()> {
        disk::write_new(&self.path, self.text.as_bytes())?;
        self.doubts.iter().for_each(|doubt| context.warn(doubt));
        context.tell(&msg!("fix-written", path = &self.path, count = self.mended));
        Ok(())
    }
}
