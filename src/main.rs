//! Numer0n on Discord and in the terminal.

/// The system's allocator took a third of a move's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // In milliseconds. With the default of a second, a burst adds a quarter to the peak.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 25);
    numeron::cli::run()
}
