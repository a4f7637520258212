//! Putting drafts in their places and taking old files away, whatever stands in the way of one.

use std::fs;
use std::io;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

/// A browser or a virus scanner on Windows holds a file for a moment, and then lets it go.
const PAUSES: [Duration; 3] =
    [Duration::from_millis(50), Duration::from_millis(150), Duration::from_millis(400)];

/// One file of the site takes a draft's content, or without a draft is removed.
pub struct Move<'a> {
    pub path: &'a str,
    pub draft: Option<&'a Path>,
}

/// Makes the moves in order, then tries again those that failed. Gives the ones that still do.
pub fn make<'a>(root: &Path, moves: Vec<Move<'a>>) -> Vec<(Move<'a>, io::Error)> {
    let attempt = |step: Move<'a>| step.make(root).err().map(|cause| (step, cause));
    let mut failed: Vec<_> = moves.into_iter().filter_map(attempt).collect();
    for pause in PAUSES {
        if !failed.is_empty() {
            sleep(pause);
            failed = failed.into_iter().filter_map(|(step, _)| attempt(step)).collect();
        }
    }
    failed
}

impl Move<'_> {
    fn make(&self, root: &Path) -> io::Result<()> {
        let target = root.join(self.path);
        match self.draft {
            Some(draft) => fs::rename(draft, target),
            None => fs::remove_file(target),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_replaced_holds_up_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        let drafts = ["1", "2"].map(|name| root.join(name));
        drafts.iter().for_each(|draft| fs::write(draft, "new").unwrap());
        fs::create_dir_all(root.join("held/open")).unwrap();
        let moves = [("held", &drafts[0]), ("free", &drafts[1])]
            .map(|(path, draft)| Move { path, draft: Some(draft) });
        let failed = make(root, moves.into());
        assert_eq!(failed.iter().map(|(step, _)| step.path).collect::<Vec<_>>(), ["held"]);
        assert_eq!(fs::read_to_string(root.join("free")).unwrap(), "new");
    }
}
