//! Options that several commands take.

use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

/// Reads a value by the name that it prints as, and lists the names in the help.
pub fn one_of<T: VariantArray + ToString + Copy + Send + Sync>() -> impl TypedValueParser<Value = T>
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(T::to_string)).try_map(|name| {
        T::VARIANTS.iter().copied().find(|value| value.to_string() == name).ok_or("no such value")
    })
}

/// Without a number, there is a thread for each core.
pub fn on_threads<T: Send>(
    threads: Option<NonZeroUsize>,
    work: impl FnOnce() -> T + Send,
) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, NonZeroUsize::get));
    Ok(pool.build().context("cannot start the threads")?.install(work))
}
