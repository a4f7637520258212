//! Perft, repair and `check`, each beside its target.
//!
//! `cargo bench --bench records` runs all three; name `perft`, `repair` or `check` after `--` for
//! one. The last two read the games under `TOGUZ_CORPUS`.

mod check;
mod perft;
mod repair;
#[path = "../support/mod.rs"]
mod support;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    // `check` goes first: the memory that it reports is never less than this process's own.
    let parts: [(&str, fn()); 3] =
        [("check", check::run), ("perft", perft::run), ("repair", repair::run)];
    for (name, run) in parts {
        if asked.is_empty() || asked.iter().any(|part| part == name) {
            run();
            println!();
        }
    }
}
