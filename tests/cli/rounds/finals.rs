//! A new tournament for the best of others.

use insta::assert_snapshot;

use super::{add_tournament, event, play_rounds};

#[test]
fn a_final_is_seeded_by_place_and_played_by_the_same_rules() {
    let hall = event("--system round-robin --game bestemshe --points 2,1,0", 4);
    hall.ok("lots Erlan Dana Bolat Aidos");
    play_rounds(&hall, "Open", 3);
    hall.ok("player withdraw Dana");
    assert_snapshot!(hall.ok("qualify Final --best 2 --system knockout --match-games 2"), @"
    Created Final (knockout) from the best 2 of Open
    warning: Dana has withdrawn, and the next player goes on instead
    Final · Start numbers

     No.   Name
    ─────────────
       1   Erlan
       2   Bolat
    ");
    let settings = hall.ok("-t Final tournament show --format csv").stdout;
    assert!(settings.contains("game,bestemshe") && settings.contains("\"2,1,0\""));
    hall.ok("-t Final pair");
    hall.refused_as("refused", "-t Open undo");
}

#[test]
fn groups_send_their_winners_first() {
    let hall = event("--system round-robin", 2);
    add_tournament(&hall, "Other", "--system round-robin", 0);
    hall.ok("-t Other player add Timur");
    hall.ok("-t Other player add Zere");
    play_rounds(&hall, "Open", 1);
    play_rounds(&hall, "Other", 1);
    assert_snapshot!(hall.ok("qualify Final --best 2 --from Open --from Other --system knockout"), @"
    Created Final (knockout) from the best 2 of Open and Other
    Final · Start numbers

     No.   Name
    ─────────────
       1   Aidos
       2   Timur
       3   Bolat
       4   Zere
    ");
    assert_snapshot!(hall.refused("qualify Alone --best 1 --from Open --system knockout"), @"
    error: Alone has only one player, and a round needs two
    hint: --best 2
    ");
    assert_snapshot!(hall.refused("qualify Again --best 1 --from Open --from Open --system knockout"), @"
    error: Aidos would go on twice
    hint: name each tournament once, and withdraw the player from all but one
    ");
}

#[test]
fn a_tie_across_the_line_is_left_to_the_arbiter() {
    let hall = event("--system swiss --rounds 1", 6);
    play_rounds(&hall, "Open", 1);
    let refusals =
        [2, 7].map(|best| hall.refused(&format!("qualify Final --best {best} --system knockout")));
    assert_snapshot!(refusals.concat(), @"
    error: Aidos, Bolat and Dana share place 1 of Open, and not all of them can go on
    hint: record a play-off or a decision with toguz settle, or give another --best
    error: Open has only 6 players who can go on
    hint: give a smaller --best
    ");
    hall.ok("qualify Final --best 3 --system round-robin");
}

#[test]
fn group_mates_start_in_opposite_halves() {
    let hall = crate::support::Hall::new();
    for group in ["A", "B", "C", "D"] {
        hall.ok(&format!("new 'Group {group}' --system round-robin"));
        hall.write("list.csv", format!("name,rating\n{group} One,2000\n{group} Two,1900\n"));
        hall.ok(&format!("-t 'Group {group}' player import list.csv"));
        play_rounds(&hall, &format!("'Group {group}'"), 1);
    }
    hall.ok("-t group qualify Final --all --best 2 --system knockout");
    for half in hall.json("-t Final bracket")[..4].chunks(2) {
        let names =
            half.iter().flat_map(|row| ["upper", "lower"].map(|side| row[side].as_str().unwrap()));
        let mut groups: Vec<_> = names.map(|name| &name[..1]).collect();
        groups.sort_unstable();
        assert_eq!(groups, ["A", "B", "C", "D"]);
    }
}

#[test]
fn a_correction_names_who_would_now_be_in_the_final() {
    let hall = super::event("--system round-robin", 3);
    super::play_rounds(&hall, "Open", 3);
    hall.ok("qualify Final --best 2 --system knockout");
    let told = hall.ok("-t Open result 1 0-1 --round 1 --correct").stderr;
    assert!(told.contains("“Final” keeps its field, though these now stand above one of it: Dana"));
}

#[test]
fn a_correction_that_overturns_a_match_says_who_went_on() {
    let hall = super::event("--system knockout", 4);
    super::play_rounds(&hall, "Open", 2);
    let line = "after a correction, Aidos has not won this match";
    assert!(hall.ok("result 1 0-1 --round 1 --correct").stderr.contains(line));
    assert!(hall.ok("status").stdout.contains(line));
}
