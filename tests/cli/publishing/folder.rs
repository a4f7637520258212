//! What publishing does to its folder.

use std::fs::{self, File};
use std::time::{Duration, Instant, SystemTime};

use insta::assert_snapshot;

use super::{files, finished, paired};
use crate::support::Hall;

#[test]
fn only_the_files_that_changed_are_written() {
    let hall = finished();
    hall.ok("publish site");
    let before = files(&hall, "site");
    let path = |name: &str| hall.path("site").join(name);
    for name in before.keys() {
        let file = File::options().write(true).open(path(name)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    let is_written =
        |name: &str| fs::metadata(path(name)).unwrap().modified().unwrap() > SystemTime::UNIX_EPOCH;
    assert_snapshot!(hall.ok("publish site").stderr.replace('\\', "/"), @"Published site/index.html (files written: 0, unchanged: 50, removed: 0)");
    assert!(!before.keys().any(|name| is_written(name)));

    hall.ok("result 2 1-0 --correct");
    hall.ok("publish site");
    for (name, content) in files(&hall, "site") {
        assert_eq!(is_written(&name), content != before[&name], "{name}");
    }
    assert!(is_written("tournament-1/round-2.html") && !is_written("tournament-1/game-1-1.html"));
}

#[test]
fn publishing_again_gives_what_a_fresh_publish_gives() {
    let hall = finished();
    hall.ok("new Blitz --system round-robin");
    hall.ok("-t Blitz player import players.csv");
    hall.ok("publish site");
    let changes = [
        "-t Blitz pair",
        "-t Blitz tournament rename Rapid",
        "-t Rapid player edit Cem --club Sakarya",
        "event --name Cup",
        "-t Open sheet remove 1 --round 1",
        "-t Rapid tournament delete",
    ];
    for (step, change) in changes.iter().enumerate() {
        hall.ok(change);
        hall.ok("publish site");
        hall.ok(&format!("publish fresh-{step}"));
        assert!(files(&hall, "site") == files(&hall, &format!("fresh-{step}")), "{change}");
    }
    let (whole, page) = (files(&hall, "site"), "site/tournament-1/player-1.html");
    hall.write(page, vec![0; hall.read(page).len()]);
    hall.ok("publish site");
    assert!(files(&hall, "site") == whole);
}

#[test]
fn a_command_follows_the_publish_and_its_failure_is_told() {
    let hall = paired();
    hall.ok("publish site --then 'echo sent> sent.txt'");
    assert_eq!(hall.read("sent.txt").trim(), "sent");
    let refusal = hall.refused("publish other --then 'exit 3'");
    assert!(refusal.contains("the site is published, but the command “exit 3” failed"));
    assert!(hall.path("other/index.html").exists());
}

#[test]
fn a_file_in_the_way_stops_everything() {
    let hall = paired();
    hall.write("site/index.html", "the club's own page");
    let before = files(&hall, "site");
    assert_snapshot!(hall.refused("publish site"), @r"
    error: site already has 1 file that the site needs and toguz did not write, so nothing was published
      index.html
    hint: move what is in the way, or publish to another folder
    ");
    assert_eq!(files(&hall, "site"), before);
    assert_snapshot!(hall.refused("publish event.toguz"), @r"
    error: event.toguz is a file, and a site needs a folder
    hint: choose another name
    ");
}

#[test]
fn only_its_own_files_are_removed() {
    let hall = paired();
    hall.ok("new Blitz --system knockout");
    hall.ok("publish site");
    hall.write("site/tournament-1/photo.jpg", "ours");
    hall.write("site/tournament-1/players.csv", "edited");
    hall.ok("-t Open tournament delete");
    hall.ok("publish site");
    let left: Vec<String> = files(&hall, "site/tournament-1").into_keys().collect();
    assert_eq!(left, ["photo.jpg", "players.csv"]);
}

#[test]
fn an_edited_page_is_kept_and_a_lost_one_comes_back() {
    let hall = paired();
    hall.ok("publish site");
    let before = files(&hall, "site");
    hall.write("site/index.html", "edited");
    hall.write("site/hall.html", [0; 100]);
    fs::remove_file(hall.path("site/hall-data.js")).unwrap();
    assert_snapshot!(hall.ok("publish site").stderr.replace('\\', "/"), @r"
    Published site/index.html (files written: 2, unchanged: 38, removed: 0)
    warning: site/index.html was edited after it was published, so it is left as it is; delete it to have it published again
    ");
    assert_eq!(hall.read("site/index.html"), "edited");

    fs::remove_file(hall.path("site/index.html")).unwrap();
    hall.ok("publish site");
    assert_eq!(files(&hall, "site"), before);
}

#[test]
fn a_refusal_makes_no_folder() {
    let hall = Hall::new();
    hall.refused_as("gone", "publish site");
    assert!(!hall.path("site").exists());
}

#[test]
fn two_publishers_take_turns() {
    let hall = finished();
    let both = [(); 2].map(|()| hall.command("publish site").spawn().unwrap());
    assert!(both.map(|child| child.wait_with_output().unwrap().status.success()) == [true; 2]);
    hall.ok("publish alone");
    assert_eq!(files(&hall, "site"), files(&hall, "alone"));
}

#[test]
fn a_watch_outlives_a_broken_template_a_failed_upload_and_a_deleted_folder() {
    let hall = paired();
    hall.write("look/assets/custom.css", "");
    let line = "publish site --watch --templates look --then 'echo sent>> sent.txt&& exit 1'";
    let mut watch = hall.command(line).spawn().unwrap();
    let comes_to_hold = |name: &str, wanted: &str| {
        let deadline = Instant::now() + Duration::from_secs(60);
        let holds = || fs::read_to_string(hall.path(name)).is_ok_and(|page| page.contains(wanted));
        while !holds() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(50));
        }
        holds()
    };
    let began = comes_to_hold("site/index.html", "Round 1 of 2");
    hall.write("look/site/hall.html", "{% if %}");
    hall.run("result 1 1/2-1/2");
    std::thread::sleep(Duration::from_secs(1));
    hall.write("look/site/hall.html", "mended {{ panels | safe }}");
    let followed =
        comes_to_hold("site/hall.html", "mended") && comes_to_hold("site/hall.html", "½");
    fs::rename(hall.path("site"), hall.path("bin")).unwrap();
    let came_back = comes_to_hold("site/index.html", "Round 1 of 2");
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert!(began && followed && came_back);
    assert!(hall.read("sent.txt").lines().count() > 1);
}
