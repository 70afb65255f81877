//! A duel's result as a scoreboard: the players, their secrets and their last calls.

use std::ops::RangeInclusive;

use super::canvas::{self, BACKGROUND, FAINT, GRID, INK, fitted, paint, text};
use crate::{
    rules::{Answer, BySeat, Clue, Code, Defence, Ending, Finish, Seat},
    service::games::GameView,
    view::{
        Localiser,
        game::{heading, result, story::Shortfall},
        plain,
    },
};

/// The font sizes that the line of terms may have.
const TERMS_SIZES: RangeInclusive<u8> = 14..=24;
const WIDTH: f64 = 1200.0;
const HEIGHT: f64 = 800.0;
const COLUMN: f64 = 540.0;
const GOLD: &str = "#ffd24a";
const EAT: &str = "#5fd38a";
const SHOWN_CALLS: usize = 4;

#[derive(Clone, Debug)]
pub struct Poster {
    terms: String,
    /// The text between the two sides: the score of the game's series, or `VS`.
    middle: String,
    sides: BySeat<Side>,
}

#[derive(Clone, Debug)]
struct Side {
    won: bool,
    /// Says that the player won or tied, or how close they came.
    verdict: String,
    secret: Code,
    /// Says what each of the player's defences did.
    notes: Vec<String>,
    calls: Vec<(Code, Answer)>,
}

impl Poster {
    /// `None` unless a duel was won or drawn after at least one move.
    pub fn new(
        loc: Localiser,
        game_view: &GameView,
        finish: &Finish,
        shortfall: Option<Shortfall>,
    ) -> Option<Self> {
        if !finish.ending.is_decision() || !result::has_moves(game_view) {
            return None;
        }
        let note = |defence: &Defence| match defence.is_bluff() {
            true => plain!(loc, "picture-bluff", item = defence.item.to_string()),
            false => format!("{} {} → {}", defence.item, defence.from, defence.to),
        };
        let side = |seat: Seat| {
            let won = matches!(finish.ending, Ending::Won(winner, _) if winner == seat);
            let verdict = match shortfall {
                _ if won => loc.plain("picture-winner"),
                _ if finish.ending == Ending::Drawn => loc.plain("picture-tied"),
                Some(shortfall) => plain!(loc, "picture-left", count = shortfall.candidates),
                None => String::new(),
            };
            let notes = finish.defences.iter().filter(|used| used.by == seat).map(note).collect();
            let calls = game_view.state.clues_for(seat).into_iter().filter_map(|clue| match clue {
                Clue::Call(call, answer) => Some((call, answer)),
                _ => None,
            });
            Some(Side {
                won,
                verdict,
                secret: finish.secrets[seat]?,
                notes,
                calls: calls.collect(),
            })
        };
        let wins = game_view.score().map(|score| score.wins);
        Some(Self {
            terms: heading::terms(loc, game_view.state.format),
            middle: wins.map_or("VS".into(), |wins| format!("{}–{}", wins.host, wins.guest)),
            sides: BySeat::from_fn(side).complete()?,
        })
    }

    pub fn svg(&self, names: &BySeat<String>) -> String {
        // Long terms are set in smaller type, so that none of them is cut off.
        let terms_at = |size| fitted(&self.terms, size, WIDTH - 60.0);
        let terms_size = TERMS_SIZES.rev().find(|&size| terms_at(size) == self.terms);
        let terms_size = terms_size.unwrap_or(*TERMS_SIZES.start());
        let mut parts = vec![
            text(WIDTH / 2.0, 70.0, 48, "middle", INK, "NUMER0N"),
            text(WIDTH / 2.0, HEIGHT - 24.0, terms_size, "middle", FAINT, terms_at(terms_size)),
        ];
        for (seat, centre) in
            [(Seat::Host, 30.0 + COLUMN / 2.0), (Seat::Guest, WIDTH - 30.0 - COLUMN / 2.0)]
        {
            parts.extend(self.sides[seat].parts(centre, &paint(seat), &names[seat]));
        }
        parts.push(format!(
            r#"<circle cx="{}" cy="420" r="52" fill="{BACKGROUND}" stroke="{GRID}" stroke-width="4"/>"#,
            WIDTH / 2.0
        ));
        parts.push(text(WIDTH / 2.0, 431.0, 30, "middle", INK, &self.middle));
        canvas::svg(WIDTH, HEIGHT, &parts)
    }
}

impl Side {
    fn parts(&self, centre: f64, colour: &str, name: &str) -> Vec<String> {
        let (edge, ink) = if self.won { (GOLD, GOLD) } else { (GRID, FAINT) };
        let mut parts = vec![
            format!(
                r##"<rect x="{}" y="100" width="{COLUMN}" height="640" rx="24" fill="#262b40" stroke="{edge}" stroke-width="5"/>"##,
                centre - COLUMN / 2.0
            ),
            text(centre, 154.0, 32, "middle", ink, &self.verdict),
            text(centre, 218.0, 46, "middle", colour, fitted(name, 46, COLUMN - 50.0)),
        ];
        let left = centre - 96.0 * self.secret.digits().count() as f64 / 2.0;
        for (place, digit) in (0..).zip(self.secret.iter()) {
            let x = left + 96.0 * f64::from(place) + 5.0;
            parts.push(format!(
                r#"<rect x="{x}" y="248" width="86" height="116" rx="12" fill="{colour}"/>"#
            ));
            parts.push(text(x + 43.0, 335.0, 80, "middle", BACKGROUND, digit));
        }
        for (line, note) in (0..).zip(&self.notes) {
            parts.push(text(centre, 406.0 + 36.0 * f64::from(line), 26, "middle", INK, note));
        }
        let skipped = self.calls.len().saturating_sub(SHOWN_CALLS);
        for (line, (index, &(call, answer))) in
            (0..).zip(self.calls.iter().enumerate().skip(skipped))
        {
            let y = 520.0 + 60.0 * f64::from(line);
            parts.push(text(centre - 205.0, y, 26, "end", FAINT, index + 1));
            parts.push(text(centre - 180.0, y + 2.0, 38, "start", INK, call));
            let score = |count, colour| if count > 0 { colour } else { FAINT };
            parts.push(text(
                centre + 95.0,
                y,
                30,
                "end",
                score(answer.eat, EAT),
                format!("{}EAT", answer.eat),
            ));
            parts.push(text(
                centre + 230.0,
                y,
                30,
                "end",
                score(answer.bite, GOLD),
                format!("{}BITE", answer.bite),
            ));
        }
        parts
    }
}
