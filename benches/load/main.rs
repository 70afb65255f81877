//! The real binary under load from the loopback Discord. `docs/performance.md` has the method.
//! It reads memory from `/proc`, so it runs on Linux.

#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports, reason = "the tests use the rest of it")]
#[path = "../../tests/loopback/mod.rs"]
mod loopback;

#[cfg(target_os = "linux")]
mod crowd;
#[cfg(target_os = "linux")]
#[path = "../figures/mod.rs"]
mod figures;
#[cfg(target_os = "linux")]
mod latency;
#[cfg(target_os = "linux")]
mod postgres;
#[cfg(target_os = "linux")]
mod practice;
#[cfg(target_os = "linux")]
mod ranking;
#[cfg(target_os = "linux")]
mod run;
#[cfg(target_os = "linux")]
mod scale;
#[cfg(target_os = "linux")]
mod upgrade;

fn main() {
    // `cargo test --all-targets` starts this program too, but without the flag.
    #[cfg(target_os = "linux")]
    if std::env::args().any(|arg| arg == "--bench") {
        run::parts(&Vec::from_iter(std::env::args().skip(1).filter(|arg| arg != "--bench")));
    }
}
