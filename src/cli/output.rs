//! Where a command's result goes.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};

/// A reader such as `head` may stop whenever it likes.
pub fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes what `work` makes. A bad path is reported before the work, and an old file stays until
/// the new one is ready.
pub fn save<T: AsRef<[u8]>>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<()> {
    reserve(path)?;
    fs::write(path, work()?).with_context(|| unwritable(path))
}

/// Fails now if the file could not be written later.
pub fn reserve(path: &Path) -> Result<()> {
    fs::File::options().append(true).create(true).open(path).with_context(|| unwritable(path))?;
    Ok(())
}

fn unwritable(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
