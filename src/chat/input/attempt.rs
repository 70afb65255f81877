//! The answer to a training problem, as people type it.

use crate::{
    chat::{Problem, TypingProblem},
    rules::{Code, Digit, Hand, Item, strip_decoration},
    service::TrainingRefusal,
    solver::problems::{self, Attempt},
};

/// The items' names in Japanese, in the order of [`Hand::FULL`].
pub const ITEMS_IN_KATAKANA: [&str; 6] =
    ["ダブル", "ハイアンドロー", "ターゲット", "スラッシュ", "シャッフル", "チェンジ"];

/// Reads a number, or for a problem with options one of those, such as `slash` or `target 3`.
pub fn attempt(text: &str, problem: &problems::Problem) -> Result<Attempt, Problem> {
    let options = problem.options();
    if options.is_empty() {
        return Ok(Attempt::Number(Code::parse(text, problem.digits())?));
    }
    let typed = letters_and_digits(text);
    let is_typed = |option: &Attempt| spellings(*option).contains(&typed);
    let needs_digit = options.iter().any(|option| matches!(option, Attempt::Target(_)))
        && spellings(Attempt::Item(Item::Target)).contains(&typed);
    match options.into_iter().find(is_typed) {
        Some(option) => Ok(option),
        None if needs_digit => Err(TypingProblem::TargetWithoutDigit.into()),
        None => Err(Problem::refused(TrainingRefusal::NotAnOption)),
    }
}

/// Drops case, spaces and punctuation, and reads full-width digits as ordinary ones.
fn letters_and_digits(text: &str) -> String {
    let normalise = |c: char| match Digit::from_char(c) {
        Some(digit) => digit.to_string(),
        None => c.to_lowercase().collect(),
    };
    strip_decoration(text).chars().filter(|c| c.is_alphanumeric()).map(normalise).collect()
}

fn spellings(option: Attempt) -> Vec<String> {
    let (item, digit) = match option {
        Attempt::Number(number) => return vec![number.to_string(), format!("call{number}")],
        Attempt::Item(item) => (item, String::new()),
        Attempt::Target(digit) => (Item::Target, digit.to_string()),
    };
    let katakana = Hand::FULL.iter().zip(ITEMS_IN_KATAKANA).filter(|&(other, _)| other == item);
    let names = katakana.map(|(_, name)| name).chain([item.key()]);
    names.flat_map(|name| [format!("{name}{digit}"), format!("item{name}{digit}")]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_option_is_recognised_however_it_is_typed() {
        let target = Attempt::Target(Digit::new(3).unwrap());
        for (text, option) in [
            (" SLASH ", Attempt::Item(Item::Slash)),
            ("High & Low", Attempt::Item(Item::HighLow)),
            ("ハイアンドロー", Attempt::Item(Item::HighLow)),
            ("target 3", target),
            ("target=3", target),
            ("/item target 3", target),
            ("ターゲット　３", target),
        ] {
            assert!(spellings(option).contains(&letters_and_digits(text)), "{text}");
        }
        assert!(!spellings(target).contains(&letters_and_digits("target 33")));
    }
}
