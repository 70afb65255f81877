//! A finished game, move by move, in words for a casual player.

use super::{Medium, Panel, Press, Screen, Tone, Voice, voice::say};
use crate::{
    app::Study,
    model::Table,
    rules::{Clue, Item, Seat, Told},
    solver::play::{Drafted, Grade, Hideout, Moment, Review, Reviewed},
};

const PAGE_LENGTH: usize = 14;
/// Luck is worth a word from this chance to win on, or in a puzzle from this many calls.
const NOTABLE_CHANCE: f64 = 0.1;
const NOTABLE_CALLS: f64 = 0.4;

impl Voice {
    pub(super) fn review(self, study: &Study, page: u32) -> Screen {
        let Study { table, review, seat } = study;
        let length = if self.medium == Medium::Terminal { review.moves.len() } else { PAGE_LENGTH };
        let count = review.moves.len().div_ceil(length.max(1)) as u32;
        let page = page.min(count.saturating_sub(1));
        let shown = review.moves.iter().enumerate().skip(page as usize * length).take(length);
        let lines = shown.map(|(index, mv)| self.reviewed(table, index, mv));
        let title = if count > 1 { self.page(page, count) } else { self.word("review-moves") };
        let duel = review.opening.is_some();
        let seats = if duel { &Seat::BOTH[..] } else { &[Seat::Host] };

        let mut screen = Screen::of(say!(self, "review", title = self.title(table)))
            .line(review.deciding.map(|moment| self.deciding(table, review, moment)))
            .line(self.moral(study));
        for &seat in seats {
            screen = screen.line(self.summary(table, seat, review));
        }
        let set_up = seats.iter().flat_map(|&seat| {
            let badge = self.badge(table, seat);
            self.choices_before(seat, review).map(move |line| format!("{badge} {line}"))
        });
        let set_up = Vec::from_iter(set_up.filter(|_| page == 0));
        let set_up =
            (!set_up.is_empty()).then(|| Panel::titled(self.word("review-set-up"), set_up));
        let retry = seat.and_then(|seat| review.retry_point(seat));
        screen.picture = Some(self.chart(table, seats, review));
        screen
            .line(self.word(if duel { "review-key-duel" } else { "review-key" }))
            .panels(set_up.into_iter().chain([Panel::titled(title, lines)]))
            .buttons(retry.map(|_| self.button("button-retry", Press::Retry(table.id), Tone::Main)))
            .buttons(self.pager(page, count, |page| Press::ReviewPage(table.id, page)))
    }

    pub fn deciding(
        self,
        table: &Table,
        review: &Review,
        Moment { index, by_choice }: Moment,
    ) -> String {
        let mv = &review.moves[index];
        let (by, better) = (mv.entry.by, mv.judgement.better.filter(|_| by_choice));
        let chances = review.chance_before(index).zip(mv.chance);
        let own = |chance| percent(if by == Seat::Host { chance } else { 1.0 - chance });
        let story = match (better, chances) {
            (Some(better), _) => self.better(mv, better),
            (None, Some((from, to))) => {
                let luck = luck_word(mv, NOTABLE_CHANCE / 2.0);
                say!(self, "review-swing", luck = luck, from = own(from), to = own(to))
            }
            (None, None) => {
                let (luck, before, after) = (luck_word(mv, NOTABLE_CALLS), mv.before, mv.after);
                say!(self, "review-drop", luck = luck, before = before, after = after)
            }
        };
        let (player, played) = (self.badged(table, by), self.played(mv));
        say!(
            self,
            "review-deciding",
            number = index + 1,
            player = player,
            played = played,
            story = story
        )
    }

    /// A player gets their own lesson, and a spectator that of whoever showed less skill.
    pub fn moral(self, Study { table, review, seat }: &Study) -> Option<String> {
        let taught = Seat::BOTH.into_iter().filter(|&it| review.players[it].lesson.is_some());
        let pupil = seat.or_else(|| taught.min_by_key(|&it| review.players[it].skill))?;
        let topic = match review.players[pupil] {
            summary if let Some(topic) = summary.lesson => topic.into(),
            summary if summary.skill.is_some() => "none",
            _ => return None,
        };
        let lesson = self.word(&format!("moral-{topic}"));
        Some(match seat {
            Some(_) => say!(self, "review-lesson", lesson = lesson),
            None => {
                say!(self, "review-lesson-for", player = self.badged(table, pupil), lesson = lesson)
            }
        })
    }

    fn summary(self, table: &Table, seat: Seat, review: &Review) -> String {
        let (player, luck) = (self.badged(table, seat), self.luck(seat, review));
        match review.players[seat].skill {
            Some(skill) => {
                say!(self, "review-summary", player = player, skill = skill, luck = luck)
            }
            None => say!(self, "review-unjudged", player = player, luck = luck),
        }
    }

