use std::process::Stdio;

use insta::assert_snapshot;

use super::{crowd, paired};

#[test]
fn the_extension_chooses_the_format_and_only_a_file_gets_a_byte_order_mark() {
    let hall = paired();
    hall.ok("tournament list -o list.csv --separator ';'");
    assert_eq!(
        hall.read("list.csv"),
        "\u{feff}name;system;speed;players;paired;rounds\r\nOpen;swiss;classic;6;1;3\r\n"
    );
    assert_snapshot!(hall.ok("tournament list --format csv"), @"
    name,system,speed,players,paired,rounds
    Open,swiss,classic,6,1,3
    ");
    hall.ok("tournament list -o list.json");
    assert_snapshot!(hall.read("list.json"), @r#"
    [
      {"name":"Open","system":"swiss","speed":"classic","players":6,"paired":1,"rounds":3}
    ]
    "#);
    assert_snapshot!(hall.refused("tournament list -o list.pdf"), @"
    error: the name list.pdf does not tell which format to write
    hint: end it in .csv, .json, .html, .xlsx or .txt, or give --format
    ");
}

#[test]
fn a_listing_never_overwrites_an_event_file() {
    assert_snapshot!(paired().refused("standings --format csv -o event.toguz"), @"
    These standings are provisional: Open still lacks 3 results.
    error: event.toguz is an event file, and is not overwritten
    hint: choose another name
    ");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let hall = crowd(10);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = hall.command("player list").stdout(Stdio::from(writer)).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn every_shell_gets_its_completions() {
    let hall = paired();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            hall.ok(&format!("completions {shell}")).stdout.contains("swap-colours"),
            "{shell}"
        );
    }
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text() {
    let hall = super::entered();
    hall.ok("player add =1+1 --rating 2000");
    hall.ok("player list -o list.csv");
    assert!(hall.read("list.csv").contains("\n1,'=1+1,2000,"));
    assert_eq!(hall.json("player list")[0]["name"], "=1+1");
    hall.refused_as("invalid", "player add '+7 (701) 000-00-00'");
}
