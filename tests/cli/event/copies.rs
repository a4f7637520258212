//! Whatever is called a copy is one, whatever a crash or a bad disk has left around it.

use std::fs;

use rusqlite::Connection;

use super::{column, entered, paired, results};
use crate::support::Hall;

/// Leaves a file as a crash would: half changed, beside the journal that takes the change back.
fn crash_in(hall: &Hall, name: &str) {
    let journal = format!("{name}-journal");
    let sql = Connection::open(hall.path(name)).unwrap();
    // With no syncs to wait for, the journal counts from its first byte.
    let change = "PRAGMA synchronous = OFF; BEGIN; PRAGMA user_version = 77;
        UPDATE board SET result = '0-1'; UPDATE person SET name = 'Lost'";
    sql.execute_batch(change).unwrap();
    sql.cache_flush().unwrap();
    let left = [name, &journal].map(|name| (name, fs::read(hall.path(name)).unwrap()));
    drop(sql);
    left.into_iter().for_each(|(name, bytes)| hall.write(name, bytes));
}

fn damage(hall: &Hall, statements: &str) {
    Connection::open(hall.path("event.toguz")).unwrap().execute_batch(statements).unwrap();
}

#[test]
fn an_old_journal_does_not_roll_a_new_copy_back() {
    let hall = paired();
    hall.ok("backup stick.toguz");
    crash_in(&hall, "stick.toguz");
    hall.ok("result 1 1-0");
    hall.ok("result 2 1-0");
    hall.ok("backup stick.toguz --force");
    assert_eq!(hall.json("-f stick.toguz pairings"), hall.json("pairings"));
    hall.ok("-f stick.toguz doctor");
}

#[test]
fn the_journal_of_a_deleted_event_does_not_harm_the_next() {
    for line in ["new Blitz --system swiss", "restore stick.toguz"] {
        let hall = paired();
        hall.ok("-f stick.toguz new Blitz --system swiss");
        crash_in(&hall, "event.toguz");
        fs::remove_file(hall.path("event.toguz")).unwrap();
        hall.ok(line);
        hall.ok("doctor");
        assert_eq!(column(&hall.json("tournament list"), "name"), ["Blitz"]);
    }
}

#[test]
fn a_torn_header_is_mended_by_its_journal() {
    let hall = paired();
    crash_in(&hall, "event.toguz");
    let mut bytes = fs::read(hall.path("event.toguz")).unwrap();
    bytes[..512].fill(0xa5);
    hall.write("event.toguz", bytes);
    assert_eq!(results(&hall, 1), ["-"; 3]);
    hall.ok("doctor");
}

#[test]
fn a_backup_that_a_crash_cut_short_is_restored_whole() {
    let hall = paired();
    hall.ok("backup stick.toguz");
    crash_in(&hall, "stick.toguz");
    hall.ok("restore stick.toguz");
    assert_eq!(results(&hall, 1), ["-"; 3]);
}

#[test]
fn a_good_copy_survives_the_backup_of_a_damaged_event() {
    let hall = paired();
    hall.ok("backup good.toguz");
    damage(&hall, "UPDATE tournament SET settings = json_set(settings, '$.system', 'lottery')");
    hall.refused_as("damaged", "backup good.toguz --force");
    hall.ok("restore good.toguz");
    hall.ok("doctor");
}

#[test]
fn no_automatic_backup_is_kept_that_cannot_be_restored() {
    let hall = entered();
    // The index is then said to hold another column than it does.
    damage(
        &hall,
        "CREATE INDEX by_name ON person (name); PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = replace(sql, '(name)', '(club)') WHERE name = 'by_name'",
    );
    assert!(hall.ok("pair").stderr.contains("no automatic backup was made"));
    assert!(!hall.path("event.toguz.backups").exists());
}

#[test]
fn an_event_file_is_not_read_as_another_kind() {
    let hall = entered();
    hall.refused_as("invalid", "player import event.toguz");
    hall.refused_as("refused", "player list --format csv -o event.toguz");
}

#[cfg(unix)]
#[test]
fn copies_are_as_private_as_the_event() {
    use std::os::unix::fs::PermissionsExt;
    let hall = entered();
    fs::set_permissions(hall.path("event.toguz"), fs::Permissions::from_mode(0o600)).unwrap();
    for line in ["pair", "backup stick.toguz", "restore stick.toguz"] {
        hall.ok(line);
    }
    let mut names = column(&hall.json("restore"), "file");
    assert_eq!(names.len(), 2);
    names.extend(["stick.toguz".into(), "event.toguz".into()]);
    for name in names {
        assert_eq!(
            hall.path(&name).metadata().unwrap().permissions().mode() & 0o777,
            0o600,
            "{name}"
        );
    }
}
