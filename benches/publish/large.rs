//! Publishing a large event whole, then again after one more result, and the size of its pages.
//!
//! The baseline is a plain copy of the finished site, which is what the disk alone costs.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

use toguz::game::{Game, Side, Variant};
use toguz::record::{self, DeclaredResult, Notation};
use walkdir::WalkDir;

use crate::support::{cost, median, output, toguz};

const ROUNDS: usize = 9;
const RUNS: usize = 5;

pub fn run() {
    let large = tempfile::tempdir().unwrap();
    make_event(large.path(), 1_000);
    time_publishing(large.path());

    let ordinary = tempfile::tempdir().unwrap();
    make_event(ordinary.path(), 100);
    output(toguz(ordinary.path(), "publish site"));
    let pages = files(&ordinary.path().join("site"));
    let pages = pages.iter().filter(|file| file.path.extension().is_some_and(|end| end == "html"));
    let largest = pages.max_by_key(|file| file.bytes).unwrap();
    let (name, kilobytes) = (largest.path.file_name().unwrap().display(), largest.bytes / 1_000);
    println!("100 players: the largest page is {name}, {kilobytes} kB (target: 100 kB)");
}

fn time_publishing(folder: &Path) {
    let mut run = 0;
    let whole = median(RUNS, || {
        run += 1;
        toguz(folder, &format!("publish site-{run}"))
    });
    let site = folder.join("site-1");
    let before = files(&site);
    let megabytes = before.iter().map(|file| file.bytes).sum::<u64>() / 1_000_000;
    println!("1,000 players, {ROUNDS} rounds, 4,500 games: {} files, {megabytes} MB", before.len());
    println!("into an empty folder  {whole} (target: 2,000 ms, 300 MB)");
    println!("with nothing changed  {}", median(RUNS, || toguz(folder, "publish site-1")));

    output(toguz(folder, "result 1 1-0"));
    let again = cost(toguz(folder, "publish site-1"));
    let written =
        files(&site).iter().zip(&before).filter(|(now, then)| now.time != then.time).count();
    println!("after one more result {again} ({written} files written)");

    let start = Instant::now();
    for file in &before {
        let copy = folder.join("copy").join(file.path.strip_prefix(&site).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(&file.path, copy).unwrap();
    }
    println!("a plain copy of it    {:8.1} ms wall", start.elapsed().as_secs_f64() * 1e3);
}

struct File {
    path: PathBuf,
    bytes: u64,
    time: SystemTime,
}

fn files(site: &Path) -> Vec<File> {
    let entries = WalkDir::new(site).sort_by_file_name().into_iter().map(Result::unwrap);
    let file = |entry: walkdir::DirEntry| {
        let about = entry.metadata().unwrap();
        File { path: entry.into_path(), bytes: about.len(), time: about.modified().unwrap() }
    };
    entries.filter(|entry| entry.file_type().is_file()).map(file).collect()
}

/// Rated players with long Kazakh names and regions as teams. Every board has its game, and only
/// the last round's first two boards have no result yet.
fn make_event(folder: &Path, players: usize) {
    let mut dice = fastrand::Rng::with_seed(1);
    let name = |player: usize| format!("Тобылғыханов{player} Әбілмансұр Серікұлы");
    let (half, mut records) = (players / 2, String::new());
    for (round, board) in (1..=ROUNDS).flat_map(|round| (0..half).map(move |board| (round, board)))
    {
        let mut pair = [board, half + (board + round) % half];
        pair.rotate_left(round % 2);
        let [white, black] = pair;
        let tags = [
            ("Event", "Open".to_owned()),
            ("Round", round.to_string()),
            ("White", name(white)),
            ("Black", name(black)),
            ("WhiteElo", (2_400 - white).to_string()),
            ("BlackElo", (2_400 - black).to_string()),
        ];
        let (game, result) = match (round, board) {
            (ROUNDS, 0 | 1) => unfinished_game(&mut dice),
            _ => whole_game(&mut dice),
        };
        records += &(record::write(Notation::Pgn, tags, &game, result) + "\n");
    }
    fs::write(folder.join("games.pgn"), records).unwrap();
    output(toguz(folder, "import games.pgn"));
    output(toguz(folder, "tournament set --teams region --team-lineup 4"));
    for number in 1..=players {
        let facts = format!("--region 'Қызылорда облысы {}' --born 2012", number % 17);
        output(toguz(folder, &format!("player edit {number} {facts} --club 'Алтын отау'")));
    }
}

fn whole_game(dice: &mut fastrand::Rng) -> (Game, DeclaredResult) {
    let game = random_moves(dice, usize::MAX);
    let result = match game.position().outcome().unwrap().winner() {
        Some(Side::White) => "1-0",
        Some(Side::Black) => "0-1",
        None => "1/2-1/2",
    };
    (game, DeclaredResult::parse(result).unwrap())
}

fn unfinished_game(dice: &mut fastrand::Rng) -> (Game, DeclaredResult) {
    (random_moves(dice, 10), DeclaredResult::Unknown)
}

fn random_moves(dice: &mut fastrand::Rng, most_plies: usize) -> Game {
    let mut game = Game::new(Variant::Toguz);
    while game.moves().len() < most_plies && !game.position().is_over() {
        let pit = dice.choice(game.position().legal_pits().collect::<Vec<_>>()).unwrap();
        game.play(pit).unwrap();
    }
    game
}
