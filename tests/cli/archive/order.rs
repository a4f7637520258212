//! Any order of imports, with repeats, gives one list.

use fastrand::Rng;

use super::play;
use crate::support::Hall;

const EVENTS: usize = 5;
const ORDERS: u64 = 3;

/// Each is one person in several guises. Some guises fit two of them.
const PEOPLE: [[&str; 3]; 6] = [
    ["Bekova Asel,2001-05-06,Otau,R,", "Асанова Әсел,,,R,17", "Бекова Асель,2001-05-06,,R,17"],
    ["Asan Bek,2011,Otau,R,", "Asan Bek,2011,,R,", "Асан Бек,2011-03-27,Otau,R,"],
    ["Bek Asan,2011,Bel,R,", "Bek Asan,,,R,", "Bek Asan,2011-08-01,Bel,R,"],
    ["Novák Petr,1990,Praha,R,", "Petr Novak,1990,Brno,R,", "Petr Novak,,Brno,,"],
    ["Орозов Бакыт,2009,,R,5", "Orozov Bakyt,,,,5", "Орозов Бакыт Арчабекович,2009,,R,"],
    ["Dana Li,2015,,,", "Dana Li,2015,,R,", "Dana Li,,,R,"],
];

/// Everything about everyone but their ids, and the questions that wait.
fn list(hall: &Hall, archive: &str) -> Vec<String> {
    hall.ok(&format!("-f {archive} rating apply --all"));
    let describe = |mut row: serde_json::Value| {
        let fields = row.as_object_mut().unwrap();
        fields.retain(|key, _| !["id", "pair"].contains(&key.as_str()));
        if let Some(names) = fields.get_mut("tournaments").and_then(|it| it.as_array_mut()) {
            names.sort_by_key(ToString::to_string);
        }
        row.to_string()
    };
    let rows =
        ["people list", "archive doubts"].map(|line| hall.json(&format!("-f {archive} {line}")));
    let mut rows: Vec<String> = rows.into_iter().flatten().map(describe).collect();
    rows.sort();
    rows
}

#[test]
fn any_order_of_imports_with_repeats_gives_one_list() {
    for seed in 0..2 {
        let (hall, mut luck) = (Hall::new(), Rng::with_seed(seed));
        let mut files = Vec::new();
        for event in 0..EVENTS {
            let rows = luck.choose_multiple(PEOPLE, 4).into_iter().map(|guises| {
                guises[luck.usize(..3)].replace(",R,", &format!(",{},", luck.u16(1500..2000)))
            });
            let rows = rows.collect::<Vec<_>>().join("\n");
            play(&hall, &event.to_string(), &format!("202{}-03-21", event.min(3)), &rows);
            files.push(format!("{event}.toguz"));
        }
        hall.bring(hall.path("0.toguz"), "corrected.toguz");
        hall.ok("-f corrected.toguz result 1 0-1 --correct");
        files.push("corrected.toguz".into());
        hall.ok(&format!("import {}", files.join(" ")));
        let expected = list(&hall, "event.toguz");
        assert!(expected.len() >= PEOPLE.len());

        for order in 0..ORDERS {
            let mut sent = [&files[..], &luck.choose_multiple(files.clone(), 2)].concat();
            luck.shuffle(&mut sent);
            let archive = format!("order-{order}.toguz");
            for file in &sent {
                hall.ok(&format!("-f {archive} import {file}"));
                if luck.u8(..4) == 0 {
                    hall.ok(&format!("-f {archive} rating apply --all"));
                }
            }
            assert_eq!(list(&hall, &archive), expected, "seed {seed}: {sent:?}");
        }
    }
}
