//! A chart of who was ahead in a duel, move by move. Each player's colour fills their chance to
//! win.

use super::canvas::{BACKGROUND, INK, fitted, paint, text, text_width};
use crate::{
    rules::{BySeat, Seat},
    solver::play::Review,
    view::Localiser,
};

/// The height that this chart adds to a review's picture.
pub const HEIGHT: f64 = 290.0;
/// The height of the coloured area.
const BAND: f64 = 140.0;
/// The horizontal axis shows at most this many move numbers.
const MAX_MOVE_LABELS: usize = 16;
/// The font size of the players' names.
const NAME_SIZE: u8 = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The host's chance to win, before the first move and after each move.
    chances: Vec<f64>,
    /// The index of the move that the review leads with.
    worst_choice: Option<usize>,
    title: String,
    step: String,
    label: String,
}

impl Odds {
    /// `None` for a puzzle, which has no chances to win.
    pub fn new(loc: Localiser, review: &Review, worst_choice: Option<usize>) -> Option<Self> {
        let later = review.moves.iter().filter_map(|mv| mv.chance);
        let chances = [review.opening?].into_iter().chain(later).collect();
        let [title, step, label] =
            ["odds-title", "odds-move", "odds-worst-choice"].map(|key| loc.plain(key));
        Some(Self { chances, worst_choice, title, step, label })
    }

    /// The chart's SVG elements. The host's share is filled from below, and the guest's from above.
    pub fn parts(&self, names: &BySeat<String>, top: f64, left: f64, right: f64) -> Vec<String> {
        let (moves, ceiling) = (self.chances.len() - 1, top + 90.0);
        let (floor, width) = (ceiling + BAND, right - left);
        let x = |step: usize| left + width * step as f64 / moves.max(1) as f64;
        let y = |chance: f64| floor - BAND * chance;
        let points = self
            .chances
            .iter()
            .enumerate()
            .map(|(step, &chance)| format!("{},{} ", x(step), y(chance)));
        let line: String = points.collect();
        let fill = |seat, edge: f64| {
            let colour = paint(seat);
            format!(r#"<polygon points="{line}{right},{edge} {left},{edge}" fill="{colour}"/>"#)
        };
        let mut parts = vec![
            text(40.0, top + 40.0, 34, "start", INK, &self.title),
            fill(Seat::Host, floor),
            fill(Seat::Guest, ceiling),
            format!(
                r#"<path d="M{left} {}H{right}" stroke="{BACKGROUND}" stroke-width="2" stroke-dasharray="8 8"/>"#,
                y(0.5)
            ),
            format!(
                r#"<polyline points="{line}" fill="none" stroke="{BACKGROUND}" stroke-width="5" stroke-linejoin="round"/>"#
            ),
            text(left - 20.0, y(0.5) + 9.0, 26, "end", INK, "50%"),
            text(left - 20.0, floor + 40.0, 26, "end", INK, &self.step),
        ];
        let every = moves.div_ceil(MAX_MOVE_LABELS).max(1);
        let numbered = (every..=moves).step_by(every);
        parts.extend(numbered.map(|step| text(x(step), floor + 40.0, 26, "middle", INK, step)));
        if let Some(index) = self.worst_choice {
            let (from, to) = (x(index), x(index + 1));
            parts.push(format!(
                r#"<rect x="{from}" y="{ceiling}" width="{}" height="{BAND}" fill="{INK}" fill-opacity="0.25" stroke="{INK}" stroke-width="4"/>"#,
                to - from
            ));
            let (at, anchor) = if 2 * index < moves { (from, "start") } else { (to, "end") };
            parts.push(text(at, ceiling - 14.0, 25, anchor, INK, &self.label));
        }
        parts.extend(name_tag(Seat::Host, &names.host, left, floor - 12.0));
        parts.extend(name_tag(Seat::Guest, &names.guest, left, ceiling + 30.0));
        parts
    }
}

/// A player's name on a patch of their colour, which keeps it readable where the line or the mark
/// of a move passes behind it.
fn name_tag(seat: Seat, name: &str, left: f64, baseline: f64) -> [String; 2] {
    let name = fitted(name, NAME_SIZE, 260.0);
    let (x, y, width) = (left + 6.0, baseline - 24.0, text_width(&name, NAME_SIZE) + 12.0);
    let colour = paint(seat);
    [
        format!(r#"<rect x="{x}" y="{y}" width="{width}" height="32" rx="6" fill="{colour}"/>"#),
        text(left + 12.0, baseline, NAME_SIZE, "start", BACKGROUND, name),
    ]
}
