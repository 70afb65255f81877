//! Tells a test which messages were looked up.

use std::{cell::RefCell, collections::BTreeSet};

thread_local! {
    /// `None` unless a test on this thread is recording.
    static SHOWN: RefCell<Option<BTreeSet<String>>> = const { RefCell::new(None) };
}

/// The key of each message that `show` looks up on this thread, and of the variant that it asks for.
pub fn keys_shown_by(show: impl FnOnce()) -> BTreeSet<String> {
    SHOWN.set(Some(BTreeSet::new()));
    show();
    SHOWN.take().unwrap_or_default()
}

pub fn record_shown(key: &str, suffix: Option<&str>) {
    SHOWN.with_borrow_mut(|shown| {
        if let Some(shown) = shown {
            shown.insert(key.into());
            shown.extend(suffix.map(|suffix| format!("{key}-{suffix}")));
        }
    });
}
