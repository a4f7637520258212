use super::column;
use crate::support::Hall;

#[test]
fn the_demo_plays_and_publishes_a_whole_event_and_can_be_run_again() {
    let hall = Hall::new();
    let first = hall.ok("demo .").stdout;
    assert!(first.contains("Classic Open") && first.contains("index.html"), "{first}");
    assert!(hall.read("site/index.html").contains("Nauryz Cup"));
    assert_eq!(column(&hall.json("status"), "state"), ["finished"; 3]);
    assert_eq!(hall.json("-t team matches").len(), 3);
    assert!(hall.json("doctor").is_empty());
    let sheets = column(&hall.json("-t classic sheet list --verified"), "status");
    assert_eq!(sheets.iter().filter(|status| *status == "mended").count(), 1);
    assert!(!sheets.contains(&"unverified".to_owned()));

    hall.ok("-t blitz undo");
    assert_eq!(hall.ok("demo .").stdout, first);
    assert_eq!(hall.json("restore").len(), 1, "the changed demo is kept");

    hall.ok("new Mine --system swiss");
    hall.refused_as("refused", "demo .");
}

#[test]
fn the_demo_never_overwrites_another_event() {
    let hall = Hall::new();
    hall.ok("new Open --system swiss");
    insta::assert_snapshot!(hall.refused("demo .").replace('\\', "/"), @"
    error: ./event.toguz holds something that the demo did not make
    hint: name another folder for the demo
    ");
    hall.write("event.toguz", "notes");
    hall.refused_as("refused", "demo .");
}
