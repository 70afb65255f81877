//! Rich text, and the localiser that makes it from the Fluent files in `src/locales`.

mod catalogue;
#[cfg(test)]
mod checks;
mod formats;
mod localiser;
mod markup;
mod page_messages;
mod rich_text;
#[cfg(test)]
mod tests;
mod word_lists;

pub use catalogue::{Catalogue, sources as message_sources};
#[cfg(test)]
pub use checks::{Messages, keys_shown_by};
pub use localiser::{Localiser, Medium, tenths};
pub(crate) use localiser::{plain, rich};
pub use page_messages::page_messages;
pub use rich_text::{RichText, Span, TimeStyle, isolated, joined};
pub use word_lists::typed_words;
