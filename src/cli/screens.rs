//! `numeron screens`, which prints a sample of every chat screen for a translator to read.

use anyhow::{Context, Result};

use super::{options::one_of, output};
use crate::{
    chat::samples::{self, Group},
    discord::sample_text,
    service::Language,
};

/// Print a sample of every screen that the bot shows on Discord
#[derive(clap::Args)]
pub struct Screens {
    /// The language of the screens
    #[arg(long, default_value = "en", value_parser = one_of::<Language>())]
    lang: Language,
    /// Print only this group of screens [default: all]
    #[arg(long, value_parser = one_of::<Group>())]
    group: Option<Group>,
}

impl Screens {
    pub fn run(self) -> Result<()> {
        let samples = match self.group {
            Some(group) => samples::of_group(self.lang, group),
            None => samples::all(self.lang),
        };
        let text = String::from_iter(samples.iter().map(sample_text));
        output::print(&text).context("cannot write the screens")
    }
}