    /// How kind the answers were to the seat, over the whole game.
    pub fn luck(self, seat: Seat, review: &Review) -> String {
        let summary = review.players[seat];
        let (key, notable, swing) = match review.opening {
            Some(_) => {
                ("review-luck-duel", NOTABLE_CHANCE, format!("{:.0}", 100.0 * summary.luck.abs()))
            }
            None => ("review-luck", NOTABLE_CALLS, format!("{:.1}", summary.luck.abs())),
        };
        say!(self, key, luck = side_of(summary.luck, notable), swing = swing)
    }

    pub fn choices_before(self, seat: Seat, review: &Review) -> impl Iterator<Item = String> {
        let drafted = review.players[seat].drafted.map(|Drafted { hand, better }| match better {
            Some((best, lead)) => {
                let (hand, best) = (self.hand(hand), self.hand(best));
                say!(self, "review-draft-weak", hand = hand, best = best, lead = percent(lead))
            }
            None => say!(self, "review-draft-sound", hand = self.hand(hand)),
        });
        let hidden =
            review.players[seat].hideout.map(|Hideout { secret, items, left, usual, edge }| {
                let (secret, items) = (secret.to_string(), self.hand(items));
                let cover = side_of(edge, f64::MIN_POSITIVE);
                say!(
                    self,
                    "review-hideout",
                    secret = secret,
                    cover = cover,
                    items = items,
                    left = left,
                    usual = usual
                )
            });
        drafted.into_iter().chain(hidden)
    }

    fn reviewed(self, table: &Table, index: usize, mv: &Reviewed) -> String {
        let chance = mv.chance.map(|host| self.odds(table, host));
        let move_ =
            format!("**{}** {} {}", index + 1, self.badge(table, mv.entry.by), self.played(mv));
        let facts = [move_].into_iter().chain(self.effect(mv)).chain(chance);
        let better = mv.judgement.better.filter(|_| mv.judgement.grade > Grade::Good);
        let verdict = [self.grade(mv)]
            .into_iter()
            .chain(self.fortune(mv))
            .chain(better.map(|better| self.better(mv, better)));
        let [facts, verdict] = [Vec::from_iter(facts), verdict.collect()].map(|it| it.join(" · "));
        format!("{facts}\n\u{2003}{verdict}")
    }

    /// What the move did to the numbers left.
    pub fn effect(self, mv: &Reviewed) -> Option<String> {
        let key = match mv.entry.clue()?.1 {
            clue if clue.is_hit() => "review-hit",
            Clue::Shuffle | Clue::Change(..) => "review-defence",
            _ => "review-attack",
        };
        Some(say!(self, key, before = mv.before, after = mv.after))
    }

    pub fn grade(self, mv: &Reviewed) -> String {
        self.word(&format!("grade-{}", <&str>::from(mv.judgement.grade)))
    }

    /// Whether its answer was lucky or unlucky, if that is worth a word.
    pub fn fortune(self, mv: &Reviewed) -> Option<String> {
        let luck = luck_word(mv, if mv.chance.is_some() { NOTABLE_CHANCE } else { NOTABLE_CALLS });
        (luck != "even").then(|| say!(self, "review-answer", luck = luck))
    }

    fn played(self, mv: &Reviewed) -> String {
        let played = match mv.entry.told {
            Told::Double => format!("`{}`", Item::Double),
            Told::Clue(Clue::Reveal(digit, place)) => {
                say!(self, "review-pick", place = place.number(), digit = digit.value())
            }
            Told::Clue(clue) => format!("`{}`", self.noted(clue)),
        };
        if mv.bluffed { say!(self, "advised-bluff", best = played) } else { played }
    }

    /// Both chances to win, the host's first.
    pub(super) fn odds(self, table: &Table, host: f64) -> String {
        let [first, second] = Seat::BOTH.map(|seat| self.badge(table, seat));
        let share = percent(host);
        say!(self, "odds", first = first, second = second, host = share, guest = 100 - share)
    }

    /// A terminal's badge is the name itself.
    fn badged(self, table: &Table, seat: Seat) -> String {
        let name = self.name(table.players[seat]);
        match self.medium {
            Medium::Terminal | Medium::Web => name,
            Medium::Discord(_) => format!("{} {name}", self.badge(table, seat)),
        }
    }
}

/// Only a certainty is shown as 0 or 100.
pub fn percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

fn luck_word(mv: &Reviewed, notable: f64) -> &'static str {
    side_of(mv.luck, notable)
}

fn side_of(figure: f64, notable: f64) -> &'static str {
    match figure {
        _ if figure >= notable => "good",
        _ if figure <= -notable => "bad",
        _ => "even",
    }
}
