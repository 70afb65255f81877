//! A finished game, move by move, in words for a casual player.

use super::{Medium, Panel, Press, Screen, Voice, voice::say};
use crate::{
    app::Study,
    model::Table,
    rules::{Clue, Item, Seat, Told},
    solver::play::{Judgement, Reviewed, Summary},
};

const PAGE_LENGTH: usize = 20;
/// Luck is worth a word from this many calls on.
const NOTABLE_LUCK: f64 = 0.4;
/// A cost below this would be shown as 0.00.
const VISIBLE_COST: f64 = 0.005;

impl Voice {
    pub(super) fn review(self, Study { table, review }: &Study, page: u32) -> Screen {
        let length = if self.medium == Medium::Terminal { review.moves.len() } else { PAGE_LENGTH };
        let pages: Vec<_> = review.moves.chunks(length.max(1)).collect();
        let (count, page) =
            (pages.len() as u32, (page as usize).min(pages.len().saturating_sub(1)));
        let lines =
            pages.get(page).into_iter().copied().flatten().map(|mv| self.reviewed(table, mv));
        let page = page as u32;
        let title = if count > 1 { self.page(page, count) } else { self.word("review-moves") };
        let seats =
            if table.scene.format.rules().is_some() { &Seat::BOTH[..] } else { &[Seat::Host] };
        let mut screen = Screen::of(say!(self, "review", title = self.title(table)));
        for &seat in seats {
            screen = screen.line(self.summary(table, seat, review.players[seat]));
        }
        let used_item =
            |mv: &Reviewed| mv.entry.clue().is_some_and(|(_, clue)| clue.item().is_some());
        let pictured_items = self.medium != Medium::Terminal && review.moves.iter().any(used_item);
        screen.picture = Some(self.chart(table, seats, &review.moves));
        screen
            .line(self.word("review-key"))
            .line((seats.len() > 1).then(|| self.word("review-key-race")))
            .line(pictured_items.then(|| self.word("review-key-picture")))
            .panels([Panel::titled(title, lines)])
            .buttons(self.pager(page, count, |page| Press::ReviewPage(table.id, page)))
    }

    fn summary(self, table: &Table, seat: Seat, summary: Summary) -> String {
        let mut player = self.name(table.players[seat]);
        if self.medium != Medium::Terminal {
            player = format!("{} {player}", self.badge(table, seat));
        }
        let Some(skill) = summary.skill else {
            return say!(self, "review-unjudged", player = player);
        };
        let luck = match summary.luck {
            luck if luck >= NOTABLE_LUCK => "good",
            luck if luck <= -NOTABLE_LUCK => "bad",
            _ => "even",
        };
        say!(
            self,
            "review-summary",
            player = player,
            skill = skill,
            cost = format!("{:.2}", summary.cost),
            luck = luck,
            swing = format!("{:.1}", summary.luck.abs()),
        )
    }

    fn reviewed(self, table: &Table, mv: &Reviewed) -> String {
        let badge = self.badge(table, mv.entry.by);
        let line = match mv.entry.told {
            Told::Double => format!("{badge} `{}`", Item::Double),
            Told::Clue(clue) => {
                let key = match clue {
                    _ if clue.is_hit() => "review-hit",
                    Clue::Shuffle | Clue::Change(..) => "review-defence",
                    _ => "review-attack",
                };
                let effect = say!(self, key, before = mv.before, after = mv.after);
                let what = match clue {
                    Clue::Reveal(digit, place) => {
                        say!(self, "review-pick", place = place.number(), digit = digit.value())
                    }
                    _ => format!("`{}`", self.noted(clue)),
                };
                let what = if mv.bluffed { say!(self, "advised-bluff", best = what) } else { what };
                format!("{badge} {what} · {effect}")
            }
        };
        match mv.judgement {
            Some(judgement) => {
                format!("{line}\n\u{2003}{}", self.judged(judgement, mv.best_bluffs))
            }
            None => line,
        }
    }

    fn judged(self, Judgement { best, cost, luck }: Judgement, bluff: bool) -> String {
        let best = self.advised_as(best, bluff);
        let choice = match cost {
            ..=0.0 => self.word("review-best"),
            ..VISIBLE_COST => say!(self, "review-nearly", best = best),
            _ => {
                say!(self, "review-better", best = best, cost = format!("{cost:.2}"))
            }
        };
        if luck.abs() < NOTABLE_LUCK {
            return choice;
        }
        let key = if luck > 0.0 { "review-lucky" } else { "review-unlucky" };
        format!("{choice} · {}", self.word(key))
    }
}
