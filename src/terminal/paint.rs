//! Screens as lines of a terminal. The output stream drops the colours where they do not belong.

use anstyle::{AnsiColor, Style};

use crate::{
    chat::present::{Panel, Screen},
    rules::Seat,
};

const BOLD: Style = Style::new().bold();
const CODE: Style = AnsiColor::Cyan.on_default();
const EAT: Style = AnsiColor::Green.on_default();
const BITE: Style = AnsiColor::Yellow.on_default();

/// Lines break between words, to stay within `width` columns.
pub fn screen(screen: &Screen, width: usize) -> String {
    let text = screen.text.lines().flat_map(|text| wrapped(&line(text), width));
    text.chain(screen.panels.iter().flat_map(|it| panel(it, width))).collect::<Vec<_>>().join("\n")
}

/// A hash that is longer than a line stays whole, so that it can be copied.
fn wrapped(line: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    textwrap::wrap(line, options).into_iter().map(Into::into).collect()
}

fn panel(panel: &Panel, width: usize) -> Vec<String> {
    let edge = match panel.seat {
        Some(Seat::Host) => AnsiColor::Blue.on_default(),
        Some(Seat::Guest) => AnsiColor::Red.on_default(),
        None => Style::new().dimmed(),
    };
    let title = panel.title.iter().map(|title| format!("{BOLD}{title}{BOLD:#}"));
    let body = panel.body.lines().filter(|&text| text != "```").map(line);
    let lines = title.chain(body).flat_map(|text| wrapped(&text, width.saturating_sub(2)));
    let lines = lines.map(|text| format!("{edge}│{edge:#} {text}"));
    [String::new()].into_iter().chain(lines).collect()
}

fn line(text: &str) -> String {
    // These name Discord's commands, which a terminal takes without the prefix too.
    let text = text.replace("/numeron ", "/");
    let bold = text.split("**").zip([Style::new(), BOLD].into_iter().cycle());
    let spans =
        bold.flat_map(|(span, style)| span.split('`').zip([style, CODE].into_iter().cycle()));
    spans
        .flat_map(|(span, style)| span.split_inclusive(' ').map(move |it| word(it, style)))
        .collect()
}

/// Only what scored is coloured, so that it stands out.
fn word(word: &str, style: Style) -> String {
    let colour = match word.trim_end().split_at_checked(1) {
        Some(("1" | "2" | "3" | "4" | "5", "EAT")) => EAT.get_fg_color(),
        Some(("1" | "2" | "3" | "4" | "5", "BITE")) => BITE.get_fg_color(),
        _ => style.get_fg_color(),
    };
    let (style, bare) = (style.fg_color(colour), word.trim_end());
    // A space inside the style would not count as a place to break the line.
    format!("{style}{bare}{style:#}{}", &word[bare.len()..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_colours_take_no_room() {
        let painted = screen(
            &Screen::of("**Choose your secret:** 3 digits\n重複のない数字を入力します。"),
            14,
        );
        let plain = anstream::adapter::strip_str(&painted).to_string();
        assert_eq!(plain, "Choose your\nsecret: 3\ndigits\n重複のない数字\nを入力します。");
    }
}
