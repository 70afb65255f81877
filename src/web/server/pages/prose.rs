//! Renders rich text as runs of styled text, which the client shows without parsing any markup.

use serde::Serialize;

use crate::{
    rules::{Format, Seat},
    service::{Language, Player, games::GameView},
    view::{Localiser, Medium, RichText, Span, TimeStyle, isolated, names},
    web::server::names::Names,
};

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prose(Vec<(Style, String)>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Style {
    Plain,
    Strong,
    Code,
    /// The run's text is a time in Unix seconds, which the client shows in its own time zone.
    Time,
    /// Like `Time`, but only the day is shown.
    Date,
    /// Like `Time`, but shown as its distance from now, such as "in 5 minutes".
    Relative,
}

/// Renders rich text for one viewer, with the names of the people on their page.
#[derive(Clone, Copy)]
pub struct Renderer<'a> {
    pub loc: Localiser,
    names: &'a Names,
    /// The format of the game that the texts are about. In practice games it decides the bot's name.
    format: Option<Format>,
}

impl<'a> Renderer<'a> {
    pub fn new(language: Language, names: &'a Names) -> Self {
        Self { loc: Localiser::new(language, Medium::Web), names, format: None }
    }

    /// Returns a renderer for texts about this game.
    pub fn at(self, game_view: &GameView) -> Self {
        Self { format: Some(game_view.state.format), ..self }
    }

    pub fn name(self, player: Player) -> String {
        self.plain(&names::player(self.loc, player))
    }

    /// The name of the player in one of a game's seats.
    pub fn seat_name(self, game_view: &GameView, seat: Seat) -> String {
        self.plain(&names::seat(self.loc, game_view, seat))
    }

    /// Renders the text without any styles.
    pub fn plain(self, text: &RichText) -> String {
        text.to_plain_with(&|player| match (player, self.format) {
            (Player::Person(person), _) => self.names.get(&person)?.as_deref().map(isolated),
            (Player::Bot, Some(format)) => names::bot_character(self.loc, format),
            _ => None,
        })
    }

    pub fn prose(self, text: &RichText) -> Prose {
        let mut prose = Prose::default();
        self.append(&mut prose, text, Style::Plain);
        prose
    }

    pub fn lines(self, lines: impl IntoIterator<Item = RichText>) -> Prose {
        self.prose(&RichText::lines(lines))
    }

    /// `style` applies wherever a span has none of its own.
    fn append(self, prose: &mut Prose, text: &RichText, style: Style) {
        for span in text.spans() {
            match span {
                Span::Strong(inner) => self.append(prose, inner, Style::Strong),
                Span::SmallPrint(inner) => self.append(prose, inner, style),
                Span::Code(code) => prose.push(Style::Code, code),
                // The client shows code that has line breaks as a block.
                Span::CodeBlock(lines) => {
                    prose.push(Style::Code, &format!("\n{}\n", lines.join("\n")))
                }
                // A person whose name was never looked up is shown as a former player.
                Span::Player { player: Player::Person(person), .. }
                    if !self.names.contains_key(person) =>
                {
                    prose.push(Style::Strong, &self.name(Player::Forgotten));
                }
                Span::Player { player, .. } => prose.push(Style::Strong, &self.name(*player)),
                Span::Time(time, time_style) => {
                    let style = match time_style {
                        TimeStyle::DateAndTime => Style::Time,
                        TimeStyle::Date => Style::Date,
                        TimeStyle::Relative => Style::Relative,
                    };
                    prose.0.push((style, time.as_second().to_string()));
                }
                other => prose.push(style, &RichText::from(other.clone()).to_plain()),
            }
        }
    }
}

impl Prose {
    fn push(&mut self, style: Style, text: &str) {
        match self.0.last_mut() {
            Some((last, run)) if *last == style => run.push_str(text),
            _ => self.0.push((style, text.into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use super::{Style::*, *};
    use crate::service::PlayerId;

    #[test]
    fn a_right_to_left_name_is_isolated_with_and_without_styles() {
        let person = PlayerId::Visitor(NonZeroU32::MIN);
        let names = &Names::from([(person, Some("דנה".into()))]);
        let renderer = Renderer::new(Language::English, names);
        let text = RichText::strong(names::person(renderer.loc, person) + " 2");
        let words = "\u{2068}דנה\u{2069} 2";
        assert_eq!(renderer.plain(&text), words);
        assert_eq!(renderer.prose(&text), Prose(vec![(Strong, words.into())]));
    }

    #[test]
    fn spans_become_styles_and_a_name_stays_as_it_is() {
        let [known, stranger] = [NonZeroU32::MIN, NonZeroU32::MAX].map(PlayerId::Visitor);
        let names = &Names::from([(known, Some("`**<@bot>\\".into()))]);
        let renderer = Renderer::new(Language::English, names);
        let text = names::person(renderer.loc, known)
            + " has "
            + RichText::strong("2")
            + ": "
            + RichText::code("a*b")
            + " "
            + Span::UserText("*é".into())
            + " "
            + RichText::full_time(jiff::Timestamp::from_second(9).unwrap())
            + " "
            + names::person(renderer.loc, stranger)
            + " 1 < 2\n"
            + RichText::code_block(["x".into()]);
        let said = renderer.prose(&text);
        let runs = [
            (Strong, "`**<@bot>\\"),
            (Plain, " has "),
            (Strong, "2"),
            (Plain, ": "),
            (Code, "a*b"),
            (Plain, " *é "),
            (Time, "9"),
            (Plain, " ("),
            (Relative, "9"),
            (Plain, ") "),
            (Strong, "a former player"),
            (Plain, " 1 < 2\n"),
            (Code, "\nx\n"),
        ];
        assert_eq!(said, Prose(runs.map(|(style, text)| (style, text.into())).into()));
    }
}
