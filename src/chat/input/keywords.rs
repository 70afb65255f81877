//! Words that a player may send in place of a number or another value.

use super::when::normalise;
use crate::rules::strip_decoration;

/// Whether the text asks the bot to choose the player's secret at random.
pub fn asks_for_random(text: &str) -> bool {
    let words = ["random", "ｒａｎｄｏｍ", "おまかせ", "お任せ", "ランダム"];
    words.contains(&strip_decoration(text).to_lowercase().as_str())
}

pub fn asks_for_help(text: &str) -> bool {
    let words = ["help", "/help", "/numeron help", "rules", "ヘルプ", "ルール", "遊び方"];
    words.contains(&strip_decoration(text).to_lowercase().as_str())
}

/// Whether an option's text asks for no start, no break or no teams.
pub fn asks_for_none(text: &str) -> bool {
    let words = ["none", "no", "off", "0", "なし", "無し", "未定"];
    words.contains(&normalise(text).as_str())
}
