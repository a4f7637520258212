//! Importing long entry lists, with duplicates looked for: `cargo bench --bench entries`.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use rust_xlsxwriter::Workbook;
use support::{Cost, median, output, toguz};

const RUNS: usize = 5;
const HEADER: [&str; 8] =
    ["№", "Аты-жөні", "Рейтинг", "Команда", "Облыс", "Туған күні", "Жынысы", "ЖСН"];
const SYLLABLES: [&str; 16] = [
    "жу", "сан", "бек", "қа", "ра", "ғай", "тө", "ле", "ген", "нұр", "әл", "ді", "мұ", "хит", "өр",
    "шың",
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    println!("Target: 10,000 people in under 2,000 ms and 200 MB.\n");
    for people in [10_000, 20_000] {
        write_csv(&folder.join("list.csv"), people, "");
        write_xlsx(&folder.join("list.xlsx"), people);
        for line in ["player import list.csv", "player import list.xlsx", "people import list.csv"]
        {
            show(people, line, median(RUNS, || in_new_event(folder, &[], line)));
        }
        let imported = ["player import list.csv"];
        show(
            people,
            "the same list again",
            median(RUNS, || in_new_event(folder, &imported, imported[0])),
        );
        for line in ["player list жусанбек", "player duplicates"] {
            show(people, line, median(RUNS, || toguz(folder, line)));
        }
        let split = "people split --ages 10,14,17,open --speeds classic,rapid,blitz --system swiss --year 2026";
        show(
            people,
            "people split, 3 speeds",
            median(RUNS, || in_new_event(folder, &["people import list.csv"], split)),
        );
    }
    write_csv(&folder.join("list.csv"), 20_000, &format!(";{}", "n".repeat(1_000)));
    let cost = median(RUNS, || in_new_event(folder, &[], "player import list.csv"));
    show(20_000, "player import of 22 MB", cost);
}

fn show(people: usize, what: &str, cost: Cost) {
    println!("{people:>6} people  {what:<26}{cost}");
}

/// The command to time, in a new event that has been through `before`.
fn in_new_event(folder: &Path, before: &[&str], line: &str) -> Command {
    fs::remove_file(folder.join("event.toguz")).ok();
    for line in ["new Open --system swiss --alphabet kk"].iter().chain(before) {
        output(toguz(folder, line));
    }
    toguz(folder, line)
}

/// Invented people. A fifth are unrated, and one in a hundred repeats a name in another spelling.
fn rows(people: usize) -> impl Iterator<Item = [String; 8]> {
    let mut random = fastrand::Rng::with_seed(6);
    let mut last_name = String::new();
    (1..=people).map(move |number| {
        let mut word = |length| {
            (0..length).map(|_| SYLLABLES[random.usize(..SYLLABLES.len())]).collect::<String>()
        };
        let (name, club) = (format!("{}ов {}", word(3), word(2)), word(2));
        let is_double = number % 100 == 0;
        last_name = if is_double { last_name.to_uppercase() } else { name };
        let born =
            format!("{}.{:02}.{}", random.u8(1..=28), random.u8(1..=12), random.u16(2000..=2018));
        [
            number.to_string(),
            last_name.clone(),
            if number % 5 == 0 { "жоқ".into() } else { random.u16(1000..2500).to_string() },
            club,
            format!("Облыс {}", random.u8(1..=20)),
            if is_double { String::new() } else { born },
            if random.bool() { "ер" } else { "әйел" }.into(),
            random.u64(100_000_000_000..1_000_000_000_000).to_string(),
        ]
    })
}

fn write_csv(path: &Path, people: usize, notes: &str) {
    use std::io::Write;
    let mut file = std::io::BufWriter::new(fs::File::create(path).unwrap());
    writeln!(file, "{}", HEADER.join(";")).unwrap();
    rows(people).for_each(|row| writeln!(file, "{}{notes}", row.join(";")).unwrap());
}

fn write_xlsx(path: &Path, people: usize) {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, HEADER).unwrap();
    for (index, row) in (1..).zip(rows(people)) {
        sheet.write_row(index, 0, row).unwrap();
    }
    workbook.save(path).unwrap();
}
