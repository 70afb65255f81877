//! The chat's [samples](crate::chat::samples) as Discord gets them: as the bodies of requests, and
//! as text that is written out from those bodies.

mod request;
#[cfg(test)]
mod tests;
mod text;

pub use request::SampleRequest;
pub use text::sample_text;
