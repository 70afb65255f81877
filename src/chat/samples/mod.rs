//! A sample of every screen, form and refusal of the chat, made from fixed data.
//!
//! The tests check every language's samples against Discord's limits, and `numeron screens` prints
//! them. A test fails if a message of the chat is in no sample, so a new screen needs a line in the
//! file of its [`Group`].

mod coach;
mod daily;
mod dares;
pub mod data;
mod duels;
mod first_steps;
mod hosting;
mod longest;
mod meeting;
mod private;
mod records;
mod refusals;
mod sample;
mod servers;
mod sheet;
mod solo;
mod tournaments;
mod training;

#[cfg(test)]
pub use longest::large_tournament;
pub use sample::{Content, Group, Sample};
use sheet::Sheet;
use strum::VariantArray;

use crate::service::Language;

/// Every sample in this language, group by group. The result is the same on every call.
pub fn all(language: Language) -> Vec<Sample> {
    Group::VARIANTS.iter().flat_map(|&group| of_group(language, group)).collect()
}

pub fn of_group(language: Language, group: Group) -> Vec<Sample> {
    let add_samples = match group {
        Group::FirstSteps => first_steps::add,
        Group::Duels => duels::add,
        Group::Private => private::add,
        Group::Practice => solo::add_practice,
        Group::Ladder => solo::add_ladder,
        Group::Daily => daily::add,
        Group::Dares => dares::add,
        Group::Training => training::add,
        Group::Coach => coach::add,
        Group::Meeting => meeting::add,
        Group::Records => records::add,
        Group::Tournaments => tournaments::add,
        Group::Hosting => hosting::add,
        Group::Servers => servers::add,
        Group::Refusals => refusals::add,
        Group::Longest => longest::add,
    };
    let mut sheet = Sheet::new(language, group);
    add_samples(&mut sheet);
    sheet.into_samples()
}
