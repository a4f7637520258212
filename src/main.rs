//! The `toguz` command.

fn main() -> std::process::ExitCode {
    toguz::run_command_line()
}
