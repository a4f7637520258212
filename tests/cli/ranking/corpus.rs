//! Every value and every place of the reference tournaments, through `import` and `standings`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Hall, corpus};

#[test]
#[ignore = "reads $TOGUZ_CORPUS"]
fn corpus_tiebreaks_and_places_match() {
    let folders = ["tiebreaks", "real-trf", "team-tiebreaks", "real-trf/teams"];
    let files = folders.map(|folder| corpus::files(folder, ".trf")).concat();
    let cells: usize = files.iter().map(|file| check(file)).sum();
    println!("{cells} cells of {} tournaments match", files.len());
}

/// Gives the number of cells compared.
fn check(file: &Path) -> usize {
    let hall = Hall::new();
    hall.bring(file, "tournament.trf");
    hall.ok("import tournament.trf");
    let ranked_by = |chain: &str| {
        let mut rows = hall.json(&format!("standings --tiebreaks {chain}"));
        rows.sort_by_key(|row| row["number"].as_u64());
        rows
    };
    let text = fs::read_to_string(file.with_extension("tsv")).unwrap();
    let table: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let codes: Vec<&str> =
        table[0][2..].iter().copied().filter(|code| !code.starts_with("rank:")).collect();
    let rows = ranked_by(&codes.join(","));
    for (column, &heading) in table[0].iter().enumerate() {
        let values = |rows: &[Value], value: &dyn Fn(&Value) -> &Value| -> Vec<_> {
            rows.iter().map(|row| value(row).as_f64()).collect()
        };
        let found = match (heading, heading.strip_prefix("rank:")) {
            (_, Some(chain)) => values(&ranked_by(chain), &|row| &row["place"]),
            ("start", _) => values(&rows, &|row| &row["number"]),
            ("points", _) => values(&rows, &|row| &row["points"]),
            (code, _) => values(&rows, &|row| &row["tiebreaks"][code]),
        };
        let expected: Vec<Option<f64>> =
            table[1..].iter().map(|row| row[column].parse().ok()).collect();
        assert_eq!(found, expected, "{heading} of {}", file.display());
    }
    (table.len() - 1) * (table[0].len() - 1)
}
