//! Files of an older format, and copies.

use std::fs;

use super::*;
use crate::ops::history::{Direction, Step};
use crate::ops::safekeeping::{Backup, Source};
use crate::store::OperationKind;

const FORMAT_1: &[u8] = include_bytes!("../../../../tests/fixtures/format-1.toguz");

fn older_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path =
        folder.path().join("жарыс #1?.toguz".replace('?', if cfg!(unix) { "?" } else { "" }));
    fs::write(&path, FORMAT_1).unwrap();
    (folder, path)
}

fn kinds(event: &OpenEvent) -> Vec<OperationKind> {
    event.read(|event| event.log()).unwrap().iter().map(|line| line.kind).collect()
}

#[test]
fn reading_only_leaves_an_older_file_as_it_is() {
    let (folder, path) = older_file();
    let event = OpenEvent::read_only(&path).unwrap();
    assert_eq!(event.tournament(event.headings().unwrap()[0].id).unwrap().entries.len(), 9);
    assert_eq!(change(&event, &Author::Chief, count_up_anew).unwrap_err().kind(), Kind::Disk);
    drop(event);
    assert!(fs::read(&path).unwrap() == FORMAT_1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_older_file_is_backed_up_then_migrated_and_undo_stops_only_at_a_restore() {
    let (_folder, path) = older_file();
    let origin = OpenEvent::read_only(&path).unwrap().origin().unwrap();
    let event = OpenEvent::open(&path).unwrap();
    assert_eq!(kinds(&event).last(), Some(&OperationKind::Migration));
    assert_eq!(event.origin().unwrap(), origin);

    let [backup] = &Backup::all_of(&path)[..] else { panic!("one backup") };
    let logged = [OperationKind::Migration, OperationKind::Change, OperationKind::Restore];
    change(&event, &Author::Chief, count_up_anew).unwrap();
    let _ = event.restore(&Author::Chief, Source::Automatic(backup.serial), None).unwrap();
    assert!(kinds(&event).ends_with(&logged), "a restore keeps the whole log");
    let refusal = event.step(&Author::Chief, &Step::nearest(Direction::Undo)).unwrap_err();
    assert_eq!(refusal.message().id, "undo-stops-here");
}

#[test]
fn an_open_event_carries_on_after_a_restore_and_after_a_refused_one() {
    let (_folder, event) = empty_event();
    change(&event, &Author::Chief, count_up).unwrap();
    let bytes = event.checked_copy().unwrap();
    let seen = change(&event, &Author::Chief, count_up).unwrap();
    let restore = |bytes, seen| {
        event.restore(&Author::Chief, Source::Upload { name: "copy.toguz", bytes }, Some(seen))
    };
    assert_eq!(restore(&bytes, seen - 1).unwrap_err().kind(), Kind::Stale);
    assert_eq!(restore(b"name,rating", seen).unwrap_err().kind(), Kind::Foreign);
    assert_eq!(restore(&bytes[..bytes.len() / 2], seen).unwrap_err().kind(), Kind::Damaged);
    assert_eq!(count(&event.details().unwrap()), 2);

    let _ = restore(&bytes, seen).unwrap();
    assert_eq!(count(&event.details().unwrap()), 1);
    let _ = restore(FORMAT_1, seen + 1).unwrap();
    assert!(!event.headings().unwrap().is_empty());
}

fn count_up_anew(change: &mut Change<'_>) -> Result<()> {
    change.save_details(&EventDetails::default())?;
    count_up(change)
}
