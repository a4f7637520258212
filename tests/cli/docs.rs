//! Runs every command that the README and the manual show in a `console` block.
//!
//! Each page runs in a fresh folder with a copy of `examples/`. The lines shown under a command must
//! appear in its output, in order, with `…` for any text. It must exit with 0, unless it ends in a
//! comment such as `# exits 1`.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::support::Hall;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Shown<'a> {
    command: &'a str,
    lines: Vec<&'a str>,
}

fn pages() -> Vec<PathBuf> {
    let docs = WalkDir::new(Path::new(ROOT).join("docs"))
        .into_iter()
        .map(|file| file.unwrap().into_path());
    let docs = docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    docs.chain([Path::new(ROOT).join("README.md")]).collect()
}

fn commands(page: &str) -> Vec<Shown<'_>> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let mut shown: Vec<Shown<'_>> = Vec::new();
    for line in blocks.flat_map(str::lines).map(str::trim).filter(|line| !line.is_empty()) {
        match line.strip_prefix("$ ") {
            Some(command) => shown.push(Shown { command, lines: Vec::new() }),
            None => shown.last_mut().unwrap().lines.push(line),
        }
    }
    shown
}

fn hall_with_examples() -> Hall {
    let hall = Hall::new();
    for file in WalkDir::new(Path::new(ROOT).join("examples")).into_iter().flatten() {
        if file.file_type().is_file() {
            hall.bring(file.path(), file.path().strip_prefix(ROOT).unwrap().to_str().unwrap());
        }
    }
    hall
}

/// Both streams, in the order in which a terminal would show them.
fn run(hall: &Hall, arguments: &str) -> (Option<i32>, String) {
    let screen = tempfile::NamedTempFile::new().unwrap();
    let mut command = hall.command(arguments);
    command
        .stdout(screen.as_file().try_clone().unwrap())
        .stderr(screen.as_file().try_clone().unwrap());
    (command.status().unwrap().code(), fs::read_to_string(screen.path()).unwrap())
}

/// PowerShell has no `<`, and outside quotes it takes the others for its own.
fn means_the_same_in_powershell(arguments: &str) -> bool {
    let mut unquoted = arguments.split('"').step_by(2);
    !arguments.contains(['$', '`'])
        && !unquoted.any(|part| part.contains(|c| "<,;(){}@&|'".contains(c)))
}

fn fits(shown: &str, actual: &str) -> bool {
    let squeezed =
        |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ").replace('\\', "/");
    let (shown, actual) = (squeezed(shown), squeezed(actual));
    let Some((first, pieces)) = shown.split_once('…') else { return shown == actual };
    let after =
        |rest: &str, piece: &str| rest.split_once(piece.trim()).map(|(_, rest)| rest.to_owned());
    let rest = actual.strip_prefix(first.trim_end()).map(str::to_owned);
    pieces.split('…').fold(rest, |rest, piece| after(&rest?, piece)).is_some()
}

fn check(page: &Path) -> usize {
    let (text, hall) = (fs::read_to_string(page).unwrap(), hall_with_examples());
    let commands = commands(&text);
    for Shown { command, lines } in &commands {
        let place = format!("{}: {command}", page.display());
        let (line, comment) = command.split_once(" # ").unwrap_or((command, ""));
        let arguments =
            line.strip_prefix("toguz ").unwrap_or_else(|| panic!("{place}: not a toguz command"));
        assert!(means_the_same_in_powershell(arguments), "{place}: needs double quotes");
        let (code, screen) = run(&hall, arguments);
        let expected = comment.strip_prefix("exits ").map_or(0, |code| code.parse().unwrap());
        assert_eq!(code, Some(expected), "{place}\n{screen}");
        let mut actual = screen.lines();
        for shown in lines.iter().filter(|line| **line != "…") {
            assert!(actual.any(|line| fits(shown, line)), "{place}\nlacks: {shown}\nin:\n{screen}");
        }
    }
    commands.len()
}

#[test]
fn every_command_shown_does_what_its_page_says() {
    let pages = pages();
    let outcomes: Vec<_> = std::thread::scope(|scope| {
        let runs: Vec<_> = pages.iter().map(|page| scope.spawn(|| check(page))).collect();
        runs.into_iter().map(|run| run.join()).collect()
    });
    let commands: usize =
        outcomes.into_iter().map(|outcome| outcome.expect("a page is out of date")).sum();
    assert!(commands > 0);
}

#[test]
fn every_link_between_pages_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let target = page.parent().unwrap().join(link);
            assert!(target.exists(), "{}: {link}", page.display());
        }
    }
}
