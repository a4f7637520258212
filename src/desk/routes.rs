//! Every address of the desk, and who may use it. Whatever is not here is closed.
//!
//! An assistant is also held to the tournament and the board in the path.

use super::access::Access::{Anyone, Assistant, Chief};
use super::pages as to;
use super::route::{Route, get, post};

#[rustfmt::skip]
pub fn table() -> Vec<Route> {
    vec![
        // The frame
        get("/", Assistant, to::home::page),
        get("/assets/{name}", Anyone, to::assets::file),
        get("/changes", Assistant, to::changes::stream),
        post("/language", Assistant, to::language::choose),
        get("/start", Chief, to::start::page),
        post("/start/open", Chief, to::start::open),
        post("/start/bring", Chief, to::start::bring).uploading(to::start::MOST_MEGABYTES),
        post("/start/sample", Chief, to::start::sample),
        post("/stop", Chief, to::start::stop),
        get("/hall", Chief, to::hall::page),
        post("/hall/switch", Chief, to::hall::switch),
        post("/hall/assistants", Chief, to::hall::invite),
        post("/hall/assistants/dismiss", Chief, to::hall::dismiss),

        // The site and paper
        get("/site", Anyone, to::site::front),
        get("/site/", Anyone, to::site::file),
        get("/site/{*path}", Anyone, to::site::file),
        get("/download/site", Chief, to::site::zip),
        get("/download/workbook", Chief, to::site::workbook),
        get("/print", Chief, to::print::page),
        get("/tournament-{tournament}/print", Chief, to::print::page),

        // Tournaments and their settings

        // People and players

        // Before a round

        // Results and score sheets

        // Teams

        // Standings and closing

        // Other programs' files

        // The log and copies

        // The archive
    ]
}
