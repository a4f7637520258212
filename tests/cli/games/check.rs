//! `check`, `perft` and `game show` on files.

use insta::assert_snapshot;

use super::{SHORTEST, checked, column, hall};
use crate::support::Hall;

/// The verdict and the problems of each text, a line each.
fn verdicts(texts: &[&str]) -> String {
    let file: String = texts.iter().map(|text| format!("[Round \"1\"]\n{text}\n\n")).collect();
    let rows = checked(&Hall::new(), file);
    assert_eq!(rows.len(), texts.len());
    let line = |row: &serde_json::Value| {
        let messages = column(row["problems"].as_array().unwrap(), "message").join(" / ");
        format!("{}: {messages}", row["verdict"].as_str().unwrap()).trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn from(fen: &str, moves: &str) -> String {
    format!("[FEN \"{fen}\"]\n{moves}")
}

#[test]
fn a_slip_is_shown_with_its_line_its_board_and_its_repair() {
    let run = hall().run("check slip.txt");
    assert_eq!(run.code, 1);
    assert_snapshot!(run.stdout, @r"
    error: move 10, White: pit 5 holds 14 stones, so the last one falls in Black's pit 9, not 6
      --> slip.txt:10:5
       |
    10 | 10. 56 91
       |     ^^

               9   8   7   6   5   4   3   2   1
            ┌─────────────────────────────────────┐
      Black │  1  16  16  17   7   3   0   1   0  │ kazan 22
      White │  1   6   3  14  14   2   2   1   4  │ kazan 32, to move
            └─────────────────────────────────────┘
               1   2   3   4   5   6   7   8   9

      repair 1: move 8, White: 68 was probably 58; the other 51 moves then replay
    ");
}

#[test]
fn json_has_the_keys_of_the_contract() {
    let run = Hall::new().pipe("check - --format json", SHORTEST.replace("76", "78"));
    assert_snapshot!(run.stdout, @r#"
    [
      {"file":"-","game":1,"verdict":"invalid","plies":4,"pits":"9281","ending":"open","white_kazan":22,"black_kazan":10,"problems":[{"severity":"error","ply":5,"line":1,"message":"move 3, White: pit 7 holds 9 stones, so the last one falls in Black's pit 6, not 8"}],"repairs":[{"description":"move 3, White: 78 was probably 76; the other 10 moves then replay","pits":"92817261925"},{"description":"move 3, White: two moves, 76 89, were probably left out; the other 11 moves then replay","pits":"9281787261925"},{"description":"move 3, White: two moves, 76 78, were probably left out; the other 11 moves then replay","pits":"9281777261925"}],"notes":["the evidence cannot choose between the first of these and another; ask the players, or compare the other sheet"]}
    ]
    "#);
}

#[test]
fn each_move_that_does_not_replay_has_its_reason() {
    let said = verdicts(&[
        "1. 76 98 2. 79",
        "1. 76 66",
        "1. 76(12)",
        "1. 87(10) 87(10) 2. 22 99(12) 3. 23 12(4)",
        "1. g1f1",
        "1. a2h1",
        "1. 7?",
        "1. 19x",
        "1. 76x",
        &from("2S,8/8,10S 75 75 S 9", "9. 99x"),
        &from("6,2S,2S,t/8,3S 78 77 S 9", "9. 92x"),
        &from("S,6,2S,S/S,t,6,3S 77 77 S 9", "9. 92x"),
        &from("S,6,2S,S/S,t,6,3S 77 77 S 9", "9. 23"),
        &from("S,8/7,S,1 80 80 N 9", "9... 91 10. 12 12"),
    ]);
    assert_snapshot!(said, @r"
    invalid: move 2, White: pit 7 holds 2 stones, so the last one falls in White's pit 8, not 9
    invalid: move 1, Black: pit 6 is empty
    invalid: move 1, White: White's kazan holds 10 after this move, not 12
    invalid: move 3, Black: this move takes 2 stones, not 4
    invalid: move 1, White: the last stone from pit 7 falls in Black's row, not White's
    invalid: move 1, White: White is to move, but this square is in Black's row
    invalid: move 1, White: “7?” cannot be read as a move
    invalid: move 1, White: a tuzdyk is marked, but the last stone falls in the mover's own row
    invalid: move 1, White: a tuzdyk is marked, but the last stone makes 10 in pit 6, not 3
    invalid: move 9, White: a tuzdyk is marked, but pit 9 can never be one
    invalid: move 9, White: a tuzdyk is marked, but White already has one
    invalid: move 9, White: a tuzdyk is marked, but Black's tuzdyk is also a pit 2
    invalid: move 9, White: pit 2 is Black's tuzdyk, and holds no stones
    invalid: move 10, Black: Black has no stones left, so the game has ended in atsyrau
    ");
}

#[test]
fn what_a_record_claims_is_held_against_the_board() {
    let ended = |tags: &str, end: &str| format!("{tags}\n{SHORTEST} {end}");
    let said = verdicts(&[
        &ended("[Count \"88-10\"]", "1-0"),
        &ended("", "½-½"),
        &ended("[Count \"82-80\"]", ""),
        &ended("", "1-0 {zero}"),
        &ended("", "12 7. 23 1-0"),
        "[Result \"1-0\"]\n1. 76 0-1",
        "[Count \"82-80\"]\n1. 76 0-1",
        "1. 76 98 0-1",
        &from("S,8/7,S,1 80 80 N 9", "9... 91 10. 12 1-0 {zero}"),
        &from("S,7,S/S,8 81 78 S 9", "9. 12 0-1"),
        "1. 76 98 2. 66 87 3. 12 76 4. 25 78 5. 48 36x 6. 94 16 7. 84 82 8. 91",
        "1. 7 9 3. 6 8",
    ]);
    assert_snapshot!(said, @r"
    valid:
    invalid: the result is given as 1/2-1/2, but the game ends 1-0 on the board, 88–10
    invalid: the Count tag says 82-80, but the kazans hold 88–10
    invalid: {zero} marks atsyrau, but Black is to move and still has 22 stones
    warning: move 6, White: a kazan reaches 88 and the game ends here, so the 2 moves after this one do not count
    invalid: the Result tag says 1-0, but the moves end with 0-1
    warning: the Count tag says 82-80, but the moves stop at 10–0, so it cannot be checked
    valid:
    valid:
    warning: White is given as the loser, but already has 81 stones and could not lose on the board
    warning: move 8, White: this move makes a tuzdyk and has no mark, though the other tuzdyk has one
    warning: move 2, White: the row number does not agree with the moves before it, so a move may be missing or doubled
    ");
}

#[test]
fn pits_alone_are_valid_and_said_to_be_less_checked() {
    let run = Hall::new().pipe("check -", "92817261925");
    assert_eq!(run.code, 0);
    assert_snapshot!(run, @r"
    only the pits sown are written, so less was checked: a slip may have left a legal game
    -: valid, 11 plies, ends by majority at 88–10
    ");
}

#[test]
fn bestemshe_is_checked_and_suggested() {
    let (hall, game) = (Hall::new(), "1. 54 22 2. 43 45 3. 51");
    let rows = checked(&hall, game);
    assert_eq!(rows[0]["notes"][0], "these moves replay with --game bestemshe");
    assert_eq!(hall.pipe("check - --game bestemshe", game).code, 0);
    assert_eq!(hall.ok("perft 7 --game bestemshe").stdout, "34285\n");
}

#[test]
fn perft_counts_from_a_position() {
    let hall = Hall::new();
    assert_eq!(hall.ok("perft 5").stdout, "43184\n");
    assert_eq!(
        hall.ok("perft 4 --position '0,0,1,X,2,0,0,1,3/1,0,0,0,0,X,0,2,1 70 81 w'").stdout,
        "107\n"
    );
    assert_snapshot!(hall.refused("perft 2 --position 9,9"), @r"
    error: this position cannot be read
    hint: the starting position is written “9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 w”
    ");
}

#[test]
fn a_folder_is_searched_in_order_and_one_bad_file_hides_no_other() {
    let hall = hall();
    hall.write("round2/notes.txt", "Lunch is at one");
    let run = hall.run("check absent.txt slip.txt round2 --format json");
    let rows: Vec<serde_json::Value> = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(
        (run.code, column(&rows, "plies")),
        (1, ["18", "40", "44"].map(String::from).to_vec())
    );
    assert_snapshot!(run.stderr.replace('\\', "/"), @r"
    warning: round2/notes.txt: no game was found in this text
    Games checked: 3. Valid: 2. With warnings: 0. Invalid: 1.
    error: there is no file absent.txt
    hint: check the name and the folder
    error: 1 game is invalid
    ");
}

#[test]
fn a_long_file_keeps_its_order_its_numbers_and_its_lines() {
    let game = |number| {
        format!("{{{}}}\n1. 76 {}\n\n", "-".repeat(200), if number == 2_500 { "99" } else { "98" })
    };
    let rows = checked(&Hall::new(), (1..=3_000).map(game).collect::<String>());
    assert!(rows.iter().zip(1..).all(|(row, number)| row["game"] == number) && rows.len() == 3_000);
    assert_eq!(rows.iter().filter(|row| row["verdict"] != "valid").count(), 1);
    assert_eq!(rows[2_499]["problems"][0]["line"], 3 * 2_499 + 2);
}

#[test]
fn results_go_to_a_file_in_any_format() {
    let hall = hall();
    hall.ok("check clean.txt -o out.json");
    assert!(hall.read("out.json").ends_with("\"problems\":[],\"repairs\":[]}\n]\n"));
    assert_eq!(hall.run("check slip.txt -o out.txt").code, 1);
    assert_eq!(hall.read("out.txt"), hall.run("check slip.txt").stdout);
    assert_snapshot!(hall.pipe("check - --format csv", SHORTEST).stdout, @r"
    file,game,verdict,plies,pits,ending,white_kazan,black_kazan,problems,repairs
    -,1,valid,11,92817261925,majority,88,10,,
    ");
}

#[test]
fn fix_writes_a_new_file_and_never_over_an_old_one() {
    let hall = hall();
    let typed = [hall.read("slip.txt"), "7968\n".into(), hall.read("black.txt")].join("\n");
    hall.write("three.txt", &typed);
    assert_eq!(hall.run("check three.txt --fix").code, 1);
    let fixed = hall.json("check three.fixed.txt");
    assert_eq!(column(&fixed, "plies"), ["52", "4", "48"]);
    assert_eq!(fixed[0]["pits"], hall.json("check clean.txt")[0]["pits"]);
    assert_snapshot!(hall.refused("check three.txt --fix=three.txt"), @r"
    error: there is already a file three.txt, and it is not overwritten
    hint: delete it, or choose another name
    1 valid game has only the pits sown, so less was checked: a slip may have left a legal game
    Games checked: 3. Valid: 1. With warnings: 0. Invalid: 2.
    error: 2 games are invalid
    ");
    assert_eq!(hall.read("three.txt"), typed);
}

#[test]
fn a_game_is_drawn_at_any_move() {
    let hall = hall();
    assert_snapshot!(hall.ok("game show round2/bekov-yilmaz.tgk --move 5w").stdout, @r"
    Bekov Timur – Yılmaz Deniz  1-0
    After move 5, White: 91x (ply 9 of 44)

               9   8   7   6   5   4   3   2   1
            ┌─────────────────────────────────────┐
      Black │ 13  13   5   2  13  14  14   1   X  │ kazan 22, to move
      White │ 12  12  11   2   0   1   1  12   1  │ kazan 13
            └─────────────────────────────────────┘
               1   2   3   4   5   6   7   8   9
    ");
    assert_eq!(
        hall.ok("game show clean.txt --move 5").stdout,
        hall.ok("game show clean.txt --ply 10").stdout
    );
    assert!(
        hall.pipe("game show -", SHORTEST).stdout.ends_with("The game ends by majority, 88–10.\n")
    );
    assert_snapshot!(hall.refused("game show clean.txt --move 27"), @r"
    error: the game has no such move
    hint: the last is move 26, Black, which is ply 52
    ");
}
