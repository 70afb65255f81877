//! Runs the fake Discord and the bot for the browser tests, which send one JSON command a line.

#[cfg(unix)]
mod commands;
#[cfg(unix)]
#[allow(dead_code, unused_imports, reason = "the other tests use the rest of it")]
#[path = "../loopback/mod.rs"]
mod loopback;

fn main() {
    // `cargo test --test '*'` starts this program too, but without the flag, and then it must do nothing.
    #[cfg(unix)]
    if std::env::args().any(|argument| argument == "--serve") {
        commands::serve();
    }
}
