//! The race as a picture: each player's candidates turn by turn, and below them who was ahead.

use super::{
    Picture, Subject,
    canvas::{self, BACKGROUND, GRID, INK, fitted, paint, text},
    odds::{self, Odds},
};
use crate::{
    chat::present::Voice,
    model::Table,
    rules::{BySeat, Clue, Code, Hand, Item, Seat},
    solver::play::{Review, Reviewed},
};

const WIDTH: f64 = 960.0;
const HEIGHT: f64 = 780.0;
const LEFT: f64 = 130.0;
const RIGHT: f64 = WIDTH - 50.0;
const TOP: f64 = 180.0;
const BOTTOM: f64 = 580.0;
/// Up to this many turns, each has its count written beside it.
const ROOMY_TURNS: f64 = 12.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// How many numbers there are before any clue.
    total: usize,
    lines: Vec<(Seat, Vec<Point>)>,
    odds: Option<Odds>,
    title: String,
    turn: String,
    hit: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Point {
    /// A turn's last call stands at a whole number.
    turn: f64,
    left: usize,
    mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    Call,
    Hit,
    /// The item, and who used it.
    Item(Item, Seat),
}

impl Voice {
    pub(in super::super) fn chart(self, table: &Table, seats: &[Seat], review: &Review) -> Picture {
        let total = Code::all(table.scene.format.digits()).len();
        let lines = seats.iter().map(|&seat| (seat, hunt(seat, total, &review.moves))).collect();
        let [title, turn, hit] =
            ["chart-title", "chart-turn", "chart-hit"].map(|key| self.word(key));
        let odds = Odds::of(self, review);
        self.picture(table, Subject::Race(Box::new(Chart { total, lines, odds, title, turn, hit })))
    }
}

