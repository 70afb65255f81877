//! The names that people give to tournaments, teams and seasons.

use crate::{
    chat::{TypingProblem, commands::MAX_TEAMS},
    service::{Language, Name},
    view::Localiser,
};

use super::when::normalise;

pub const MAX_TEAM_NAME_LENGTH: usize = 24;

/// Reads the name of a tournament or a season.
pub fn name(text: &str) -> Result<Name, TypingProblem> {
    limited(text, Name::MAX_TYPED_LENGTH)
}

/// Reads a list of team names, or a number of teams, which are then named by letters.
pub fn teams(text: &str, language: Language) -> Result<Vec<Name>, TypingProblem> {
    let teams: Vec<_> = match normalise(text).parse() {
        Ok(count) => {
            let template = Localiser::plain_in(language, "team-name");
            let name = |letter: char| Name::new(&template.replace('#', &letter.to_string()));
            ('A'..='Z').take(count).filter_map(name).collect()
        }
        Err(_) => text
            .split([',', '、', '，', ';', '/'])
            .flat_map(|part| part.split(" vs "))
            .filter(|part| !part.trim().is_empty())
            .map(|part| limited(part, MAX_TEAM_NAME_LENGTH))
            .collect::<Result<_, _>>()?,
    };
    let distinct = teams.iter().enumerate().all(|(index, team)| !teams[..index].contains(team));
    if distinct && (2..=MAX_TEAMS).contains(&teams.len()) {
        Ok(teams)
    } else {
        Err(TypingProblem::Teams)
    }
}

fn limited(text: &str, max_length: usize) -> Result<Name, TypingProblem> {
    let name = Name::new(text).filter(|name| name.raw().chars().count() <= max_length);
    name.ok_or(TypingProblem::Name(max_length))
}
