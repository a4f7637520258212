//! Running a command once for each of its writes, syncs, renames and unlinks, with that one failing.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use rusqlite::types::Value;
use rusqlite::{Connection, OpenFlags};

use crate::support::Hall;

const CALLS: &str = "write,pwrite64,ftruncate,fsync,fdatasync,\
    ?rename,?renameat,renameat2,?link,linkat,?unlink,unlinkat";

/// What a command did under a fault.
pub struct Trial {
    pub hall: Hall,
    /// As strace spells it.
    pub fault: String,
    /// `None` if it was killed.
    pub succeeded: Option<bool>,
    pub said: String,
}

/// Runs `line` in a fresh copy of `hall` under each fault, and has `check` look at what is left.
pub fn under_every_fault(hall: &Hall, line: &str, check: impl Fn(&Trial)) {
    let counts = calls_of(hall, line);
    assert!(counts.values().sum::<usize>() > 3, "toguz {line} made only {counts:?}");
    for (call, count) in counts {
        let ways: &[(&str, &str)] = match call.as_str() {
            // A disk that is full stays full.
            "pwrite64" => &[("signal=KILL", ""), ("error=ENOSPC", "+")],
            "write" => &[("signal=KILL", ""), ("error=ENOSPC", "")],
            _ => &[("signal=KILL", ""), ("error=EIO", ""), ("error=EIO", "+")],
        };
        for nth in 1..=count {
            for (way, onwards) in ways {
                check(&under(copy_of(hall), line, &[&format!("{call}:{way}:when={nth}{onwards}")]));
            }
        }
    }
}

pub fn under(hall: Hall, line: &str, faults: &[&str]) -> Trial {
    let mut options = vec!["--output=/dev/null".to_owned()];
    options.extend(faults.iter().map(|fault| format!("--inject={fault}")));
    let output = traced(&hall, line, &options).output().expect("strace is installed");
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    let fault = faults.join(" ");
    assert!(matches!(output.status.code(), None | Some(0 | 1)), "{fault}: {said}");
    Trial { hall, fault, succeeded: output.status.code().map(|code| code == 0), said }
}

/// Every row of an event file but the times, once SQLite has rolled back what was cut short.
pub fn contents(file: &Path) -> Option<Vec<Vec<Value>>> {
    let sql = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE).ok()?;
    let rows = |query: &str| -> Vec<Vec<Value>> {
        let mut select = sql.prepare(query).unwrap();
        let columns = select.column_names().enumerate();
        let kept: Vec<usize> = columns.filter(|(_, name)| *name != "at").map(|(i, _)| i).collect();
        let rows = select.query_map([], |row| kept.iter().map(|&i| row.get(i)).collect());
        rows.unwrap().map(Result::unwrap).collect()
    };
    assert_eq!(rows("PRAGMA integrity_check"), [[Value::Text("ok".into())]]);
    let mut all = rows("PRAGMA user_version");
    for table in rows("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name") {
        let [Value::Text(name)] = &table[..] else { panic!("{table:?}") };
        all.extend(rows(&format!("SELECT * FROM \"{name}\"")));
    }
    Some(all)
}

/// Every file under a folder, by its path within it.
pub fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let found = walkdir::WalkDir::new(folder).into_iter().flatten();
    let named = |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().to_owned();
    let files = found.filter(|it| it.file_type().is_file());
    files.map(|it| (named(it.path()), fs::read(it.path()).unwrap())).collect()
}

pub fn copy_of(hall: &Hall) -> Hall {
    let copy = Hall::new();
    files(&hall.path(".")).iter().for_each(|(name, bytes)| copy.write(name, bytes));
    copy
}

/// How often the command makes each call. strace counts by thread, so this is the busiest one's.
fn calls_of(hall: &Hall, line: &str) -> BTreeMap<String, usize> {
    let (hall, notes) = (copy_of(hall), Hall::new());
    let option = format!("--output={}", notes.path("trace").display());
    assert!(traced(&hall, line, &[option]).output().expect("strace is installed").status.success());
    let (trace, mut by_thread) = (notes.read("trace"), BTreeMap::new());
    for (start, _) in trace.lines().filter_map(|line| line.split_once('(')) {
        if let [thread, call] = start.split_whitespace().collect::<Vec<_>>()[..] {
            *by_thread.entry((call, thread)).or_insert(0) += 1;
        }
    }
    let mut counts = BTreeMap::new();
    for ((call, _), count) in by_thread {
        let most = counts.entry(call.to_owned()).or_insert(0);
        *most = count.max(*most);
    }
    counts
}

pub fn traced(hall: &Hall, line: &str, options: &[String]) -> Command {
    let mut strace = Command::new("strace");
    strace.args(["-f", "-qq", &format!("--trace={CALLS}")]).args(options);
    strace.arg(env!("CARGO_BIN_EXE_toguz")).args(shlex::split(line).unwrap());
    strace.current_dir(hall.path(".")).env_remove("TOGUZ_FILE");
    strace.env("TOGUZ_LANG", "en").env("RAYON_NUM_THREADS", "1");
    strace
}
