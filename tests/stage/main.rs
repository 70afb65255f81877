//! Discord and the bot for the browser tests, which give their cues as JSON, one a line.

#[cfg(unix)]
mod cues;
#[cfg(unix)]
#[allow(dead_code, unused_imports, reason = "the other tests use the rest of it")]
#[path = "../loopback/mod.rs"]
mod loopback;

fn main() {
    // `cargo test` starts this too, without the flag.
    #[cfg(unix)]
    if std::env::args().any(|argument| argument == "--serve") {
        cues::follow();
    }
}
