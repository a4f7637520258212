//! Threads of one process against a second process, which is this test run again.

use std::process::{Child, Command, Stdio};
use std::{env, fs, thread};

use super::*;
use crate::disk;

const RIVAL: &str = "TOGUZ_TEST_RIVAL_OF";

/// Runs the calling test in a second process, with the event's path in [`RIVAL`].
fn rival(event: &Path) -> Child {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", thread::current().name().unwrap()]);
    command.env(RIVAL, event).stdout(Stdio::piped()).spawn().unwrap()
}

fn assert_passed(rival: Child) {
    let report = String::from_utf8(rival.wait_with_output().unwrap().stdout).unwrap();
    assert!(report.contains("1 passed"), "{report}");
}

/// Everything else that a process may try with the file's name.
fn meddle(path: &Path) {
    assert!(disk::is_event_file(path));
    assert_eq!(disk::read(path, 100).unwrap_err().kind(), Kind::Invalid);
    assert_eq!(disk::write(path, b"").unwrap_err().kind(), Kind::Refused);
    OpenEvent::open(path).unwrap().revision().unwrap();
    OpenEvent::read_only(path).unwrap().checked_copy().unwrap();
}

#[test]
fn nothing_in_the_process_drops_the_lock_of_a_change() {
    if let Some(path) = env::var_os(RIVAL) {
        let sql = rusqlite::Connection::open(path).unwrap();
        sql.busy_timeout(std::time::Duration::ZERO).unwrap();
        let refusal = sql.execute_batch("BEGIN IMMEDIATE").unwrap_err();
        return assert_eq!(refusal.sqlite_error_code(), Some(rusqlite::ErrorCode::DatabaseBusy));
    }
    let (folder, event) = empty_event();
    let other_name = folder.path().join("entries.csv");
    fs::hard_link(event.path(), &other_name).unwrap();
    let held = change(&event, &Author::Chief, |change| {
        meddle(event.path());
        assert!(!cfg!(unix) || disk::read(&other_name, 100).is_err());
        assert_passed(rival(event.path()));
        count_up(change)
    });
    held.unwrap();
}

#[test]
fn threads_racing_a_second_process_lose_no_change() {
    const CHANGES: usize = 25;
    let race = |event: &OpenEvent| {
        thread::scope(|threads| {
            for _ in 0..3 {
                threads.spawn(|| {
                    for _ in 0..CHANGES {
                        change(event, &Author::Chief, count_up).unwrap();
                    }
                });
            }
            (0..CHANGES).for_each(|_| meddle(event.path()));
        });
    };
    if let Some(path) = env::var_os(RIVAL) {
        return race(&OpenEvent::open(Path::new(&path)).unwrap());
    }
    let (_folder, event) = empty_event();
    let rival = rival(event.path());
    race(&event);
    assert_passed(rival);

    assert_eq!(count(&event.details().unwrap()), 6 * CHANGES);
    assert_eq!(event.revision().unwrap(), 6 * CHANGES as i64);
    event.read(|event| event.verify()).unwrap();
}
