use std::fs;

use insta::assert_snapshot;
use rusqlite::Connection;

use super::{paired, results};
use crate::support::Hall;

#[test]
fn only_a_command_that_succeeds_creates_the_file() {
    let hall = Hall::new();
    assert_snapshot!(hall.refused("standings"), @"
    error: there is no event file event.toguz
    hint: start one with toguz new, or name another with -f FILE
    ");
    hall.refused_as("refused", "new Open --system swiss --rounds 100");
    assert_eq!(fs::read_dir(hall.path(".")).unwrap().count(), 0);
}

#[test]
fn the_file_is_named_by_flag_then_by_variable() {
    let hall = Hall::new();
    for line in ["new A --system swiss", "new B --system swiss -f other.toguz"] {
        assert!(
            hall.command(line)
                .env("TOGUZ_FILE", "Жарыс 1.toguz")
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    assert_eq!(hall.json("-f 'Жарыс 1.toguz' tournament list").len(), 1);
    assert_eq!(fs::read_dir(hall.path(".")).unwrap().count(), 2);
}

#[test]
fn a_foreign_file_is_refused_untouched() {
    let hall = Hall::new();
    for content in ["", "name,rating\n"] {
        hall.write("event.toguz", content);
        assert!(hall.refused("new Open --system swiss").contains("is not a toguz event file"));
    }
    fs::remove_file(hall.path("event.toguz")).unwrap();
    let other = "PRAGMA journal_mode = WAL; CREATE TABLE note (text)";
    Connection::open(hall.path("event.toguz")).unwrap().execute_batch(other).unwrap();
    assert_snapshot!(hall.refused("new Open --system swiss"), @"
    error: event.toguz is not a toguz event file
    hint: name the event file with -f FILE; toguz import reads TRF files and game records
    ");
    assert_eq!(fs::read_dir(hall.path(".")).unwrap().count(), 1);
}

#[test]
fn a_newer_file_is_refused_untouched() {
    let hall = paired();
    Connection::open(hall.path("event.toguz"))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    assert_snapshot!(hall.refused("result 1 1-0"), @"
    error: event.toguz was written by a newer toguz: it has format 99, and this one knows format 2
    hint: install the newer toguz; the file is untouched
    ");
}

#[test]
fn damage_to_any_page_is_refused_untouched() {
    let hall = paired();
    let whole = fs::read(hall.path("event.toguz")).unwrap();
    for page in 1..whole.len() / 4096 {
        let mut torn = whole.clone();
        torn[page * 4096..][..4096].fill(0xa5);
        hall.write("event.toguz", torn);
        assert!(hall.refused("result 1 1-0").contains("is damaged"), "page {page}");
    }
    hall.write("event.toguz", &whole[..whole.len() - 5000]);
    assert!(hall.refused("doctor").contains("is damaged"));
}

#[test]
fn the_schema_itself_refuses_impossible_states() {
    let hall = paired();
    let sql = Connection::open(hall.path("event.toguz")).unwrap();
    sql.pragma_update(None, "foreign_keys", true).unwrap();
    let impossible = [
        "INSERT INTO board SELECT tournament, round, 9, black, white, NULL, 1, 0, 0 FROM board LIMIT 1",
        "INSERT INTO bye SELECT tournament, black, round, 'full' FROM board LIMIT 1",
        "UPDATE board SET result = '1-1'",
        "DELETE FROM person",
        "DELETE FROM operation",
    ];
    for statement in impossible {
        let code = sql.execute(statement, []).unwrap_err().sqlite_error_code();
        assert_eq!(code, Some(rusqlite::ErrorCode::ConstraintViolation), "{statement}");
    }
}

#[test]
fn doctor_finds_what_another_program_broke() {
    let hall = paired();
    let sql = Connection::open(hall.path("event.toguz")).unwrap();
    sql.execute_batch("INSERT INTO bye VALUES (1, 1, 3, 'pairing')").unwrap();
    assert_snapshot!(hall.run("doctor"), @"
    error: the event holds something that no command of toguz writes
    hint: toguz restore lists the backups that can take its place
    Findings

     Tournament   Kind    Finding
    ──────────────────────────────────────────────────────────────────────────
     Open         error   Aigerim has the bye of round 3, which is not paired
    ");
    sql.execute_batch("PRAGMA foreign_keys = OFF; DELETE FROM entry WHERE id = 2").unwrap();
    assert!(hall.refused("standings").contains("is damaged"));
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_nothing() {
    let hall = paired();
    let before = fs::read(hall.path("event.toguz")).unwrap();
    // A limit on the size of files fails writes as a full disk does: first the journal's, then the file's.
    for blocks in [1, 100] {
        let script =
            format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" --lang en result 1 1-0");
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_toguz")])
            .current_dir(hall.path("."))
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.contains("is full"), "{said}");
        assert_eq!(results(&hall, 1)[0], "-");
        assert!(fs::read(hall.path("event.toguz")).unwrap() == before);
    }
}
