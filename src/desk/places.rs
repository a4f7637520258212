//! The desk's folders on this computer, and the events that were lately open.

use std::fs;
use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

use crate::error::Result;
use crate::text::{Language, msg};
use crate::{demo, disk};

const MOST_RECENT: usize = 12;

/// `TOGUZ_HOME` puts both folders in one of the user's choice.
pub struct Places {
    /// Where new events go.
    pub events: PathBuf,
    /// Keys and the list of recent events, which no event file holds.
    pub private: PathBuf,
}

impl Places {
    pub fn of_this_user() -> Self {
        let chosen = std::env::var_os("TOGUZ_HOME").map(PathBuf::from);
        let usual = || {
            let (user, own) = (UserDirs::new()?, ProjectDirs::from("", "", "toguz")?);
            let events = user.document_dir().unwrap_or(user.home_dir()).join("toguz");
            Some(Self { events, private: own.data_local_dir().to_owned() })
        };
        chosen.map(Self::within).or_else(usual).unwrap_or_else(|| Self::within("toguz".into()))
    }

    pub fn within(folder: PathBuf) -> Self {
        Self { private: folder.join(".desk"), events: folder }
    }

    /// A file that is not there yet, named after an event with whatever every system allows.
    pub fn free_event_path(&self, name: &str) -> Result<PathBuf> {
        fs::create_dir_all(&self.events)
            .map_err(|cause| disk::cannot_write(&self.events, &cause))?;
        let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).collect();
        let name: String = words.join(" ").chars().take(60).collect();
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        // The date keeps a name such as CON, which Windows reserves, from standing alone.
        let stem = format!("{} {name}", chrono::Local::now().format("%Y-%m-%d"));
        let mut paths = (1..).map(|copy| match copy {
            1 => self.events.join(format!("{}.toguz", stem.trim())),
            _ => self.events.join(format!("{} ({copy}).toguz", stem.trim())),
        });
        Ok(paths.find(|path| !path.exists()).expect("the numbers do not end"))
    }

    /// A new copy of the sample event, which nobody has practised on.
    pub fn sample(&self, language: Language) -> Result<PathBuf> {
        let path = self.free_event_path(&language.say(&msg!("desk-sample-name")))?;
        demo::make(&path, language).map(|()| path)
    }

    /// Those that were open, the latest first, then the others in the folder of events.
    pub fn recent_events(&self) -> Vec<PathBuf> {
        let mut events = self.opened();
        let files = fs::read_dir(&self.events).into_iter().flatten().flatten();
        let mut others: Vec<PathBuf> =
            files.filter_map(|file| file.path().canonicalize().ok()).collect();
        others.retain(|path| {
            path.extension().is_some_and(|end| end == "toguz") && !events.contains(path)
        });
        others.sort_by(|a, b| b.cmp(a));
        events.append(&mut others);
        events.retain(|path| path.is_file());
        events
    }

    /// The list is a convenience, so an event opens even if it cannot be written.
    pub fn note_opened(&self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        let mut events = self.opened();
        events.retain(|other| *other != path);
        events.insert(0, path);
        events.truncate(MOST_RECENT);
        let _ = serde_json::to_vec(&events).map(|json| disk::write(&self.list(), &json));
    }

    fn opened(&self) -> Vec<PathBuf> {
        serde_json::from_slice(&fs::read(self.list()).unwrap_or_default()).unwrap_or_default()
    }

    fn list(&self) -> PathBuf {
        self.private.join("recent.json")
    }
}
