//! The log, which no secret and no token may reach.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::{EnvFilter, filter::filter_fn, fmt, prelude::*};

pub fn start(filter: &str) {
    // Below WARN, libraries record whole requests and events. So `RUST_LOG` cannot reach there.
    let discreet = filter_fn(|it| {
        // The painter warns of each change of font, and names characters of people's names.
        *it.level() <= Level::WARN && !it.target().starts_with("usvg")
            || it.target().starts_with(env!("CARGO_CRATE_NAME"))
    });
    let output =
        fmt::layer().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry()
        // A misspelt level reads as a target, and would otherwise silence everything.
        .with(EnvFilter::builder().parse_lossy(format!("warn,{filter}")))
        .with(discreet)
        .with(output.log_internal_errors(false))
        .init();
    // A panic's message may quote a value, so only its place is logged.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        tracing::error!("a task panicked at {place}; please report this");
    }));
}
