//! Finds the moves that need the fewest calls on average, by branch and bound.
//!
//! A position's cost is the calls needed to win, summed over its candidates by weight. A *floor* is
//! a lower bound on a cost. To solve a position (`Search::least`):
//!
//! 1. The memo is asked for the cost, or for a floor that already rules the position out.
//! 2. Each usable item is tried (`try_items`), and then the calls, the most promising first
//!    (`try_calls`). A move that is symmetric to one already tried is skipped.
//! 3. A move splits the candidates into parts, whose costs add up (`cost_after`). The move is
//!    abandoned as soon as the parts' floors reach the best cost so far.
//! 4. The resulting cost or floor is stored in the memo.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use super::{
    best_moves::BestMoves,
    budget::{Budget, OutOfBudget},
    call_queue::{self, CallQueue},
    memo::{Bound, Key, Memo},
};
use crate::{
    rules::Digits,
    solver::search::{
        model::{Candidate, Cost, InfoItems, Question, SLOTS, Split, candidates, most_misses},
        scoring::{Calls, Curve},
        symmetry::{MIN_SYMMETRY_SIZE, Symmetry, distinct_calls, distinct_items},
    },
};

/// The breadth that leaves no call out, and so makes a search exact.
pub const EVERY_CALL: usize = usize::MAX;

/// How many steps [`Search::floor`] takes to raise its bound on the mean by one whole call.
const FLOOR_STEPS_PER_CALL: Cost = 50;

/// A set of candidates to be solved.
#[derive(Clone, Copy)]
struct Node<'a> {
    candidates: &'a [Candidate],
    items: InfoItems,
    /// The most answers that any call has here, besides the winning one. A limit for a set also
    /// holds for its parts, so this figure only falls as the search goes deeper.
    misses: usize,
}

pub struct Search {
    digits: Digits,
    breadth: usize,
    budget: Budget,
    memo: Memo,
    exact: bool,
}

impl Search {
    /// Creates a search that tries, in each position, the `breadth` most promising calls that no
    /// bound rules out, and as many digits for TARGET.
    pub fn new(digits: Digits, breadth: usize, budget: Budget) -> Self {
        Self { digits, breadth, budget, memo: Memo::default(), exact: true }
    }

    /// Returns whether the limit on breadth has left no move out so far. If it has left one out,
    /// each cost is still achieved by some strategy, but may not be the least.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// Returns the `keep` best moves with their costs, best first.
    pub fn rank(
        &mut self,
        candidates: &[Candidate],
        items: InfoItems,
        keep: usize,
    ) -> Result<Vec<(Question, Cost)>, OutOfBudget> {
        let mut best = BestMoves::new(keep, Cost::MAX);
        let node = Node { candidates, items, misses: most_misses(self.digits) };
        self.try_moves(node, &mut best)?;
        Ok(best.into_ranked())
    }

    /// Returns the cost of playing `question` and then playing as well as possible.
    pub fn value(
        &mut self,
        candidates: &[Candidate],
        items: InfoItems,
        question: Question,
    ) -> Result<Cost, OutOfBudget> {
        self.budget.split(candidates.len())?;
        let split = question.split(self.digits, candidates);
        let items = question.items_after(items);
        let next = Node { candidates, items, misses: most_misses(self.digits) };
        self.cost_after(&split, next, question.own_cost(candidates), Cost::MAX)
    }

    /// Returns a lower bound on the position's least cost, raised step by step until it is reached or
    /// the budget is spent. The search must try [`EVERY_CALL`].
    pub fn floor(&mut self, candidates: &[Candidate], items: InfoItems) -> Cost {
        let node = Node { candidates, items, misses: most_misses(self.digits) };
        let step = candidates::weight(candidates).div_ceil(FLOOR_STEPS_PER_CALL);
        let mut floor =
            Curve::floor(self.digits, items, node.misses, candidates.len()).cost(candidates);
        while let Ok(cost) = self.least(node, floor + step) {
            let is_reached = cost < floor + step;
            floor = cost;
            if is_reached {
                break;
            }
        }
        floor
    }

