//! Whichever call fails or is the last, the file is the old one or the new one, and toguz says which.

mod harness;

use self::harness::{Trial, contents, copy_of, files, traced, under, under_every_fault};
use super::{entered, paired, results};
use crate::support::Hall;

/// Holds the promise for a command that changes `file`.
fn old_or_new(hall: &Hall, line: &str, file: &str) {
    let (old, event) = (contents(&hall.path(file)), contents(&hall.path("event.toguz")));
    let unharmed = copy_of(hall);
    unharmed.ok(line);
    let new = contents(&unharmed.path(file));
    assert!(new != old);

    under_every_fault(hall, line, |Trial { hall: after, fault, succeeded, said }| {
        let now = contents(&after.path(file));
        assert!(now == old || now == new, "{fault}: neither old nor new\n{said}");
        // A command that has done its work can still fail to print, and then says so.
        let only_printing_failed = said.contains("cannot write -");
        if let Some(succeeded) = succeeded {
            assert_eq!(*succeeded || only_printing_failed, now == new, "{fault}\n{said}");
        }
        assert!(now == old || !said.contains("nothing was changed"), "{fault}\n{said}");

        for name in files(&after.path(".")).keys().filter(|name| !hall.path(name).exists()) {
            if name.contains(".backups/0") && name.ends_with(".toguz") {
                assert!(contents(&after.path(name)) == event, "{fault}: {name} is no true copy");
            }
            let can_tidy_up = succeeded.is_some() && !fault.starts_with("unlink");
            let is_left_over = name.contains(".toguz-") && !name.ends_with("-journal")
                || name.ends_with("_replaced.toguz") && now == old;
            assert!(!(can_tidy_up && is_left_over), "{fault}: {name} is left\n{said}");
        }
    });
}

#[test]
#[ignore = "needs strace"]
fn faults_in_a_result() {
    old_or_new(&paired(), "result 1 1-0", "event.toguz");
}

#[test]
#[ignore = "needs strace"]
fn faults_in_an_undo() {
    old_or_new(&paired(), "undo", "event.toguz");
}

#[test]
#[ignore = "needs strace"]
fn faults_in_a_pairing() {
    old_or_new(&entered(), "pair", "event.toguz");
}

#[test]
#[ignore = "needs strace"]
fn faults_in_a_backup() {
    let hall = paired();
    hall.ok("backup stick.toguz");
    hall.ok("result 1 1-0");
    old_or_new(&hall, "backup stick.toguz --force", "stick.toguz");
}

#[test]
#[ignore = "needs strace"]
fn faults_in_a_restore() {
    let hall = paired();
    hall.ok("backup stick.toguz");
    hall.ok("result 1 1-0");
    old_or_new(&hall, "restore stick.toguz", "event.toguz");
}

#[test]
#[ignore = "needs strace"]
fn faults_in_importing_an_event() {
    let hall = crate::archive::two_events();
    hall.ok("import spring.toguz");
    old_or_new(&hall, "import autumn.toguz", "event.toguz");
}

#[test]
#[ignore = "needs strace"]
fn faults_in_a_new_file() {
    old_or_new(&Hall::new(), "new Open --system swiss --first-colour white", "event.toguz");
}

#[test]
#[ignore = "needs strace"]
fn faults_in_a_migration() {
    let hall = Hall::new();
    hall.write("event.toguz", include_bytes!("../../../fixtures/format-1.toguz"));
    old_or_new(&hall, "tournament list", "event.toguz");
}

#[test]
#[ignore = "needs strace"]
fn faults_in_publishing() {
    let pages = |hall: &Hall| {
        let mut pages = files(&hall.path("site"));
        pages.retain(|name, _| !name.starts_with('.'));
        pages
    };
    let hall = paired();
    hall.ok("publish site");
    hall.ok("result 1 1-0");
    let unharmed = copy_of(&hall);
    unharmed.ok("publish site");
    let (old, new) = (pages(&hall), pages(&unharmed));

    under_every_fault(&hall, "publish site", |Trial { hall, fault, succeeded, said }| {
        let now = pages(hall);
        for (name, page) in &now {
            let is_whole = [&old, &new].iter().any(|site| site.get(name) == Some(page));
            assert!(is_whole, "{fault}: {name} is neither old nor new");
        }
        assert!(*succeeded != Some(true) || now == new, "{fault}: stale pages\n{said}");
        hall.ok("publish site");
        assert!(pages(hall) == new, "{fault}: publishing again does not mend it");
    });
}

#[test]
#[ignore = "needs strace"]
fn faults_of_one_page_that_is_held_open_leave_the_rest_fresh() {
    let hall = paired();
    hall.ok("publish site");
    hall.ok("result 1 1-0");
    let unharmed = copy_of(&hall);
    traced(&unharmed, "publish site", &["--output=trace".to_owned()]).output().unwrap();
    let (page, fresh) = ("tournament-1/standings.html", files(&unharmed.path("site")));
    // strace picks a rename by its first path, which is the page's draft.
    let trace = unharmed.read("trace");
    let rename = trace.lines().find(|line| line.contains("rename") && line.contains(page)).unwrap();
    let options = [
        "--output=/dev/null".to_owned(),
        format!("--trace-path={}", rename.split('"').nth(1).unwrap()),
        "--inject=?rename,?renameat,renameat2:error=EACCES".to_owned(),
    ];
    let output = traced(&hall, "publish site", &options).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains(page), "{said}");
    let now = files(&hall.path("site"));
    let stale =
        fresh.keys().filter(|&name| !name.starts_with('.') && now.get(name) != fresh.get(name));
    assert_eq!(stale.collect::<Vec<_>>(), [page]);
}

#[test]
#[ignore = "needs strace"]
fn faults_of_a_disk_without_links_do_not_stop_a_new_file() {
    let lacking = ["renameat2:error=EINVAL", "?link,linkat:error=EOPNOTSUPP"];
    let Trial { hall, succeeded, said, .. } =
        under(Hall::new(), "new Open --system swiss", &lacking);
    assert_eq!(succeeded, Some(true), "{said}");
    hall.ok("doctor");
}

#[test]
#[ignore = "needs strace"]
fn faults_in_the_last_sync_are_a_warning_beside_the_stored_result() {
    let hall = paired();
    let mut trials = (1..9).map(|nth| {
        under(copy_of(&hall), "result 1 1-0", &[&format!("fsync,fdatasync:error=EIO:when={nth}")])
    });
    let last = trials.find(|trial| trial.said.contains("did not confirm it")).unwrap();
    assert_eq!((last.succeeded, &*results(&last.hall, 1)[0]), (Some(true), "1-0"));
}
