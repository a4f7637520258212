//! Several tournaments at once, and several terminals.

use insta::assert_snapshot;

use super::{add_tournament, event, favourites_win};

#[test]
fn every_tournament_that_is_ready_is_paired_in_one_step() {
    let hall = event("--system swiss --rounds 3", 4);
    add_tournament(&hall, "Club", "--system round-robin --first-board 11", 4);
    add_tournament(&hall, "Empty", "--system knockout", 0);
    assert_snapshot!(hall.ok("pair --all --format csv"), @"
    In 2 tournaments at once: Paired round 1 of Open on 2 boards and Paired round 1 of Club on 2 boards
    warning: Empty was not paired: Empty has no players
    tournament,round,board,white_number,white,black_number,black,result,postponed,by_hand,bye,bye_points
    Open,1,1,1,Aidos,3,Dana,,false,false,,
    Open,1,2,4,Erlan,2,Bolat,,false,false,,
    Club,1,11,1,Aidos,4,Erlan,,false,false,,
    Club,1,12,2,Bolat,3,Dana,,false,false,,
    ");
    assert_snapshot!(hall.refused("pair --all"), @"
    error: no tournament is ready to be paired
      Open was not paired: round 1 still has no result on boards 1 and 2
      Club was not paired: round 1 still has no result on boards 11 and 12
      Empty was not paired: Empty has no players
    hint: toguz status
    ");

    favourites_win(&hall, "Club");
    hall.ok("pair --all");
    let rounds: Vec<_> =
        hall.json("pairings --all").iter().map(|row| row["round"].clone()).collect();
    assert_eq!(rounds, [1, 1, 2, 2]);
}

#[test]
fn boards_overlap_only_while_both_tournaments_play() {
    let hall = event("--system swiss --rounds 3", 4);
    add_tournament(&hall, "Girls", "--system swiss --rounds 3 --first-board 2", 4);
    hall.ok("-t Open pair");
    assert_snapshot!(hall.ok("-t Girls pair --dry-run").stderr, @"
    Dry run, nothing stored: Paired round 1 of Girls on 2 boards
    warning: Girls and Open have games on the same board numbers; if they share a hall, give each its own with toguz -t Girls tournament set --first-board N
    ");
    favourites_win(&hall, "Open");
    assert!(!hall.ok("-t Girls pair").stderr.contains("warning"));
}

#[test]
fn of_eight_commands_at_once_exactly_one_pairs() {
    let hall = event("--system swiss --rounds 5", 10);
    let racers: Vec<_> = (0..8).map(|_| hall.command("pair").spawn().unwrap()).collect();
    let outputs = racers.into_iter().map(|racer| racer.wait_with_output().unwrap());
    let (paired, refused): (Vec<_>, Vec<_>) = outputs.partition(|output| output.status.success());
    assert_eq!(paired.len(), 1);
    for output in refused {
        assert!(String::from_utf8_lossy(&output.stderr).contains("still has no result"));
    }
    assert_eq!(hall.json("tournament list")[0]["paired"], 1);
}
