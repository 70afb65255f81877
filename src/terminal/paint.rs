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

pub fn screen(screen: &Screen) -> String {
    let text = screen.text.lines().map(line);
    text.chain(screen.panels.iter().flat_map(panel)).collect::<Vec<_>>().join("\n")
}

fn panel(panel: &Panel) -> Vec<String> {
    let edge = match panel.seat {
        Some(Seat::Host) => AnsiColor::Blue.on_default(),
        Some(Seat::Guest) => AnsiColor::Red.on_default(),
        None => Style::new().dimmed(),
    };
    let title = panel.title.iter().map(|title| format!("{BOLD}{title}{BOLD:#}"));
    let body = panel.body.lines().filter(|&text| text != "```").map(line);
    let lines = title.chain(body).map(|text| format!("{edge}│{edge:#} {text}"));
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
    let style = style.fg_color(colour);
    format!("{style}{word}{style:#}")
}
