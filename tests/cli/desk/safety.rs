//! The log, undo, copies and restoring one.

use super::support::Desk;
use crate::support::Hall;

/// Round 1 of four players, with a result on board 1 as line 4 of the log.
fn playing() -> Hall {
    let hall = Hall::new();
    hall.ok("new Open --system swiss --rounds 3 --first-colour white");
    hall.write("players.txt", "Aida\nBolat\nChinara\nDana");
    for line in ["player import players.txt", "pair", "result 1 1-0"] {
        hall.ok(line);
    }
    hall
}

fn results(hall: &Hall) -> usize {
    hall.json("pairings").iter().filter(|board| !board["result"].is_null()).count()
}

#[test]
fn undo_and_redo_name_their_change_and_take_no_other() {
    let hall = playing();
    let desk = Desk::start(&hall);
    let log = desk.chief.get("/log");
    assert!(log.text().contains("won by Aida") && log.text().contains("command line"));
    assert_eq!(log.field("change"), "4");

    hall.ok("result 2 0-1");
    let undo = [("change", "4"), ("_page", "/log")];
    assert!(desk.chief.submit("/undo", &undo).text().contains("Undone: Round 1, board 1"));
    let again = desk.chief.post("/undo", &undo);
    assert!(again.status == 409 && again.text().contains("(chief arbiter)"), "{}", again.text());
    assert_eq!(results(&hall), 1);

    desk.chief.submit("/redo", &undo);
    assert_eq!(results(&hall), 2);
    assert_eq!(desk.chief.post("/undo", &[]).status, 422);
}

#[test]
fn an_assistant_sees_and_takes_back_nobody_elses_entry() {
    let hall = playing();
    let desk = Desk::start(&hall);
    let dana = desk.assistant("Dana", &[]);
    assert!(!dana.page("/log").contains("Aida"));
    assert_eq!(dana.post("/undo", &[("change", "4")]).status, 422);
    assert_eq!(results(&hall), 1);
}

#[test]
fn a_restore_says_what_it_takes_away_and_takes_nothing_unseen() {
    let hall = playing();
    let desk = Desk::start(&hall);
    assert!(desk.chief.page("/safety").contains("/restore?backup=1"));
    let question = desk.chief.get("/restore?backup=1");
    assert!(question.text().contains("Results that would be lost: 1"), "{}", question.text());

    hall.ok("result 2 0-1");
    let stale = desk.chief.post("/restore", &[("backup", "1"), ("seen", &question.field("seen"))]);
    assert_eq!((stale.status, results(&hall)), (409, 2));

    desk.chief.submit("/restore", &[("backup", "1"), ("seen", "5")]);
    assert_eq!(hall.json("status")[0]["state"], "ready");
    assert_eq!(hall.json("log --last 1")[0]["author"], "chief");
    assert_eq!(desk.chief.get("/restore?backup=9").status, 409);
}

#[test]
fn a_downloaded_copy_brings_back_a_file_that_has_gone() {
    let hall = playing();
    let desk = Desk::start(&hall);
    assert!(desk.chief.page("/safety/check").contains("is sound"));
    let copy = desk.chief.get("/download/copy").bytes;
    let bring = |bytes| desk.chief.upload("/restore/bring", &[], &[("file", "stick.toguz", bytes)]);
    assert!(bring(b"name,rating").text().contains("stick.toguz is not a toguz event file"));
    assert!(bring(&copy[..copy.len() / 2]).text().contains("stick.toguz is damaged"));

    // Windows lets nobody delete a file that is open.
    if std::fs::remove_file(hall.path("event.toguz")).is_ok() {
        assert!(desk.chief.page("/safety").contains("cannot be read"));
    }
    let question = desk.chief.follow(&bring(&copy));
    desk.chief.submit("/restore", &[("file", &question.field("file"))]);
    assert_eq!(results(&hall), 1);
    assert!(desk.chief.page("/log").contains("Restored the event from stick.toguz"));
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_nothing_is_called_done_and_a_copy_can_still_be_had() {
    let hall = playing();
    // A limit on the size of files fails writes as a full disk does.
    let mut shell = std::process::Command::new("sh");
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" --lang en desk --port 0 --no-open";
    shell.args(["-c", script, env!("CARGO_BIN_EXE_toguz")]).current_dir(hall.path("."));
    shell.env("TOGUZ_HOME", hall.path("home")).env_remove("TOGUZ_FILE");
    shell.stdout(std::process::Stdio::piped());
    let desk = Desk::of(shell);
    for (path, fields) in [("/undo", [("change", "4")]), ("/restore", [("backup", "1")])] {
        let answer = desk.chief.post(path, &fields);
        assert!(answer.status == 503 && answer.text().contains("is full"), "{}", answer.text());
    }
    assert_eq!((results(&hall), hall.json("restore").len()), (1, 1));
    hall.write("stick.toguz", desk.chief.get("/download/copy").bytes);
    assert_eq!(hall.json("-f stick.toguz log").len(), 4);
}

#[test]
fn a_restore_by_the_command_line_is_followed() {
    let hall = playing();
    hall.ok("backup stick.toguz");
    hall.ok("result 2 0-1");
    let desk = Desk::start(&hall);
    assert_eq!(desk.chief.get("/log").field("change"), "5");
    hall.ok("restore stick.toguz");
    assert!(desk.chief.page("/log").contains("Restored the event from stick.toguz"));
    assert_eq!(desk.chief.post("/undo", &[("change", "5")]).status, 409);
    assert_eq!(results(&hall), 1);
}
