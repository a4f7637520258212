use crate::game::{Game, Variant};
use crate::record::{self, Notation, Repairs, Verdict};

fn words(game: &Game) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

fn repairs(text: &str) -> Repairs {
    let record = record::read(text, Variant::Toguz).next().unwrap();
    let replay = record.replay();
    assert_eq!(replay.verdict(), Verdict::Invalid, "{text}");
    let repairs = record.repairs(&replay);
    for repair in repairs.proposals() {
        let mended = repair.write(&record, Notation::Tgk);
        let again = record::read(&mended, Variant::Toguz).next().unwrap().replay();
        assert_eq!((again.verdict(), again.game()), (Verdict::Valid, repair.game()), "{mended}");
    }
    repairs
}

/// The best repair of an invented game after some damage. It must be the true game.
fn mended(damage: impl FnOnce(&mut Vec<String>)) -> String {
    let game = Game::random(1, 40);
    let mut words = words(&game);
    damage(&mut words);
    let repairs = repairs(&words.join(" "));
    assert_eq!(repairs.proposals()[0].game(), &game);
    repairs.proposals()[0].to_string()
}

#[test]
fn every_slip_is_found_and_described() {
    let described = [
        mended(|words| words[8].replace_range(..1, "1")),
        mended(|words| words[8].replace_range(1.., "1")),
        mended(|words| words[8] = words[8].chars().rev().collect()),
        mended(|words| words[8].push('x')),
        mended(|words| words[8].push_str("(99)")),
        mended(|words| drop(words.remove(9))),
        mended(|words| words.insert(9, words[9].clone())),
        mended(|words| words.swap(8, 9)),
        mended(|words| drop(words.drain(8..10))),
        mended(|words| drop(words.splice(8..8, words[8..10].to_vec()))),
        mended(|words| words.insert(9, "55".into())),
        mended(|words| words[9] = "??".into()),
        mended(|words| words[9].replace_range(..1, "?")),
        mended(|words| words[9].replace_range(1.., "?")),
        mended(|words| {
            words[30] = "??".into();
            words.remove(17);
            words.swap(4, 5);
        }),
    ];
    insta::assert_snapshot!(described.join("\n"), @r"
    move 5, White: 19 was probably 69; the other 39 moves then replay
    move 5, White: 61 was probably 69; the other 39 moves then replay
    move 5, White: 96 was probably 69; the other 39 moves then replay
    move 5, White: the tuzdyk mark of 69x is probably stray; the other 39 moves then replay
    move 5, White: the number in the brackets of 69(99) is probably wrong; the other 39 moves then replay
    move 5, Black: 23 was probably left out; the other 39 moves then replay
    move 5, Black: 23 was probably written twice; the other 40 moves then replay
    move 5, White: 23 and 69 were probably written in the wrong order; the other 38 moves then replay
    move 5, White: two moves, 69 23, were probably left out; the other 38 moves then replay
    move 5, White: two moves, 69 23, were probably written twice; the other 40 moves then replay
    move 5, Black: 55 was probably never played; the other 40 moves then replay
    move 5, Black: ?? was probably 23; the other 39 moves then replay
    move 5, Black: ?3 was probably 23; the other 39 moves then replay
    move 5, Black: 2? was probably 23; the other 39 moves then replay
    move 3, White: 89 and 12 were probably written in the wrong order; move 9, Black: 69 was probably left out; move 16, White: ?? was probably 56; the other 36 moves then replay
    ");
}

#[test]
fn a_slip_in_the_last_move_leaves_the_choice_open() {
    let repairs = repairs("1. 76 98 2. ??");
    assert!(repairs.is_undecided());
    assert_eq!(repairs.proposals().len(), 5);
}

#[test]
fn a_wrong_result_is_mended_by_the_board() {
    let repairs = repairs("1. 98 22 2. 87 12 3. 76 25 4. 65 13 5. 93 25 6. 54 0-1");
    assert_eq!(repairs.proposals()[0].game().pits(), "92817261925");
}

#[test]
fn noise_is_given_up_and_not_explained_away() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = (0..60).map(|_| format!("{}{} ", random.u8(1..=9), random.u8(1..=9)));
    let repairs = repairs(&noise.collect::<String>());
    assert!(repairs.gave_up() && repairs.proposals().is_empty());
}

#[test]
fn two_rows_left_out_together_are_found() {
    let game = Game::random(1, 60);
    for row in [3, 5, 8, 12] {
        let rows = words(&game);
        let kept = rows.chunks(2).zip(1..).filter(|&(_, n)| n != row && n != row + 1);
        let text: String = kept.map(|(pair, n)| format!("{n}. {}\n", pair.join(" "))).collect();
        assert!(repairs(&text).proposals().iter().any(|repair| repair.game() == &game), "{text}");
    }
}

#[test]
fn a_slip_does_not_settle_what_the_brackets_mean() {
    // The doubled move makes the next bracket look like a kazan.
    let text = "32(6) 32(6) 11(6) 21(2) 44(8) 35 51 34 12 12 23 53 35(2) 22";
    let record = record::read(text, Variant::Bestemshe).next().unwrap();
    assert_eq!(record.repairs(&record.replay()).proposals()[0].game().pits(), "3124353112532");
}

#[test]
fn brackets_of_both_meanings_are_a_slip() {
    let repairs = repairs("1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(2)");
    assert_eq!(repairs.proposals()[0].game().pits(), "882921");
}
