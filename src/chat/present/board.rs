//! The board: for each player, all that they have learnt about the other's secret, in order.

use super::{Panel, Voice, screen::fenced, voice::say};
use crate::{
    model::Table,
    rules::{Clue, Format, PuzzleKind, Rules, Seat, Sheet},
};

impl Voice {
    pub(super) fn board(self, table: &Table, sheet: &Sheet) -> Vec<Panel> {
        match sheet {
            Sheet::Puzzle(clues) if clues.is_empty() => Vec::new(),
            Sheet::Puzzle(clues) => vec![self.side(table, Seat::Host, clues.iter().copied())],
            Sheet::Duel(board) => {
                let side = |seat: Seat| {
                    let mut panel = self.side(table, seat, board.clues_about(seat.other()));
                    if !board.dealt()[seat].is_empty() {
                        panel.body.push('\n');
                        panel.body +=
                            &say!(self, "items-left", items = self.hand(board.hand(seat)));
                    }
                    panel
                };
                vec![side(board.first()), side(board.first().other())]
            }
        }
    }

    fn side(self, table: &Table, seat: Seat, clues: impl Iterator<Item = Clue>) -> Panel {
        let mut calls = 0;
        let row = |clue| match clue {
            // A third digit in the count would look like a secret.
            Clue::Call(..) if calls < 99 => {
                calls += 1;
                format!("{calls:>2}. {}", self.noted(clue))
            }
            Clue::Reveal(..) | Clue::Shuffle | Clue::Change(..) => {
                format!("  · {}", say!(self, "noted-theirs", clue = self.noted(clue)))
            }
            _ => format!("  · {}", self.noted(clue)),
        };
        let rows: Vec<_> = clues.map(row).collect();
        let player = self.name(table.players[seat]);
        let body = if rows.is_empty() {
            say!(self, "side-empty", player = player)
        } else {
            format!("{}\n{}", say!(self, "side", player = player), fenced(rows))
        };
        Panel { title: None, body, seat: Some(seat) }
    }

    /// Who plays, or what.
    pub(super) fn title(self, table: &Table) -> String {
        let (host, guest) = (self.name(table.players.host), self.name(table.players.guest));
        match table.scene.format {
            Format::Duel { .. } => say!(self, "title-duel", host = host, guest = guest),
            Format::Practice { level, .. } => {
                let level = self.word(&format!("level-{level}"));
                say!(self, "title-practice", host = host, guest = guest, level = level)
            }
            Format::Puzzle { kind: PuzzleKind::Numbered(number), .. } => {
                say!(self, "title-numbered", host = host, number = number.to_string())
            }
            Format::Puzzle { kind: PuzzleKind::Drawn, .. } => {
                say!(self, "title-puzzle", host = host)
            }
            Format::Puzzle { kind: PuzzleKind::Daily(_), .. } => self.word("title-daily"),
        }
    }

    pub(super) fn terms(self, format: Format) -> String {
        let mut terms = vec![say!(self, "terms-digits", digits = format.digits().count())];
        if let Some(Rules { items, reply, .. }) = format.rules() {
            terms.push(self.word(&format!("terms-items-{items}")));
            terms.extend(reply.then(|| self.word("terms-reply")));
        }
        if let Format::Duel { clock, .. } = format {
            terms.push(say!(self, "terms-clock", clock = self.word(&format!("clock-{clock}"))));
        }
        terms.join(" · ")
    }
}
