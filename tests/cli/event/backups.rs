use std::fs;

use insta::assert_snapshot;

use super::{column, entered, paired, results};

#[test]
fn a_backup_is_made_before_each_pairing() {
    let hall = paired();
    let backups = column(&hall.json("restore"), "file");
    assert_eq!(backups.len(), 1);
    assert!(backups[0].ends_with("before-round-1.toguz"), "{backups:?}");
    let state = hall.json(&format!("-f '{}' status", backups[0]));
    assert_eq!(column(&state, "state"), ["ready"]);
}

#[test]
fn old_backups_are_pruned_and_other_files_are_left() {
    let hall = entered();
    for serial in 1..=60 {
        hall.write(
            &format!("event.toguz.backups/{serial:04}_2026-01-01_10-00_before-round-1.toguz"),
            "",
        );
    }
    let spared = ["mine.toguz", "0000_2026-01-01_09-00_replaced.toguz"];
    spared.iter().for_each(|name| hall.write(&format!("event.toguz.backups/{name}"), ""));
    hall.ok("pair");
    assert_eq!(fs::read_dir(hall.path("event.toguz.backups")).unwrap().count(), 50 + spared.len());
    assert!(spared.iter().all(|name| hall.path("event.toguz.backups").join(name).exists()));
    assert!(column(&hall.json("restore"), "file").last().unwrap().contains("0061_"));
}

#[test]
fn a_backup_that_cannot_be_made_does_not_hold_up_a_round() {
    let hall = entered();
    hall.write("event.toguz.backups", "a file in the folder's place");
    assert!(hall.ok("pair").stderr.contains("warning: no automatic backup was made"));
}

#[test]
fn backup_overwrites_nothing_unasked() {
    let hall = paired();
    hall.ok("backup copy.toguz");
    assert_snapshot!(hall.refused("backup copy.toguz"), @"
    error: copy.toguz already exists
    hint: choose another name, or add --force to replace it
    ");
    hall.ok("backup copy.toguz --force");
    hall.refused_as("refused", "backup event.toguz --force");
    hall.refused_as("refused", "backup . --force");
    assert!(!hall.refused("backup nowhere/copy.toguz").contains(".toguz-"));
    assert_eq!(hall.json("-f copy.toguz pairings"), hall.json("pairings"));
}

#[test]
fn restore_keeps_what_it_replaces_and_the_whole_log() {
    let hall = paired();
    hall.ok("backup copy.toguz");
    hall.ok("result 1 1-0");
    hall.ok("restore copy.toguz");
    assert_eq!(results(&hall, 1)[0], "-");
    assert_eq!(
        column(&hall.json("log"), "kind"),
        ["change", "change", "change", "change", "restore"]
    );
    assert_snapshot!(hall.refused("undo"), @"
    error: undo cannot go back past “Restored the event from copy.toguz”
    hint: toguz log
    ");

    assert!(hall.ok("restore").stderr.contains("before-round-1.toguz\" brings back"));
    let replaced = column(&hall.json("restore"), "file").pop().unwrap();
    hall.ok(&format!("restore '{replaced}'"));
    assert_eq!(results(&hall, 1)[0], "1-0");
}

#[test]
fn restore_verifies_the_copy_first() {
    let hall = paired();
    let mut bytes = fs::read(hall.path("event.toguz")).unwrap();
    let last_page = bytes.len() - 4096;
    bytes[last_page..].fill(0xff);
    hall.write("torn.toguz", bytes);
    assert!(hall.refused("restore torn.toguz").contains("torn.toguz is damaged"));
    assert!(hall.refused("restore players.txt").contains("not a toguz event file"));
    hall.refused_as("refused", "restore event.toguz");
}

#[test]
fn a_damaged_or_lost_file_is_restored() {
    let hall = paired();
    hall.ok("backup copy.toguz");
    let whole = fs::read(hall.path("event.toguz")).unwrap();
    hall.write("event.toguz", &whole[..whole.len() / 2]);
    assert!(hall.ok("restore copy.toguz").stderr.contains("is kept as"));
    fs::remove_file(hall.path("event.toguz")).unwrap();
    hall.ok("restore copy.toguz");
    assert_snapshot!(hall.ok("doctor"), @"event.toguz is sound");
}
