//! `numeron screens`, which prints a sample of every chat screen for a translator to read.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::{options::one_of, output};
use crate::{
    chat::samples::{self, Content, Group, Sample},
    discord::sample_text,
    rules::BySeat,
    service::Language,
    view::picture,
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
    /// Also save each screen's picture in this folder
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
}

impl Screens {
    pub fn run(self) -> Result<()> {
        let samples = match self.group {
            Some(group) => samples::of_group(self.lang, group),
            None => samples::all(self.lang),
        };
        if let Some(folder) = &self.pictures {
            save_pictures(&samples, folder)
                .with_context(|| format!("cannot save the pictures in {}", folder.display()))?;
        }
        let text = String::from_iter(samples.iter().map(sample_text));
        output::print(&text).context("cannot write the screens")
    }
}

fn save_pictures(samples: &[Sample], folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for Sample { group, name, content } in samples {
        let Content::Message(screen) = content else { continue };
        let Some(picture) = &screen.picture else { continue };
        let png =
            picture::png(&picture.svg(&BySeat::default())).context("a picture cannot be drawn")?;
        fs::write(folder.join(format!("{group}-{name}.png")), png)?;
    }
    Ok(())
}
