//! What is written is read back, and pairs as the tournament does.

use insta::assert_snapshot;

use super::*;
use crate::pairing::dutch;
use crate::text::Language;
use crate::tournament::settings::pairing::{Acceleration, ColourRule};
use crate::tournament::{Group, Round, Separation, Strictness};

fn written(tournament: &Tournament) -> (String, Vec<String>) {
    let written = write(tournament, &EventDetails::default()).unwrap();
    (written.text, written.warnings.iter().map(|warning| Language::English.say(warning)).collect())
}

#[test]
fn every_record_survives_writing() {
    let records = [
        "012 Spring\n022 Taraz\n042 2026/03/01\n052 2026/03/03\n102 Omarova\n122 25+10",
        "162  W 3.0    D 1.0    L 0.5    A 0.2    P 2.0",
        "XXS W=2 D=0.75 FW=1 FL=0.25 HPB=0.5",
        "240 H 002    1\n240 F 004    2    3\n240 Z 005    1",
        "240   002    1\n240   003    1\n240   004    1\n240   005    1",
        "XXA    1  1.0  0.5\nXXA    2  1.0  0.5\nXXA    4  1.0",
        "260   2   3    1    2    5",
        "299          -.25    1    1\n299           2.0    3    2",
        "212 PTS",
        "192 FIDE_DOUBLEROUNDROBIN",
    ];
    for records in records {
        assert_survives_writing(&file(&after_round_one(records)));
    }
    for (white, black) in [('W', 'L'), ('D', 'D'), ('-', '+'), ('-', '-'), ('?', '?'), (' ', ' ')] {
        let text = after_round_one("")
            .replace("3 w 1", &format!("3 w {white}"))
            .replace("1 b 0", &format!("1 b {black}"));
        assert_survives_writing(&file(&text));
    }
}

#[test]
fn settings_become_lists_that_pair_alike() {
    let mut event = tournament(&after_round_one("012 Spring\n240 H 004    2"));
    event.settings.pairing.acceleration = Acceleration::Baku;
    event.entries[2].withdrawn_from = Some(Round(2));
    for player in [0, 1] {
        event.entries[player].person.club = Some("Altai".into());
    }
    event.separations.push(Separation {
        group: Group::Sharing(crate::people::Affiliation::Club),
        first_round: Round(2),
        last_round: None,
        strictness: Strictness::Rule,
    });

    let (text, warnings) = written(&event);
    assert_snapshot!(text.replace(env!("CARGO_PKG_VERSION"), "…"), @"
    012 Spring
    062 5
    072 5
    092 Individual: Swiss-System
    142 5
    152 W
    182 toguz …
    192 FIDE_DUTCH_BAKU
    202 BH/C1,BH,SB,DE,WIN
    001    1      Player 1                          1999                             1.0    2     3 w 1
    001    2      Player 2                          1998                             0.5    3     4 b =
    001    3      Player 3                          1997                             0.0    5     1 b 0  0000 - Z
    001    4      Player 4                          1996                             0.5    3     2 w =
    001    5      Player 5                          1995                             1.0    1  0000 - U
    240 Z 003    3
    240 H 004    2
    240 Z 004    3
    240 Z 005    3
    250       1.0   1   2    1    4
    250       0.5   3   3    1    4
    260   2   5    1    2
    ");
    assert_eq!(warnings, ["TRF has no place for these: clubs"]);
    let pairing = dutch::pair(&event, Round(2), &dutch::Request::default()).unwrap();
    assert_eq!(file(&text).next_round().unwrap().pairs, pairing.pairs);
}

#[test]
fn what_cannot_be_said_is_a_warning() {
    let mut event = tournament(&after_round_one("XXP 1 2").replace(" =", " ?"));
    event.settings.pairing.colour_rule = ColourRule::SumOfNumbers;
    event.separations[0].strictness = Strictness::Wish;
    event.entries[0].person.name = "Ж".repeat(40);
    event.entries[1].person.title = Some("МСМК".into());
    event.entries[2].disqualified = Some("phone".into());

    let (text, warnings) = written(&event);
    assert_snapshot!(warnings.join("\n"), @"
    TRF cannot state this tournament’s colour rule, so an engine may give other colours
    TRF has no wishes: players whom you wish to keep apart are written as forbidden to meet
    1 postponed game has the result “?”, which some programs refuse
    1 disqualified player is written as withdrawn
    1 name is cut to 33 characters
    a title or federation of over three letters is left out for 1 player
    the file has letters outside ASCII, so Gacrux reads it only when told “-b utf-8”
    ");
    let read = tournament(&text);
    assert_eq!(
        (read.entries[0].name(), &read.entries[1].person.title),
        ("Ж".repeat(33).as_str(), &None)
    );
}

#[test]
fn a_penalty_for_a_round_that_was_cut_is_not_written() {
    let mut cut = file(&after_round_one("299          -1.0    5    1"));
    cut.tournament.settings.rounds = Some(crate::tournament::Round(4));
    let text = write(&cut.tournament, &cut.details).unwrap().text;
    assert_eq!(tournament(&text).adjustments, []);
}
