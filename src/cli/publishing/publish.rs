//! `toguz publish`.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use walkdir::WalkDir;

use super::upload::Upload;
use crate::cli::{Context, values};
use crate::error::{Error, Result};
use crate::ops::OpenEvent;
use crate::report::whole_event::Scope;
use crate::site::{self, Options};
use crate::text::msg;

/// How often `--watch` looks for a change, and how many looks it lets pass before it tries a
/// failed publish again.
const PAUSE: Duration = Duration::from_millis(500);
const LOOKS_BEFORE_RETRY: u32 = 10;

/// Write the whole event as a website, with a screen for the hall
///
/// The pages work from the folder, a stick or any web host. Only files that changed are written,
/// and no file that toguz did not write is ever replaced or removed.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz publish site\n  toguz --lang kk publish site --watch")]
pub struct Args {
    /// The site's folder, which is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// Keep running, and publish again whenever the event or a template changes
    #[arg(long)]
    watch: bool,

    /// Run this command after each publish, such as one that uploads the folder
    #[arg(long, value_name = "COMMAND")]
    then: Option<String>,

    /// A folder of templates that replace the built-in ones: see `toguz templates`
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,

    /// What stands between the fields of the CSV downloads: one character, or `tab`
    #[arg(long, value_name = "CHAR", default_value = ",", value_parser = values::separator)]
    separator: u8,

    /// Give an archive's past tournaments their pages too
    #[arg(long)]
    all: bool,

    /// Publish the rating list as of this day [default: as it is now]
    #[arg(long, value_name = "DAY")]
    date: Option<String>,

    /// Count the change of each rating from this day [default: a year earlier]
    #[arg(long, value_name = "DAY")]
    since: Option<String>,
}

/// Differs whenever the site may: the event's revision, and when its file and the templates were
/// last written. The time notices a file that was replaced by another at the same revision.
#[derive(PartialEq)]
struct Stamp(Result<i64>, Vec<(PathBuf, Option<SystemTime>)>);

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let stamp = self.watch.then(|| self.stamp(context));
        let stuck = self.publish(context)?;
        let mut upload = self.then.clone().map(Upload::new);
        let Some(stamp) = stamp else {
            let uploaded = upload.map_or(Ok(()), Upload::run);
            return stuck.map_or(uploaded, Err);
        };
        stuck.iter().for_each(|error| context.refuse(error));
        context.tell(&msg!("site-watching", path = &self.folder.join(site::HALL_PAGE)));
        self.keep_publishing(context, stamp, stuck, upload.as_mut())
    }

    /// Gives the trouble with any files that could not be replaced while the others were.
    fn publish(&self, context: &Context) -> Result<Option<Error>> {
        let options = Options {
            language: context.language,
            templates: self.templates.clone(),
            separator: self.separator,
            scope: Scope { all: self.all, date: self.date.clone(), since: self.since.clone() },
        };
        // Opened each time, since a watch outlasts a file that is restored or replaced.
        let event = OpenEvent::open(&context.path)?;
        let bar = progress_bar(context.say(&msg!("site-publishing")));
        let published = site::publish(&event, &self.folder, &options, |total| {
            bar.set_length(total as u64);
            bar.inc(1);
        })?;
        drop(bar);
        context.tell(&msg!(
            "site-published",
            path = &self.folder.join(site::FRONT_PAGE),
            written = published.written,
            unchanged = published.unchanged,
            removed = published.removed,
        ));
        if published.left_out > 0 {
            context.tell(&msg!("site-past-left-out", count = published.left_out));
        }
        published.warnings.iter().for_each(|warning| context.warn(warning));
        Ok(published.stuck)
    }

    /// A failure does not end the watch: the hall keeps the last good site until it is mended.
    fn keep_publishing(
        &self,
        context: &Context,
        mut published: Stamp,
        mut failure: Option<Error>,
        mut upload: Option<&mut Upload>,
    ) -> ! {
        let mut looks = 0;
        loop {
            if let Some(Err(error)) = upload.as_mut().map(|upload| upload.advance()) {
                context.refuse(&error);
            }
            std::thread::sleep(PAUSE);
            looks = (looks + 1) % LOOKS_BEFORE_RETRY;
            let stamp = self.stamp(context);
            let is_due = match failure {
                Some(_) => looks == 0,
                None => !self.folder.join(site::FRONT_PAGE).exists(),
            };
            if stamp == published && !is_due {
                continue;
            }
            published = stamp;
            let outcome = self.publish(context);
            if let (Ok(_), Some(upload)) = (&outcome, &mut upload) {
                upload.ask_for();
            }
            let earlier = std::mem::replace(&mut failure, outcome.unwrap_or_else(Some));
            if let Some(error) = failure.as_ref().filter(|_| failure != earlier) {
                context.refuse(error);
            }
        }
    }

    fn stamp(&self, context: &Context) -> Stamp {
        let event = context.path.as_path();
        let revision = OpenEvent::open(event).and_then(|file| file.revision());
        let watched = [Some(event), self.templates.as_deref()].into_iter().flatten();
        Stamp(revision, watched.flat_map(times_of_files).collect())
    }
}

fn times_of_files(path: &Path) -> impl Iterator<Item = (PathBuf, Option<SystemTime>)> {
    let entries = WalkDir::new(path).follow_links(true).into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| {
        let time = entry.metadata().ok().and_then(|about| about.modified().ok());
        (entry.into_path(), time)
    })
}

/// It shows only on a terminal.
fn progress_bar(label: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}");
    ProgressBar::no_length()
        .with_style(style.expect("the template is well formed"))
        .with_message(label)
        .with_finish(ProgressFinish::AndClear)
}
