//! `toguz print`.

use insta::assert_snapshot;

use super::{finished, paired, text};

#[test]
fn a_round_has_its_lists_slips_and_a_sheet_for_each_player() {
    let hall = paired();
    assert_snapshot!(text(&hall.ok("print pairings names slips").stdout), @r"
    | Open Round 1
    | Board | No. | White | No. | Black | Result
    | 1 | 1 | Әсел | 3 | Bohdan |
    | 2 | 4 | Cem | 2 | Айбек |
    | Open Round 1, by name
    | Name | Board | Colour | Opponent
    | Bohdan | 1 | Black | Әсел
    | Cem | 2 | White | Айбек
    | Айбек | 2 | Black | Cem
    | Әсел | 1 | White | Bohdan
    Open Round 1 Board 1
    Әсел White · No. 1 Signature
    Bohdan Black · No. 3 Signature
    1–0 ½–½ 0–1 Arbiter
    Open Round 1 Board 2
    Cem White · No. 4 Signature
    Айбек Black · No. 2 Signature
    1–0 ½–½ 0–1 Arbiter
    ");
    let sheets = hall.ok("print sheets").stdout;
    assert_eq!(sheets.matches("class=\"paper form sheet\"").count(), 4);
    assert_eq!(sheets.matches("<li>").count(), 4 * 80);
    assert_eq!(sheets.matches("class=\"diagram\"").count(), 4 * 8);
}

#[test]
fn the_protocol_has_its_head_teams_and_signatures() {
    let hall = finished();
    hall.ok("event --name Cup --place Osh --chief-arbiter 'A. Arbiter'");
    assert_snapshot!(text(&hall.ok("print protocol").stdout), @r"
    Cup Osh
    Final protocol
    Game toguz kumalak
    Speed classic
    System Swiss system
    Rounds 2
    Players 4
    Tie-breaks BH/C1, BH, SB, DE, WIN
    | Open Final standings
    | Place | Name | Born | Rating | Region | Points | BH/C1 | BH | SB | DE | WIN
    | 1 | Әсел | 2011 | 2200 | Almaty | 2 | 1 | 1.5 | 1.5 | | 2
    | 2 | Айбек | 2009 | 2100 | Osh | 1 | 2 | 2.5 | 0.5 | | 1
    | 3 | Bohdan | 2010 | 2000 | Praha | 0.5 | 2 | 2.5 | 0.25 | | 0
    | 4 | Cem | | 1900 | Osh | 0.5 | 1 | 1.5 | 0.25 | | 0
    Tie-breaks: BH (Buchholz), SB (Sonneborn-Berger), DE (direct encounter) and WIN (wins).
    | Open Team standings
    | Place | Region | Points | BH | WIN | Players who count
    | 1 | Almaty | 2 | 1.5 | 2 | Әсел 2
    | 2 | Osh | 1.5 | 4 | 1 | Айбек 1 and Cem 0.5
    | 3 | Praha | 0.5 | 2.5 | 0 | Bohdan 0.5
    Every player of a team counts.
    Teams rank by points, then direct encounter, Buchholz (BH) and wins (WIN).
    Chief arbiter A. Arbiter
    Chief secretary
    ");
}

#[test]
fn diplomas_go_to_medals_and_prizes_once_each() {
    let hall = finished();
    hall.ok("category add Boys --sex m");
    hall.ok("prize add Overall");
    hall.ok("prize add 'Best boy' --category Boys");
    assert_snapshot!(text(&hall.ok("print diplomas --places 1").stdout).replace('\n', " / "), @"Diploma / is awarded to / Әсел Almaty / First place / Open / Chief arbiter / Chief secretary / Diploma / is awarded to / Айбек Osh / First place / Open Boys · Best boy / Chief arbiter / Chief secretary");
}

#[test]
fn what_is_not_ready_is_refused_or_left_out() {
    let hall = paired();
    assert_snapshot!(hall.refused("print diplomas"), @r"
    error: Open is not finished, so it has no diplomas yet
    hint: toguz status
    ");
    assert_snapshot!(hall.refused("print slips --round 2"), @r"
    error: round 2 is not paired
    hint: the latest round is 1
    ");
    let pdf = hall.command("print slips -o slips.PDF").env("TOGUZ_BROWSER", "none-such").output();
    let said = String::from_utf8(pdf.unwrap().stderr).unwrap();
    assert!(
        said.contains("none-such did not make the PDF") && said.contains("Save as PDF"),
        "{said}"
    );
    assert!(!hall.path("slips.PDF").exists());
    hall.ok("new Blitz --system knockout");
    assert_snapshot!(hall.ok("print slips protocol --all -o all.html"), @r"
    warning: Blitz is left out: Blitz has no paired round yet
    warning: Open is not finished, so its protocol is not final
    warning: Blitz is not finished, so its protocol is not final
    Wrote all.html
    ");
    assert_eq!(hall.read("all.html").matches("class=\"slip\"").count(), 2);
}
