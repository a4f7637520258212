//! Rebuilds when a file is added to a folder that is compiled in.

fn main() {
    for folder in ["desk", "locales", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
