//! Settings, from the environment and then from `.env`. No error here quotes a value, since any
//! of them might be a misplaced token.

mod dotenv;

use std::{collections::HashMap, io, net::SocketAddr};

use anyhow::{Context, Result, anyhow, bail};
use jiff::tz::TimeZone;
use reqwest::Url;
use secrecy::SecretString;

use crate::store::Database;

pub struct Config {
    file: HashMap<String, String>,
}

impl Config {
    pub fn load() -> Result<Self> {
        let file = match std::fs::read(".env") {
            Ok(bytes) => dotenv::read(&bytes)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => HashMap::new(),
            // Python's virtual environments often take this name.
            Err(error) if error.kind() == io::ErrorKind::IsADirectory => HashMap::new(),
            Err(error) => return Err(error).context("Cannot read .env"),
        };
        Ok(Self { file })
    }

    pub fn token(&self) -> Result<SecretString> {
        let Some(pasted) = self.get("DISCORD_TOKEN") else {
            bail!(
                "DISCORD_TOKEN is not set. Put your bot's token in the environment, or in a file \
                 named .env in this folder, as DISCORD_TOKEN=...\n\
                 No token yet? `numeron play` is a game in this terminal, and needs none."
            );
        };
        let token = match pasted.split_once(char::is_whitespace) {
            Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => token.trim_start(),
            _ => &pasted,
        };
        if !token.chars().all(|c| c.is_ascii_graphic()) {
            bail!("DISCORD_TOKEN holds a space or a character that no token has. Paste it again.");
        }
        Ok(token.into())
    }

    pub fn database(&self) -> Result<Database> {
        let url = self.get("DATABASE_URL");
        url.as_deref().unwrap_or("sqlite://numeron.db").parse().context("DATABASE_URL is wrong")
    }

    pub fn api_url(&self) -> Result<Option<Url>> {
        self.parsed("DISCORD_API_URL", "a URL such as http://127.0.0.1:3000", |text| {
            Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
        })
    }

    pub fn time_zone(&self) -> Result<TimeZone> {
        let zone = self.parsed("NUMERON_TIMEZONE", "a zone's name such as Asia/Tokyo", |name| {
            TimeZone::get(name).ok()
        });
        Ok(zone?.unwrap_or(TimeZone::UTC))
    }

    pub fn metrics_address(&self) -> Result<Option<SocketAddr>> {
        self.parsed("NUMERON_METRICS_ADDR", "an address such as 127.0.0.1:9464", |it| {
            it.replace("localhost", "127.0.0.1").parse().ok()
        })
    }

    pub fn log_filter(&self) -> String {
        self.get("RUST_LOG").unwrap_or_else(|| "info".into())
    }

    fn parsed<T>(
        &self,
        name: &str,
        form: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let read = |text: String| parse(&text).ok_or_else(|| anyhow!("{name} must be {form}."));
        self.get(name).map(read).transpose()
    }

    /// A blank value counts as none.
    fn get(&self, name: &str) -> Option<String> {
        let set = std::env::var_os(name).map(|value| value.to_string_lossy().into_owned());
        let mut values = set.iter().chain(self.file.get(name)).map(|value| value.trim());
        values.find(|value| !value.is_empty()).map(String::from)
    }
}
