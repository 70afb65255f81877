//! The best few moves of one position, as a search finds them.

use super::{Question, candidates::Cost};

pub struct Podium {
    keep: usize,
    limit: Cost,
    ranked: Vec<(Question, Cost)>,
    floor: Cost,
    unbeatable: Cost,
}

impl Podium {
    /// Has room for `keep` moves that cost less than `limit`.
    pub fn new(keep: usize, limit: Cost) -> Self {
        Self { keep: keep.max(1), limit, ranked: Vec::new(), floor: Cost::MAX, unbeatable: 0 }
    }

    /// Takes it as known that no move costs less than `floor`.
    pub fn ending_at(self, floor: Cost) -> Self {
        Self { unbeatable: floor, ..self }
    }

    /// Whether no further move can get on.
    pub fn is_settled(&self) -> bool {
        self.bar() <= self.unbeatable
    }

    pub fn keep(&self) -> usize {
        self.keep
    }

    /// What a further move must cost less than.
    pub fn bar(&self) -> Cost {
        self.ranked.get(self.keep - 1).map_or(self.limit, |&(_, cost)| cost)
    }

    /// `cost` need only be a lower bound unless it is below the bar. Of equals the first stays
    /// ahead.
    pub fn offer(&mut self, question: Question, cost: Cost) {
        self.pass_over(cost);
        if cost < self.bar() {
            let place = self.ranked.partition_point(|&(_, other)| other <= cost);
            self.ranked.insert(place, (question, cost));
            self.ranked.truncate(self.keep);
        }
    }

    /// Notes moves that are not tried because they cost at least `floor`.
    pub fn pass_over(&mut self, floor: Cost) {
        self.floor = self.floor.min(floor);
    }

    /// The best move's cost if it is below the limit, and otherwise a lower bound that is not.
    pub fn cost(&self) -> Cost {
        self.ranked.first().map_or(self.floor, |&(_, cost)| cost)
    }

    /// Best first.
    pub fn into_ranked(self) -> Vec<(Question, Cost)> {
        self.ranked
    }
}
