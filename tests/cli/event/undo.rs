use insta::assert_snapshot;

use super::{column, entered, paired, results};

#[test]
fn undo_says_what_it_took_back_and_the_log_only_grows() {
    let hall = paired();
    hall.ok("result 1 1-0");
    assert_snapshot!(hall.ok("undo"), @"Undone: Round 1, board 1: Aigerim – Dana 1-0, won by Aigerim");
    assert_eq!(results(&hall, 1)[0], "-");
    hall.ok("redo");
    assert_eq!(results(&hall, 1)[0], "1-0");
    assert_eq!(
        column(&hall.json("log"), "kind"),
        ["change", "change", "change", "change", "undo", "redo"]
    );
}

#[test]
fn an_import_is_one_step_and_undo_ends_at_the_beginning() {
    let hall = entered();
    hall.ok("undo");
    assert!(hall.json("player list").is_empty());
    hall.ok("undo");
    assert_snapshot!(hall.refused("undo"), @"
    error: there is nothing to undo
    hint: toguz log
    ");
    hall.ok("-t Open redo");
    hall.ok("redo");
    assert_eq!(hall.json("player list").len(), 6);
}

#[test]
fn a_new_change_ends_what_could_be_redone() {
    let hall = paired();
    hall.ok("result 1 1-0");
    hall.ok("undo");
    hall.ok("result 2 1-0");
    assert_snapshot!(hall.refused("redo"), @"
    error: there is nothing to redo
    hint: toguz log
    ");
}

#[test]
fn each_tournament_has_its_own_undo() {
    let hall = paired();
    hall.ok("result 1 1-0");
    hall.ok("new Blitz --system round-robin");
    hall.ok("-t Blitz player add Gulnara");
    assert_snapshot!(hall.refused("undo"), @"
    error: this event has several tournaments (2), and none is chosen
      Open
      Blitz
    hint: choose one with -t and its name, or a part of it
    hint: or add --latest, for the nearest change in any of them
    ");
    hall.ok("-t Open undo");
    assert_eq!(column(&hall.json("-t Open pairings"), "result")[0], "-");
    assert_eq!(hall.json("-t Blitz player list").len(), 1);
    hall.ok("undo --latest");
    assert!(hall.json("-t Blitz player list").is_empty());
    hall.ok("-t Open redo");
}

#[test]
fn undo_refuses_when_a_later_change_rests_on_it() {
    let hall = entered();
    hall.ok("new Blitz --system round-robin");
    hall.ok("-t Blitz player import players.txt");
    assert_snapshot!(hall.refused("-t Open undo"), @"
    error: a later change rests on “Imported the entry list: 6 players added, 0 changed”, so it cannot be undone
    hint: toguz undo --latest steps through all the event's changes in order; toguz log shows them
    ");
    hall.ok("-t Blitz undo");
    hall.ok("-t Open undo");
    hall.refused_as("refused", "-t Blitz redo");
}

#[test]
fn a_deleted_tournament_comes_back_whole() {
    let hall = paired();
    hall.ok("result 1 1-0");
    let before = hall.json("crosstable");
    hall.ok("new Blitz --system round-robin");
    hall.refused_as("refused", "-t Open tournament delete");
    hall.ok("-t Open tournament delete --force");
    hall.ok("-t Open undo");
    assert_eq!(hall.json("-t Open crosstable"), before);
}

#[test]
fn undo_takes_back_the_change_that_is_named_or_nothing() {
    let hall = paired();
    hall.ok("result 1 1-0");
    hall.ok("result 2 0-1");
    assert_eq!(column(&hall.json("log --last 2"), "id"), ["4", "5"]);
    assert_eq!(column(&hall.json("log --last 1"), "author"), ["command-line"]);
    hall.ok("undo --change 4");
    assert_eq!(results(&hall, 1), ["-", "0-1", "-"]);
    assert_snapshot!(hall.refused("undo --change 4"), @"
    error: line 4 of the log is no change that can be undone now
      Undone: Round 1, board 1: Aigerim – Dana 1-0, won by Aigerim (command line)
    hint: toguz log
    ");
    hall.refused_as("stale", "undo --change 3");
    hall.ok("redo --change 4");
    assert_eq!(results(&hall, 1), ["1-0", "0-1", "-"]);
}
