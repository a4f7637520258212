//! A printout as PDF, through a browser that is installed.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::error::{Error, Kind, Result};
use crate::text::msg;

/// Names a browser that is in none of the usual places.
const CHOICE: &str = "TOGUZ_BROWSER";
/// Two thousand score sheets take a few minutes.
const PATIENCE: Duration = Duration::from_secs(600);

/// On Windows, Edge can hand the work to another process and end before the file is there.
const HANDOVER: Duration = Duration::from_secs(if cfg!(windows) { 90 } else { 0 });

const ON_THE_PATH: [&str; 6] =
    ["msedge", "microsoft-edge", "chrome", "google-chrome", "chromium", "chromium-browser"];
const ON_WINDOWS: [&str; 3] = [
    r"Microsoft\Edge\Application\msedge.exe",
    r"Google\Chrome\Application\chrome.exe",
    r"Chromium\Application\chrome.exe",
];
const ON_MACOS: [&str; 3] = ["Microsoft Edge", "Google Chrome", "Chromium"];

/// `wanted` only names the file in a refusal.
pub fn from_html(html: &[u8], wanted: &Path) -> Result<Vec<u8>> {
    let browser = env::var_os(CHOICE).map(PathBuf::from).or_else(installed_browser);
    let pdf = match browser {
        Some(browser) => print(&browser, html).map_err(|cause| {
            let message = msg!("site-pdf-failed", browser = &browser, cause = cause.to_string());
            Error::of(Kind::Disk, message)
        }),
        None => Err(Error::not_found(msg!("site-pdf-no-browser", path = wanted))),
    };
    pdf.map_err(|error| error.hint(msg!("site-print-not-pdf-hint")))
}

fn installed_browser() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let on_the_path = env::split_paths(&path).flat_map(|folder| {
        ON_THE_PATH.map(|name| folder.join(name).with_extension(env::consts::EXE_EXTENSION))
    });
    let on_windows = (["ProgramFiles(x86)", "ProgramFiles", "LocalAppData"].into_iter())
        .filter_map(env::var_os)
        .flat_map(|folder| ON_WINDOWS.map(|name| Path::new(&folder).join(name)));
    let on_macos =
        ON_MACOS.map(|name| format!("/Applications/{name}.app/Contents/MacOS/{name}").into());
    on_the_path.chain(on_windows).chain(on_macos).find(|program| program.is_file())
}

fn print(browser: &Path, html: &[u8]) -> io::Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let [page, pdf, profile] =
        ["page.html", "page.pdf", "profile"].map(|name| folder.path().join(name));
    fs::write(&page, html)?;
    let option = |name: &str, path: &Path| OsString::from_iter([name.as_ref(), path.as_os_str()]);
    let mut command = Command::new(browser);
    command
        .args(["--headless", "--disable-gpu", "--no-first-run", "--no-pdf-header-footer"])
        .args(["--disable-background-networking", "--disable-component-update"])
        // With a profile of its own, it does not hand the work to a window that is open.
        .args([option("--user-data-dir=", &profile), option("--print-to-pdf=", &pdf)]);
    // Chromium does not start for root unless its sandbox is off.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&page.metadata()?) == 0 {
        command.arg("--no-sandbox");
    }
    command.arg(&page).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let Some(status) = wait_for(PATIENCE, || child.try_wait().transpose()).transpose()? else {
        return child.kill().and(Err(io::ErrorKind::TimedOut.into()));
    };
    if !status.success() {
        return Err(io::Error::other(status.to_string()));
    }
    let whole = || fs::read(&pdf).ok().filter(|bytes| bytes.trim_ascii_end().ends_with(b"%%EOF"));
    wait_for(HANDOVER, whole).ok_or_else(|| io::ErrorKind::UnexpectedEof.into())
}

fn wait_for<T>(patience: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match look() {
            None if start.elapsed() < patience => std::thread::sleep(Duration::from_millis(50)),
            found => return found,
        }
    }
}