impl Chart {
    pub fn svg(&self, names: &BySeat<String>) -> String {
        let mut parts = vec![text(40.0, 60.0, 34, "start", INK, &self.title)];
        for (x, &(seat, _)) in [40.0, WIDTH / 2.0].into_iter().zip(&self.lines) {
            let colour = paint(seat);
            parts.push(format!(r#"<path d="M{x} 106h44" stroke="{colour}" stroke-width="10"/>"#));
            parts.push(text(
                x + 58.0,
                117.0,
                30,
                "start",
                &colour,
                fitted(&names[seat], 30, 360.0),
            ));
        }
        parts.extend(self.axes());
        for (seat, points) in &self.lines {
            let path: Vec<_> =
                points.iter().map(|p| format!("{},{}", self.x(p.turn), self.y(p.left))).collect();
            // Where the lines coincide, the host's wider one shows on both sides of the guest's.
            let width = if *seat == Seat::Host { 10 } else { 5 };
            parts.push(format!(
                r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width}" stroke-linejoin="round"/>"#,
                path.join(" "),
                paint(*seat),
            ));
        }
        for (seat, points) in &self.lines {
            parts.extend(points.iter().skip(1).map(|&point| self.marker(*seat, point)));
        }
        parts.extend(self.legend());
        parts.extend(self.odds.iter().flat_map(|odds| odds.parts(names, HEIGHT, LEFT, RIGHT)));
        canvas::svg(WIDTH, HEIGHT + self.odds.as_ref().map_or(0.0, |_| odds::HEIGHT), &parts)
    }

    fn points(&self) -> impl Iterator<Item = &Point> {
        self.lines.iter().flat_map(|(_, points)| points)
    }

    fn turns(&self) -> f64 {
        self.points().map(|point| point.turn.ceil()).fold(1.0, f64::max)
    }

    fn x(&self, turn: f64) -> f64 {
        LEFT + (RIGHT - LEFT) * turn / self.turns()
    }

    /// The scale is logarithmic, so that equally good clues make equal drops.
    fn y(&self, left: usize) -> f64 {
        BOTTOM - (BOTTOM - TOP) * (left.max(1) as f64).ln() / (self.total as f64).ln()
    }

    fn axes(&self) -> Vec<String> {
        let mut parts = vec![text(LEFT - 20.0, BOTTOM + 76.0, 26, "end", INK, &self.turn)];
        let decades =
            (0..5).map(|power| 10_usize.pow(power)).filter(|count| count * 2 < self.total);
        for count in decades.chain([self.total]) {
            let y = self.y(count);
            parts.push(format!(
                r#"<path d="M{LEFT} {y}H{RIGHT}" stroke="{GRID}" stroke-width="2"/>"#
            ));
            parts.push(text(LEFT - 20.0, y + 9.0, 26, "end", INK, count));
        }
        let step =
            [1, 2, 5, 10].into_iter().find(|&step| self.turns() <= f64::from(step) * ROOMY_TURNS);
        let step = step.unwrap_or(20) as usize;
        for turn in (step..=self.turns() as usize).step_by(step) {
            parts.push(text(self.x(turn as f64), BOTTOM + 76.0, 26, "middle", INK, turn));
        }
        parts
    }

    fn marker(&self, seat: Seat, point: Point) -> String {
        let (x, y) = (self.x(point.turn), self.y(point.left));
        let rival =
            self.lines.iter().filter(|(other, _)| *other != seat).flat_map(|(_, line)| line);
        let rival = rival
            .min_by(|a, b| (a.turn - point.turn).abs().total_cmp(&(b.turn - point.turn).abs()));
        // A count stands on the side away from the other line.
        let above = rival.is_none_or(|rival| (point.left, seat.other()) > (rival.left, seat));
        let label = |words: String| {
            let (y, width) = (if above { y - 22.0 } else { y + 42.0 }, 20.0 * words.len() as f64);
            // A patch of background keeps it legible across a line.
            let patch = format!(
                r#"<rect x="{}" y="{}" width="{width}" height="26" fill="{BACKGROUND}" opacity="0.8"/>"#,
                x - width / 2.0,
                y - 23.0
            );
            patch + &text(x, y, 28, "middle", &paint(seat), words)
        };
        match point.mark {
            Mark::Item(item, user) => chip(x, y, &paint(user), letter(item)),
            Mark::Hit => chip(x, y, &paint(seat), '★'),
            Mark::Call if self.turns() > ROOMY_TURNS => String::new(),
            Mark::Call => {
                format!(r#"<circle cx="{x}" cy="{y}" r="9" fill="{}"/>"#, paint(seat))
                    + &if point.turn.fract() == 0.0 {
                        label(point.left.to_string())
                    } else {
                        String::new()
                    }
            }
        }
    }

    fn legend(&self) -> Vec<String> {
        let used =
            |item: &Item| self.points().any(|p| matches!(p.mark, Mark::Item(it, _) if it == *item));
        let items = Hand::FULL.iter().filter(used);
        let keys = items.map(|item| (letter(item), item.to_string()));
        let hit =
            self.points().any(|point| point.mark == Mark::Hit).then(|| ('★', self.hit.clone()));
        let entry = |(i, (letter, name)): (u8, (char, String))| {
            let (x, y) =
                (58.0 + 232.0 * f64::from(i % 4), BOTTOM + 120.0 + 48.0 * f64::from(i / 4));
            chip(x, y, INK, letter) + &text(x + 28.0, y + 9.0, 25, "start", INK, name)
        };
        (0..).zip(keys.chain(hit)).map(entry).collect()
    }
}

/// The steps of `seat`'s hunt. Those that lead up to a turn's last call are spread over that turn.
fn hunt(seat: Seat, total: usize, moves: &[Reviewed]) -> Vec<Point> {
    let mut points = vec![Point { turn: 0.0, left: total, mark: Mark::Call }];
    let (mut placed, mut doubled) = (1, false);
    for (i, mv) in moves.iter().enumerate() {
        let mut ends_turn = i + 1 == moves.len();
        match mv.entry.clue() {
            Some((about, clue)) if about != seat => {
                let own = matches!(clue, Clue::HighLow(_) | Clue::Slash(_) | Clue::Target(..));
                let mark = match clue.item() {
                    Some(item) => Mark::Item(item, if own { seat } else { about }),
                    None if clue.is_hit() => Mark::Hit,
                    None => Mark::Call,
                };
                points.push(Point { turn: 0.0, left: mv.left[seat], mark });
                ends_turn |= clue.item().is_none() && !std::mem::take(&mut doubled);
            }
            Some(_) => {}
            None => doubled = mv.entry.by == seat,
        }
        if ends_turn {
            let (start, steps) = (points[placed - 1].turn, points.len() - placed);
            for (step, point) in (1..).zip(&mut points[placed..]) {
                point.turn = start + f64::from(step) / steps as f64;
            }
            placed = points.len();
        }
    }
    points
}

fn letter(item: Item) -> char {
    match item {
        Item::Double => 'D',
        Item::HighLow => 'H',
        Item::Target => 'T',
        Item::Slash => '/',
        Item::Shuffle => 'S',
        Item::Change => 'C',
    }
}

fn chip(x: f64, y: f64, fill: &str, letter: char) -> String {
    format!(
        r#"<circle cx="{x}" cy="{y}" r="20" fill="{fill}" stroke="{BACKGROUND}" stroke-width="3"/>"#
    ) + &text(x, y + 9.0, 25, "middle", BACKGROUND, letter)
}
