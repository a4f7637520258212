//! Tables that span tournaments. Each expected figure is added up in the comment above it.

use insta::assert_snapshot;

use crate::support::Hall;

/// Three regions on four boards, each board its own round robin.
///
/// | Points (place) | Almaty  | Kyzylorda | Turkistan |
/// |----------------|---------|-----------|-----------|
/// | Men 1          | 2 (1)   | 0.5 (2)   | 0.5 (2)   |
/// | Men 2          | 0 (3)   | 2 (1)     | 1 (2)     |
/// | Women 1        | 1.5 (1) | 1.5 (1)   | 0 (3)     |
/// | Women 2        | 1 (2)   | 0.5 (3)   | 1.5 (1)   |
#[test]
fn a_cup_adds_up_its_boards() {
    let hall = Hall::new();
    let boards = [
        ("Men 1", "m", "A>K A>T K=T", ["Arman", "Kairat", "Talgat"]),
        ("Men 2", "m", "K>A K>T T>A", ["Askar", "Kuanysh", "Timur"]),
        ("Women 1", "f", "A=K A>T K>T", ["Aida", "Kamila", "Tomiris"]),
        ("Women 2", "f", "T>A T=K A>K", ["Asel", "Karlygash", "Togzhan"]),
    ];
    for (board, sex, games, names) in boards {
        let regions = names.iter().zip(["Almaty", "Kyzylorda", "Turkistan"]);
        let players: Vec<_> =
            regions.map(|(name, region)| format!("{name} --sex {sex} --region {region}")).collect();
        hall.open_round_robin(board, "--rules kazakhstan --teams region", &players);
        hall.play_by_initials(board, games);
    }

    // Almaty and Kyzylorda have 4.5 each, and Almaty took 2.5 from their four games.
    assert_snapshot!(hall.ok("teams --all"), @"
    Team standings

     Place   Region      Points   WIN   Players who count
    ────────────────────────────────────────────────────────────────────────────────────────
         1   Almaty         4.5     4   Arman 2, Askar 0, Aida 1.5 and Asel 1
         2   Kyzylorda      4.5     3   Kairat 0.5, Kuanysh 2, Kamila 1.5 and Karlygash 0.5
         3   Turkistan        3     2   Talgat 0.5, Timur 1, Tomiris 0 and Togzhan 1.5

    From Men 1, Men 2, Women 1 and Women 2.
    Every player of a team counts.
    Teams rank by points, then direct encounter, Buchholz (BH) and wins (WIN).
    Ordered by the games between their players: Almaty and Kyzylorda.
    ");
    // 1+3+1+2, 2+1+1+3 and 2+2+3+1.
    assert_eq!(
        hall.digest("teams --all --score places", "place team places"),
        "1 Almaty 7; 2 Kyzylorda 7; 3 Turkistan 8"
    );
    // 1.5+1, 1.5+0.5 and 0+1.5.
    assert_eq!(hall.digest("teams Women", "team points"), "Almaty 2.5; Kyzylorda 2; Turkistan 1.5");
    // 2+1.5 twice, with one drawn game between them and three wins each; then 1+1.5.
    assert_eq!(
        hall.digest("teams --all --pooled --lineup 1m+1f", "place team points"),
        "1 Almaty 3.5; 1 Kyzylorda 3.5; 3 Turkistan 2.5"
    );

    // Read down the columns, with both golds of Women 1 and both silvers of Men 1.
    assert_snapshot!(hall.ok("medals"), @"
    Medal table

     Place   Region      Gold   Silver   Bronze   Total
    ────────────────────────────────────────────────────
       1–2   Almaty         2        1        1       4
       1–2   Kyzylorda      2        1        1       4
         3   Turkistan      1        2        1       4

    Men 1: Kairat (no. 2) and Talgat (no. 3) share place 2, and each takes that medal.
    Women 1: Aida (no. 1) and Kamila (no. 2) share place 1, and each takes that medal.
    ");
    hall.ok("-t 'Women 1' settle Kamila Aida --by play-off");
    assert_eq!(
        hall.digest("medals", "place team gold silver bronze"),
        "1 Kyzylorda 2 1 1; 2 Almaty 1 2 1; 2 Turkistan 1 2 1"
    );
}

/// | Points (place) | Aida    | Bolat | Dana    | Erlan   |
/// |----------------|---------|-------|---------|---------|
/// | Classic        | 2.5 (1) | 2 (2) | 0.5 (4) | 1 (3)   |
/// | Rapid          | 1 (3)   | 3 (1) | 1.5 (2) | 0.5 (4) |
/// | Blitz          | 1 (2)   | 0 (3) | 2 (1)   |         |
#[test]
fn three_speeds_make_one_table() {
    let hall = Hall::new();
    let players =
        ["Aida --club Otau", "Bolat --club Kazan", "Dana --club Tuzdyk", "Erlan --club Otau"];
    let speeds = [
        ("classic", 4, "A>B A>D A=E B>D B>E D=E"),
        ("rapid", 4, "B>A B>D B>E A>E D>A D=E"),
        ("blitz", 3, "D>A D>B A>B"),
    ];
    for (speed, field, games) in speeds {
        hall.open_round_robin(speed, &format!("--speed {speed}"), &players[..field]);
        hall.play_by_initials(speed, games);
    }

    assert_eq!(hall.digest("combined", "name points"), "Bolat 5; Aida 4.5; Dana 4; Erlan 1.5");
    // Erlan's blitz counts as place 5. Bolat and Aida are parted by their points.
    assert_eq!(
        hall.digest("combined --score places", "place name places"),
        "1 Bolat 6; 2 Aida 6; 3 Dana 7; 4 Erlan 12"
    );
    assert_eq!(
        hall.digest("combined classic blitz", "name points"),
        "Aida 3.5; Dana 2.5; Bolat 2; Erlan 1"
    );
    // 3+2; 2.5+1 and 2+1.5, both from places 1 and 2; 1+0.5.
    assert_snapshot!(hall.ok("combined --best 2"), @"
    Combined standings

     Place   Name    Club     classic   rapid   blitz   Points   Sum of places
    ───────────────────────────────────────────────────────────────────────────
         1   Bolat   Kazan          2       3     (0)        5               3
       2–3   Aida    Otau         2.5     (1)       1      3.5               3
       2–3   Dana    Tuzdyk     (0.5)     1.5       2      3.5               3
         4   Erlan   Otau           1     0.5              1.5               7

    From classic, rapid and blitz.
    Players rank by the sum of their points, then by the lower sum of their places. A missing result counts as one place below the largest field.
    Each player's best 2 results count. The others are in brackets.
    ");
    hall.refused_as("not-found", "combined bullet");

    // Otau has four medals with Erlan's bronze, Kazan three and Tuzdyk two.
    assert_eq!(
        hall.digest("medals", "team gold silver bronze"),
        "Otau 1 1 2; Kazan 1 1 1; Tuzdyk 1 1 0"
    );
    // In the rapid alone, with two bronzes, Otau has the most medals and the least of them.
    hall.ok("-t rapid tournament set --two-bronzes");
    assert_eq!(hall.digest("medals rapid", "team total"), "Kazan 1; Tuzdyk 1; Otau 2");
    assert_eq!(
        hall.digest("medals rapid --order total", "team total"),
        "Otau 2; Kazan 1; Tuzdyk 1"
    );
}

#[test]
fn teams_are_not_charged_for_a_tournament_that_has_not_begun() {
    let hall = Hall::new();
    hall.open_round_robin("Men", "", &["Asan --club X", "Bolat --club Y"]);
    hall.play_by_initials("Men", "A>B");
    hall.ok("new Women --system round-robin");
    hall.ok("-t Women player add Dana --club Y");
    let line = "teams --all --by club --score places --lineup 1";
    assert_eq!(hall.digest(line, "place team places"), "1 X 1; 2 Y 2");
    assert!(hall.ok(line).stdout.contains("Not counted"));
}

#[test]
fn a_kept_table_warns_of_a_shared_medal_and_of_a_deleted_tournament() {
    let hall = Hall::new();
    hall.open_round_robin("Men", "", &["Asan --club X", "Bolat --club Y"]);
    hall.open_round_robin("Women", "", &["Dana --club Y", "Zere --club X"]);
    hall.play_by_initials("Men", "A>B");
    hall.play_by_initials("Women", "D>Z");
    hall.ok("teams --all --by club --keep Cup");
    let tie = "Cup: place 1 is tied after every tie-break, so X and Y each take its medal";
    assert!(hall.ok("status").stdout.contains(tie));
    assert!(hall.ok("print diplomas --all -o diplomas.html").stderr.contains(tie));
    assert!(hall.ok("-t Women tournament delete --force").stderr.contains("the table “Cup”"));
}
