//! Numer0n on Discord and in the terminal.

fn main() -> std::process::ExitCode {
    numeron::cli::run()
}
