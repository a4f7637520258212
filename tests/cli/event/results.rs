use insta::assert_snapshot;

use super::{column, entered, paired, results};
use crate::support::Hall;

#[test]
fn a_result_echoes_its_winner_and_the_boards_still_out() {
    let hall = paired();
    assert_snapshot!(hall.ok("result 2 0-1"), @"
    Round 1, board 2: Emre – Bolat 0-1, won by Bolat
    Still out: boards 1 and 3
    ");
    hall.ok("result 1 '0,5 - 0,5'");
    assert_snapshot!(hall.ok("result 3 1-0f"), @"
    Round 1, board 3: Cyril – Farida 1-0f, Cyril wins by forfeit
    All results are in
    ");
    assert_eq!(results(&hall, 1), ["1/2-1/2", "0-1", "1-0f"]);
}

#[test]
fn a_result_that_has_no_place_is_refused() {
    assert_snapshot!(entered().refused("result 1 1-0"), @"
    error: Open has no paired round yet
    hint: toguz pair
    ");
    let hall = paired();
    assert_snapshot!(hall.refused("result 4 1-0"), @"
    error: round 1 has no board 4
    hint: toguz pairings --round 1
    ");
    assert_snapshot!(hall.refused("result 1 1-0 --round 2"), @"
    error: round 2 is not paired
    hint: the latest round is 1
    ");
    assert_eq!(hall.run("result 1 2-0").code, 2);
}

#[test]
fn a_second_result_needs_correct() {
    let hall = paired();
    hall.ok("result 1 1-0");
    hall.refused_as("refused", "result 1 1-0");
    assert_snapshot!(hall.refused("result 1 0-1"), @"
    error: round 1, board 1 already has a result: Aigerim – Dana 1-0, won by Aigerim
    hint: toguz result 1 0-1 --round 1 --correct
    ");
    hall.refused_as("refused", "result 1 *");
    hall.ok("result 1 * --correct");
    assert_eq!(results(&hall, 1), ["-", "-", "-"]);
}

#[test]
fn an_old_result_is_corrected_and_later_rounds_stay() {
    let hall = paired();
    hall.pipe("enter", "1+\n2-\n3+\n");
    hall.ok("pair");
    let second_round = hall.json("pairings");
    assert_snapshot!(hall.ok("result 1 0-1 --round 1 --correct"), @"
    Round 1, board 1, corrected from 1-0: Aigerim – Dana 0-1, won by Dana
    2 places change:
      4 → 1  Dana
      1 → 4  Aigerim
    The rounds already paired stay as they are
    ");
    assert_eq!(hall.json("pairings"), second_round);
}

#[test]
fn the_winner_stays_the_winner_when_colours_are_swapped() {
    let hall = paired();
    hall.ok("result 1 1-0");
    assert_snapshot!(hall.ok("swap-colours 1"), @"Round 1, board 1, colours swapped: Dana – Aigerim 0-1, won by Aigerim");
    assert_eq!(column(&hall.json("standings"), "name")[0], "Aigerim");
}

#[test]
fn penalties_and_bonuses_count_and_keep_their_reasons() {
    let hall = paired();
    hall.pipe("enter", "1+\n2-\n3+\n");
    assert_snapshot!(hall.ok("penalty Aigerim 0.5 --reason 'phone rang'"), @"
    Penalty of 0.5 for Aigerim in round 1: phone rang
    1 place changes:
      1 → 3  Aigerim
    ");
    hall.ok("bonus Dana 2 --reason 'appeal upheld'");
    assert_eq!(column(&hall.json("standings"), "points"), ["2", "1", "1", "0.5", "0", "0"]);
    hall.refused_as("invalid", "penalty Dana 1 --reason ' '");
}

#[test]
fn with_a_whole_schedule_open_the_round_is_not_guessed() {
    let hall = Hall::new();
    hall.ok("new Club --system round-robin");
    hall.write("players.txt", "Aigerim\nBolat\nCyril\nDana\n");
    hall.ok("player import players.txt");
    hall.ok("pair --all-rounds");
    assert_snapshot!(hall.refused("result 1 1-0"), @"
    error: round 1 still lacks results, and round 3 is paired too
    hint: say which round is meant, for example --round 1
    ");
    hall.ok("result 1 1-0 --round 2");
    assert_eq!(results(&hall, 2), ["1-0", "-"]);
}

/// The shortest game there is. White wins it 88–10.
const QUICKEST_WIN: &str = "1. 98 22 2. 87 12 3. 76 25 4. 65 13 5. 93 25 6. 54";

#[test]
fn moves_are_replayed_before_a_result_is_recorded() {
    let hall = paired();
    assert_snapshot!(hall.refused("result 1 1-0 --moves '1. 98 22 2. 87 12 3. 74 25 4. 65 13'"), @"
     --> --moves:1:22
      |
    1 | 1. 98 22 2. 87 12 3. 74 25 4. 65 13
      |                      ^^

               9   8   7   6   5   4   3   2   1
            ┌─────────────────────────────────────┐
      Black │ 11   2   1  13  13  13  13   3   1  │ kazan 10
      White │ 11   1   9   9   9   9   9   1   2  │ kazan 22, to move
            └─────────────────────────────────────┘
               1   2   3   4   5   6   7   8   9

    error: move 3, White: pit 7 holds 9 stones, so the last one falls in Black's pit 6, not 4
      repair 1: move 3, White: 74 was probably 76; the other 7 moves then replay
    hint: accept a repair by its number: --repair 1
    hint: --force keeps the text as it is, marked unverified
    ");
    assert_snapshot!(hall.refused(&format!("result 1 0-1 --moves '{QUICKEST_WIN}'")), @"
    error: the result is given as 0-1, but the game ends 1-0 on the board, 88–10
    hint: --force keeps the text as it is, marked unverified
    ");
    hall.write("game.txt", QUICKEST_WIN);
    hall.ok("result 1 1-0 --record game.txt");
    hall.ok("result 2 0-1 --record game.txt --force");
    assert_eq!(results(&hall, 1), ["1-0", "0-1", "-"]);
    assert_snapshot!(hall.ok("sheet list --format csv"), @r#"
    Games with a verified or mended sheet: 1 of 2.
    round,board,white,black,result,status,sheets,problem
    1,2,Emre,Bolat,0-1,unverified,1,"the result is given as 0-1, but the game ends 1-0 on the board, 88–10"
    "#);
}

#[test]
fn a_correction_keeps_the_sheet_and_says_that_they_disagree() {
    let hall = paired();
    hall.ok(&format!("result 1 1-0 --moves '{QUICKEST_WIN}'"));
    assert!(hall.ok("result 1 0-1 --correct").stderr.contains("unverified"));
    hall.ok("swap-colours 1");
    assert!(hall.ok("game export").stdout.contains("5. 93 25"));
}

#[test]
fn a_ruling_gives_each_side_its_own_score_and_is_paired_on() {
    let hall = paired();
    assert_snapshot!(hall.pipe("enter", "1 ½-0\n2 0-1/2\n3 0-0\n"), @"
    Round 1, board 1: Aigerim – Dana 1/2-0, by the arbiter’s ruling
    Still out: boards 2 and 3
    Round 1, board 2: Emre – Bolat 0-1/2, by the arbiter’s ruling
    Still out: board 3
    Round 1, board 3: Cyril – Farida 0-0, by the arbiter’s ruling
    The game counts as played and lost by both. If neither came, the result is 0-0f.
    All results are in
    ");
    assert_eq!(column(&hall.json("standings"), "points"), ["0.5", "0.5", "0", "0", "0", "0"]);
    hall.ok("swap-colours 1");
    assert_eq!(results(&hall, 1), ["0-1/2", "0-1/2", "0-0"]);
    hall.ok("pair");
    let top = &hall.json("pairings")[0];
    let mut leaders = [&top["white"], &top["black"]].map(|name| name.as_str().unwrap());
    leaders.sort_unstable();
    assert_eq!(leaders, ["Aigerim", "Bolat"]);
}

#[test]
fn a_postponed_game_is_pointed_out_and_stays_postponed_when_its_result_goes() {
    let hall = paired();
    hall.ok("postpone 3");
    hall.pipe("enter", "1+\n2-\n");
    hall.ok("pair");
    assert_snapshot!(hall.ok("result 3 1-0"), @"
    Round 2, board 3: Farida – Emre 1-0, won by Farida
    Board 3 of round 1 is postponed, and is waiting too: Cyril – Farida. For that game: toguz result 3 RESULT --round 1
    Still out: boards 1 and 2
    ");
    assert!(hall.refused("result 3 0-1").contains("toguz result 3 RESULT --round 1"));
    let is_postponed = || hall.json("pairings --round 1")[2]["postponed"] == true;
    hall.ok("result 3 0-1 --round 1");
    assert!(!is_postponed());
    hall.ok("result 3 * --round 1 --correct");
    assert!(is_postponed());
}

#[test]
fn one_sheet_on_several_boards_is_pointed_out_and_confirms_nothing() {
    let hall = paired();
    hall.ok("result 1 1-0 --moves '1. 76 98 2. 66 87'");
    assert_snapshot!(hall.ok("result 2 0-1 --moves '76 98 66 87'"), @"
    Round 1, board 2: Emre – Bolat 0-1, won by Bolat
    warning: the game of round 1, board 2 is already on another board: round 1, board 1
    Still out: board 3
    ");
    assert_snapshot!(hall.ok("sheet list"), @"
    Open · Score sheets

     Round   Board   White   Black   Result   Sheet                     Problems
    ───────────────────────────────────────────────────────────────────────────────────────────────────────
         1       2   Emre    Bolat     0–1    stops before the result   the same moves as round 1, board 1

    Games with a verified or mended sheet: 0 of 2.
    Sheets that replay, but stop before their result is decided: 2.
    ");
    assert_eq!(column(&hall.json("sheet list --verified"), "status"), ["unconfirmed"; 2]);
}
