use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use insta::assert_snapshot;

use super::{paired, results};

#[test]
fn slips_are_entered_by_board_or_by_player_and_taken_back() {
    let hall = paired();
    assert_snapshot!(hall.pipe("enter", "1+\n*2+\n3--\n-\n+\n1/*\n"), @"
    Round 1, board 1: Aigerim – Dana 1-0, won by Aigerim
    Still out: boards 2 and 3
    Round 1, board 2: Emre – Bolat 0-1, won by Bolat
    Still out: board 3
    Round 1, board 3: Cyril – Farida 0-1f, Farida wins by forfeit
    All results are in
    Round 1, board 3, result 0-1f taken back: Cyril – Farida
    Still out: board 3
    Still out: board 3
    Round 1, board 1, corrected from 1-0: Aigerim – Dana 1/2-1/2, a draw
    3 places change:
      1 → 2  Aigerim
      3 → 2  Dana
      3 → 4  Emre
    Still out: board 3
    ");
    assert_eq!(results(&hall, 1), ["1/2-1/2", "0-1", "-"]);
}

#[test]
fn a_bad_line_is_named_and_the_others_are_saved() {
    let hall = paired();
    let run = hall.pipe("enter", "1 1-0\n1-0\n9+\n1-\n3;½-½\n");
    assert_eq!(run.code, 1);
    assert_snapshot!(run, @"
    Round 1, board 1: Aigerim – Dana 1-0, won by Aigerim
    Still out: boards 2 and 3
    error: “1-0” is not a board and a result
    hint: type 4+ or 4 1-0 if White won on board 4, 4- if Black won, and 4/ for a draw
    error: round 1 has no board 9
    hint: toguz pairings --round 1
    error: round 1, board 1 already has a result: Aigerim – Dana 1-0, won by Aigerim
    hint: to replace it, end the line with a star: 1-*
    Round 1, board 3: Cyril – Farida 1/2-1/2, a draw
    Still out: board 2
    error: lines 2, 3 and 4 were refused
    hint: the other results are saved; mend those lines and enter them again
    ");
    assert_eq!(results(&hall, 1), ["1-0", "-", "1/2-1/2"]);
}

#[test]
fn lines_saved_on_windows_are_read() {
    let text = "\u{feff}1 1-0\r\n\r\n2\t0-1\r\n";
    for bytes in
        [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        let hall = paired();
        assert_eq!(hall.pipe("enter", bytes).code, 0);
        assert_eq!(results(&hall, 1), ["1-0", "0-1", "-"]);
    }
}

#[test]
fn each_line_is_saved_at_once_and_another_terminal_is_not_overruled() {
    let hall = paired();
    let mut desk = hall.command("enter").stdin(Stdio::piped()).spawn().unwrap();
    let (mut keys, screen) =
        (desk.stdin.take().unwrap(), BufReader::new(desk.stderr.take().unwrap()));
    let mut screen = screen.lines().map(Result::unwrap);

    writeln!(keys, "1+").unwrap();
    assert!(screen.next().unwrap().ends_with("won by Aigerim"));
    assert_eq!(results(&hall, 1)[0], "1-0");

    hall.ok("result 1 0-1 --correct");
    writeln!(keys, "-").unwrap();
    drop(keys);
    assert!(screen.any(|line| line == "error: board 1 has been changed since that entry"));
    desk.wait().unwrap();
    assert_eq!(results(&hall, 1)[0], "0-1");
}

#[test]
fn a_spreadsheets_empty_row_does_not_end_the_pile() {
    let hall = paired();
    assert_eq!(hall.pipe("enter", "1,1-0\n,\n2,0-1\n;\n3;1/2\n").code, 0);
    assert_eq!(results(&hall, 1), ["1-0", "0-1", "1/2-1/2"]);
}

#[test]
fn a_file_that_cannot_be_written_stops_the_pile() {
    let hall = paired();
    // Permissions do not bind root, but SQLite never writes a file with this write version.
    let mut event = std::fs::read(hall.path("event.toguz")).unwrap();
    event[18] = 3;
    hall.write("event.toguz", event);
    let run = hall.pipe("enter", "1+\n2+\n");
    assert_eq!(run.code, 1);
    assert_snapshot!(run, @"
    error: event.toguz cannot be written: it or its folder is read-only
      line 1 was refused
    hint: nothing was changed; allow writing, or copy the file to another folder
    ");
}
