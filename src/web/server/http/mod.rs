//! Everything that happens over plain HTTP, before a connection becomes a WebSocket.

pub mod assets;
mod cookies;
mod icons;
mod languages;
mod links;
pub mod listener;
mod sender;