    /// Returns the position's least cost if that is below `limit`. Otherwise returns a floor that
    /// is at least `limit`.
    fn least(&mut self, node: Node<'_>, limit: Cost) -> Result<Cost, OutOfBudget> {
        let key = Key::of(node.candidates, node.items);
        let known = self.memo.get(key).unwrap_or(Bound::at_least(0));
        if known.reached || known.cost >= limit {
            return Ok(known.cost);
        }
        let mut best = BestMoves::new(1, limit).with_known_floor(known.cost);
        self.try_moves(node, &mut best)?;
        let cost = best.cost();
        self.memo.set(key, Bound { cost, reached: cost < limit });
        Ok(cost)
    }

    fn try_moves(&mut self, node: Node<'_>, best: &mut BestMoves) -> Result<(), OutOfBudget> {
        if node.items.item_allowed() {
            let items = self.items(node)?;
            self.try_items(node, &items, best)?;
            // HIGH&LOW and SLASH answer the same whenever they are used. So if one of them is the
            // last item and tells anything, no call can beat using it now.
            if let [(item @ (Question::HighLow | Question::Slash), _)] = items[..]
                && item.items_after(node.items).hand().is_empty()
                && best.keep() == 1
            {
                return Ok(());
            }
        }
        self.try_calls(node, best)
    }

    fn try_items(
        &mut self,
        node: Node<'_>,
        items: &[(Question, Split)],
        best: &mut BestMoves,
    ) -> Result<(), OutOfBudget> {
        let mut targets = self.breadth;
        for &(item, ref split) in items {
            if best.is_settled() {
                break;
            }
            if let Question::Target(_) = item {
                if targets == 0 {
                    self.exact = false;
                    best.skip(best.cutoff());
                    continue;
                }
                targets -= 1;
            }
            let next = Node { items: item.items_after(node.items), ..node };
            best.offer(item, self.cost_after(split, next, 0, best.cutoff())?);
        }
        Ok(())
    }

    fn try_calls(&mut self, mut node: Node<'_>, best: &mut BestMoves) -> Result<(), OutOfBudget> {
        let (digits, Node { candidates, items, .. }) = (self.digits, node);
        let symmetry = LazyCell::new(|| Symmetry::of(digits, candidates, items.hand()));
        let (mut first, mut tried) = (None, FxHashSet::default());
        // With few candidates the best call is usually one of them. They get a pass of their own
        // first, which often makes it unnecessary to score the other calls.
        let few = candidates.len() <= 2 * node.misses;
        for only_candidates in [true, false].into_iter().skip(usize::from(!few)) {
            let floor = self.call_floor(node, only_candidates || !few);
            if best.is_settled() || floor >= best.cutoff() {
                best.skip(floor);
                break;
            }
            let calls = self.calls(node, only_candidates)?;
            let mut queue =
                CallQueue::new(&calls, candidates, items.next_turn(), node.misses, best.cutoff());
            if !only_candidates {
                node.misses = queue.misses;
            }
            let mut room = self.breadth.saturating_add(best.keep() - 1);
            while !best.is_settled()
                && let Some(queued) = queue.next_below(best.cutoff())
            {
                let call = calls.get(queued.index());
                // Many positions try only one call, so symmetry is not computed until the second.
                if let Some(first) = first {
                    if tried.is_empty() {
                        self.budget.symmetry(digits, candidates.len())?;
                        tried.insert(symmetry.representative(first));
                    }
                    if !tried.insert(symmetry.representative(call)) {
                        continue;
                    }
                }
                if room == 0 {
                    self.exact = false;
                    best.skip(best.cutoff());
                    break;
                }
                room -= 1;
                first.get_or_insert(call);
                self.budget.split(candidates.len())?;
                let split = Split::by_call(digits, call, candidates);
                if split.makes_progress() {
                    let paid = candidates::weight(candidates);
                    let next = Node { items: items.next_turn(), ..node };
                    let cost = self.cost_after(&split, next, paid, best.cutoff())?;
                    best.offer(Question::Call(call.code()), cost);
                }
            }
            best.skip(queue.dropped_floor());
        }
        Ok(())
    }

