//! Playing when friends are away.

pub mod apart;
mod dares;
mod lost_places;
mod many_games;
mod queue;
mod strangers;
