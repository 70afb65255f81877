//! `.env`, as people save it.

use std::collections::HashMap;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {0} of .env cannot be read. It should look like NAME=value, or start with #.")]
pub struct BadLine(usize);

/// The last line for a name wins.
pub fn read(bytes: &[u8]) -> Result<HashMap<String, String>, BadLine> {
    // A byte order mark overrides this guess.
    let encoding = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let text = encoding.decode(bytes).0.replace("\r\n", "\n");
    let mut settings = HashMap::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        // Joining two files leaves a mark in the middle.
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        if !line.is_empty() && !line.starts_with('#') {
            let (name, value) =
                setting(line).or_else(|| setting(&quoted(line)?)).ok_or(BadLine(number))?;
            settings.insert(name, value);
        }
    }
    Ok(settings)
}

/// dotenvy gets one line at a time, because its errors quote the text and give no number.
fn setting(line: &str) -> Option<(String, String)> {
    dotenvy::from_read_iter(line.as_bytes()).next()?.ok()
}

/// The line with quotes around a bare value, such as `Bot abc` or `C:\bot\numeron.db`.
fn quoted(line: &str) -> Option<String> {
    let (name, value) = line.split_once('=')?;
    let value = value.split(" #").next()?.trim();
    (!value.contains(['"', '\''])).then(|| format!("{name}='{value}'"))
}