    /// Returns `paid` plus the costs of the parts of `split`, or a floor as soon as the sum reaches
    /// `limit`. Each part's floor is raised in three rounds, each slower than the last: by its
    /// size, by [`Self::look_ahead`], and by solving the part.
    fn cost_after(
        &mut self,
        split: &Split,
        next: Node<'_>,
        paid: Cost,
        limit: Cost,
    ) -> Result<Cost, OutOfBudget> {
        let curve = Curve::floor(self.digits, next.items, next.misses, next.candidates.len());
        let (mut total, mut open, mut count) = (paid, [(next, Bound::at_least(0)); SLOTS], 0);
        for candidates in split.parts() {
            let floor = curve.cost(candidates);
            total += floor;
            // One or two candidates are best called one after the other, so their floor is exact,
            // unless an item could tell the two apart for free.
            if candidates.len() > 2 || candidates.len() == 2 && next.items.item_allowed() {
                open[count] = (Node { candidates, ..next }, Bound::at_least(floor));
                count += 1;
            }
        }
        if total >= limit {
            return Ok(total);
        }
        let open = &mut open[..count];
        open.sort_unstable_by_key(|(part, _)| part.candidates.len());
        for (part, bound) in open.iter_mut().rev() {
            if total >= limit || limit == Cost::MAX {
                break;
            }
            let ahead = self.look_ahead(part)?;
            if ahead.reached || ahead.cost > bound.cost {
                total = total - bound.cost + ahead.cost;
                *bound = ahead;
            }
        }
        for &(part, bound) in open.iter().filter(|(_, bound)| !bound.reached) {
            if total >= limit {
                break;
            }
            let others = total - bound.cost;
            let room = if limit == Cost::MAX { limit } else { limit - others };
            total = others + self.least(part, room)?;
        }
        Ok(total)
    }

    /// Returns a floor for `node` from the sizes of the parts after each possible move, unless the
    /// memo has a bound already. It may also tighten `node.misses`.
    fn look_ahead(&mut self, node: &mut Node<'_>) -> Result<Bound, OutOfBudget> {
        let (digits, Node { candidates, items, .. }) = (self.digits, *node);
        let key = Key::of(candidates, items);
        if let Some(bound) = self.memo.get(key) {
            return Ok(bound);
        }
        let mut least = Cost::MAX;
        for item in Question::items(items) {
            self.budget.split(candidates.len())?;
            let curve =
                Curve::floor(digits, item.items_after(items), node.misses, candidates.len());
            least = least.min(curve.total(&item.split(digits, candidates)));
        }
        let few = candidates.len() <= 2 * node.misses;
        for only_candidates in [true, false].into_iter().skip(usize::from(!few)) {
            if self.call_floor(*node, only_candidates || !few) >= least {
                break;
            }
            let calls = self.calls(*node, only_candidates)?;
            let (floor, misses) =
                call_queue::floor(&calls, candidates, items.next_turn(), node.misses);
            least = least.min(floor);
            if !only_candidates {
                node.misses = misses;
            }
        }
        let bound = Bound::at_least(least);
        self.memo.set(key, bound);
        Ok(bound)
    }

    /// Returns a floor on the cost of any call, from the number of candidates alone. `may_win` says
    /// whether the call may itself be a candidate.
    fn call_floor(&self, node: Node<'_>, may_win: bool) -> Cost {
        let Node { candidates, items, misses } = node;
        let later = &candidates[usize::from(may_win)..];
        let curve = Curve::floor(self.digits, items.next_turn(), misses, later.len());
        candidates::weight(candidates) + curve.times(misses).cost(later)
    }

    /// Returns the item moves to try, each with its split, and charges the budget for finding them.
    fn items(&mut self, node: Node<'_>) -> Result<Vec<(Question, Split)>, OutOfBudget> {
        let Node { candidates, items, .. } = node;
        self.budget.split(Question::items(items).count() * candidates.len())?;
        self.budget.symmetry(self.digits, candidates.len())?;
        Ok(distinct_items(self.digits, candidates, items))
    }

    /// Returns the calls to score, and charges the budget for scoring them.
    fn calls(&mut self, node: Node<'_>, only_candidates: bool) -> Result<Calls, OutOfBudget> {
        let calls = if only_candidates {
            Calls::new(self.digits, node.candidates.iter().map(|c| c.number))
        } else {
            if node.candidates.len() >= MIN_SYMMETRY_SIZE {
                self.budget.symmetry(self.digits, 4 * node.candidates.len())?;
            }
            distinct_calls(self.digits, node.candidates, node.items.hand())
        };
        self.budget.scan(calls.blocks().len(), node.candidates.len())?;
        Ok(calls)
    }
}
