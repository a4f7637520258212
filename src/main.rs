//! The `toguz` command.

fn main() {}
