//! The site, the workbook and the log of large events.

mod championship;
mod large;
#[path = "../support/mod.rs"]
mod support;

fn main() {
    large::run();
    championship::run();
}
