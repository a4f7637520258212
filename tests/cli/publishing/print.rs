//! `toguz print`.

use insta::assert_snapshot;

use super::{finished, paired, text};

#[test]
fn a_round_has_its_lists_slips_and_a_sheet_for_each_player() {
    let hall = paired();
    assert_snapshot!(text(&hall.ok("print pairings names slips").stdout), @"");
    let sheets = hall.ok("print sheets").stdout;
    assert_eq!(sheets.matches("class=\"paper form sheet\"").count(), 4);
    assert_eq!(sheets.matches("<li>").count(), 4 * 80);
    assert_eq!(sheets.matches("class=\"diagram\"").count(), 4 * 8);
}

#[test]
fn the_protocol_has_its_head_teams_and_signatures() {
    let hall = finished();
    hall.ok("event --name Cup --place Osh --chief-arbiter 'A. Arbiter'");
    assert_snapshot!(text(&hall.ok("print protocol").stdout), @"");
}

#[test]
fn diplomas_go_to_medals_and_prizes_once_each() {
    let hall = finished();
    hall.ok("category add Boys --sex m");
    hall.ok("prize add Overall");
    hall.ok("prize add 'Best boy' --category Boys");
    assert_snapshot!(text(&hall.ok("print diplomas --places 1").stdout).replace('\n', " / "), @"");
}

#[test]
fn what_is_not_ready_is_refused_or_left_out() {
    let hall = paired();
    assert_snapshot!(hall.refused("print diplomas"), @"");
    assert_snapshot!(hall.refused("print slips --round 2"), @"");
    assert_snapshot!(hall.refused("print slips -o slips.PDF"), @"");
    hall.ok("new Blitz --system knockout");
    assert_snapshot!(hall.ok("print slips protocol --all -o all.html"), @"");
    assert_eq!(hall.read("all.html").matches("class=\"slip\"").count(), 2);
}
