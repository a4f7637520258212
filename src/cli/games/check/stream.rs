//! Checking files of any length on all cores, in order, in bounded memory.

use std::io::{self, Read};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::printer::{Batch, Printer};
use crate::cli::games::files::Source;
use crate::disk;
use crate::error::Result;
use crate::formats::game_records::{Part, Parts};
use crate::game::Variant;
use crate::record::Verdict;
use crate::report::games::Checked;

/// The bytes that each core is given at a time, up to a bound on all of them together.
const BYTES_A_CORE: u64 = 2 << 20;
const MOST_BYTES: u64 = 16 << 20;
const MOST_PARTS: usize = 512;
/// Files smaller than this are done before a progress bar could be read.
const WORTH_A_BAR: u64 = 1 << 20;

type Piece<'a> = (&'a Source, Result<Part>);

/// While one helping of text is checked, the last is printed and the next is read.
pub fn check(
    sources: &[Source],
    variant: Variant,
    seek_repairs: bool,
    printer: &mut Printer<'_>,
) -> Result<()> {
    let bar = progress_bar(sources);
    let mut pieces = sources
        .iter()
        .flat_map(|source| parts(&source.path, variant).map(move |part| (source, part)));
    let (mut unchecked, mut unprinted) = (helping(&mut pieces), Vec::new());
    while !unchecked.is_empty() || !unprinted.is_empty() {
        let check_piece = |(source, part): Piece<'_>| {
            let batch = part.map(|part| {
                let batch = check_part(&part, variant, seek_repairs);
                bar.inc(part.bytes);
                batch
            });
            (source.clone(), batch)
        };
        let (next, checked) = rayon::join(
            || {
                bar.suspend(|| {
                    unprinted
                        .into_iter()
                        .try_for_each(|(source, batch)| printer.print(&source, batch))
                })?;
                Ok::<_, crate::Error>(helping(&mut pieces))
            },
            || unchecked.into_par_iter().with_max_len(1).map(check_piece).collect::<Vec<_>>(),
        );
        (unchecked, unprinted) = (next?, checked);
    }
    bar.finish_and_clear();
    Ok(())
}

/// A repair costs as much as a thousand checks, so the repairs of one part are shared out too.
fn check_part(part: &Part, variant: Variant, seek_repairs: bool) -> Batch {
    let (mut games, mut invalid) = (Vec::new(), Vec::new());
    for record in part.records(variant) {
        let checked = Checked::of(&record, false);
        if seek_repairs && checked.verdict == Verdict::Invalid {
            invalid.push((games.len(), record));
        }
        games.push(checked);
    }
    let repaired: Vec<_> = invalid
        .into_par_iter()
        .map(|(index, record)| (index, Checked::of(&record, true)))
        .collect();
    for (index, checked) in repaired {
        games[index] = checked;
    }
    Batch { is_blank: games.is_empty() && part.is_blank(), games, is_last: part.is_last }
}

fn helping<'a>(pieces: &mut impl Iterator<Item = Piece<'a>>) -> Vec<Piece<'a>> {
    let enough = (BYTES_A_CORE * rayon::current_num_threads() as u64).min(MOST_BYTES);
    let (mut helping, mut bytes) = (Vec::new(), 0);
    while bytes < enough
        && helping.len() < MOST_PARTS
        && let Some(piece) = pieces.next()
    {
        bytes += piece.1.as_ref().map_or(0, |part| part.bytes);
        helping.push(piece);
    }
    helping
}

fn parts(path: &Path, variant: Variant) -> impl Iterator<Item = Result<Part>> + Send {
    let opened: Result<Box<dyn Read + Send>> = match path.to_str() {
        Some("-") => Ok(Box::new(io::stdin())),
        _ => disk::open(path).map(|file| Box::new(file) as _),
    };
    let failure = opened.as_ref().err().cloned().map(Err);
    let parts =
        opened.into_iter().flat_map(move |source| Parts::new(source, path.to_owned(), variant));
    failure.into_iter().chain(parts)
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(sources: &[Source]) -> ProgressBar {
    let sizes = sources.iter().filter_map(|source| source.path.metadata().ok());
    let total = sizes.map(|about| about.len()).sum();
    if total < WORTH_A_BAR && sources.len() < MOST_PARTS {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta:>4}");
    ProgressBar::new(total).with_style(style.expect("the template is valid"))
}
