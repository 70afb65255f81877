//! The search that solves the race exactly.
//!
//! A position is the two players' sets of candidates. Its value is the mover's points summed over
//! every pair of secrets, with 2 for a win and 1 for a draw, so all arithmetic is in integers. The
//! search is alpha-beta, adapted to a value that is a sum over a call's answers:
//!
//! 1. `bounds` gives a position a lower bound, which is what a fixed strategy earns against the
//!    fastest conceivable rival. The same figure for the rival gives an upper bound.
//! 2. `best_call` tries each call, and skips those whose upper bound cannot beat the best so far.
//! 3. `after_call` adds up the bounds of the positions that a call's answers lead to, and has
//!    `narrow` search one after another until the sum is exact or outside the window.

use rustc_hash::FxHashMap;

use super::{
    answers::{self, MISSES, NUMBERS, Number},
    endgame::Endgame,
    hit_curve::{HitCurve, Payoffs},
    secret_sets::{SetId, SetTable, separating_call},
};
use crate::rules::Code;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    mover: SetId,
    rival: SetId,
    endgame: Endgame,
}

/// A lower and an upper bound on the mover's points. The type also serves as the search window.
#[derive(Clone, Copy)]
struct Bounds {
    low: i32,
    high: i32,
}

fn numbers(codes: &[Code]) -> Vec<Number> {
    codes.iter().map(|&code| answers::number(code)).collect()
}

/// The state of one search. Reusing it for several positions reuses what it has proved.
#[derive(Default)]
pub struct Race {
    sets: SetTable,
    /// The transposition table: the bounds proved so far for each position.
    transpositions: FxHashMap<Position, Bounds>,
    /// The search gives up once it has met more sets than this.
    set_limit: Option<usize>,
}

impl Race {
    /// Returns the best call that a search can prove before it has met `work` new sets of secrets.
    pub fn limited_call(mover: &[Code], rival: &[Code], endgame: Endgame, work: usize) -> Code {
        let mut race = Self::default();
        // The sets that give the starting position its bounds do not count as work.
        race.position(mover, rival, endgame);
        race.set_limit = Some(race.sets.count() + work);
        race.solve(mover, rival, endgame).0
    }

    /// Returns the mover's points with best play, or `None` if they are not proved by the time that
    /// this search and the earlier ones have met `work` sets of secrets in all.
    pub fn limited_points(
        &mut self,
        mover: &[Code],
        rival: &[Code],
        endgame: Endgame,
        work: usize,
    ) -> Option<i32> {
        self.set_limit = Some(work);
        if self.is_out_of_work() {
            return None;
        }
        let position = self.position(mover, rival, endgame);
        let Bounds { low, high } = self.narrow(position, Bounds { low: -1, high: i32::MAX / 2 });
        (low == high).then_some(low)
    }

    /// Returns how many sets of secrets the searches have met so far.
    pub fn work_done(&self) -> usize {
        self.sets.count()
    }

    /// Returns the mover's best call and the points that it earns.
    pub fn solve(&mut self, mover: &[Code], rival: &[Code], endgame: Endgame) -> (Code, i32) {
        let position = self.position(mover, rival, endgame);
        let (call, points) = self.best_call(position, Bounds { low: -1, high: i32::MAX / 2 });
        (answers::code(separating_call(&numbers(mover)).unwrap_or(call)), points)
    }

    fn position(&mut self, mover: &[Code], rival: &[Code], endgame: Endgame) -> Position {
        let [mover, rival] = [mover, rival].map(|codes| self.sets.among(&numbers(codes)));
        Position { mover, rival, endgame }
    }

    /// Searches a position until its bounds meet or lie outside `window`, and returns them.
    fn narrow(&mut self, position: Position, window: Bounds) -> Bounds {
        let mut bounds = self.bounds(position);
        let outside = bounds.low >= window.high || bounds.high <= window.low;
        if bounds.low == bounds.high || outside || self.is_out_of_work() {
            return bounds;
        }
        let window = Bounds { low: window.low.max(bounds.low), high: window.high.min(bounds.high) };
        let (_, points) = self.best_call(position, window);
        if self.is_out_of_work() {
            // A search that was cut short has proved nothing.
            return bounds;
        }
        if points > window.low {
            bounds.low = points;
        }
        if points < window.high {
            bounds.high = points;
        }
        self.transpositions.insert(position, bounds);
        bounds
    }

    /// Returns the best call and its points, which are exact if they lie inside `window`. Points at
    /// or above the window's top are a lower bound, and points at its bottom are an upper bound.
    fn best_call(&mut self, position: Position, window: Bounds) -> (Number, i32) {
        let Position { mover, rival, endgame } = position;
        let (size, rivals) = (self.sets[mover].size(), i32::from(self.sets[rival].size()));
        let stake =
            |hits| 2 * i32::from(size) * rivals - i32::from(hits && endgame == Endgame::Answered);
        let in_two = self.sets[mover].limit.within(2);
        let mut conceded_by_size = [None; NUMBERS / 2];
        let mut best = (0, window.low);

        for nth in 0..self.sets.count_splits(mover) {
            let split = self.sets.split(mover, nth);
            if self.is_out_of_work() && !split.is_expanded() {
                continue;
            }
            let conceded = split.sizes.iter().take_while(|&&size| size > 0).map(|&size| {
                *conceded_by_size[usize::from(size)].get_or_insert_with(|| {
                    let limit = HitCurve::limit(size.into(), in_two);
                    self.assured(rival, size.into(), limit, [1, 1 - endgame.deadline_shift()])
                })
            });
            let upper_bound = stake(split.hits) - conceded.sum::<i32>();
            if upper_bound <= best.1 {
                continue;
            }
            let subsets = self.sets.subsets(mover, nth);
            let next = subsets.map(|subset| {
                Some(Position { mover: rival, rival: subset?, endgame: endgame.for_rival() })
            });
            let window = Bounds { low: best.1, high: window.high };
            let points = self.after_call(stake(split.hits), next, window);
            if points > best.1 {
                best = (split.call, points);
            }
            if points >= window.high {
                break;
            }
        }
        best
    }

    /// Returns the mover's points after a call: `stake` minus the rival's points in each position
    /// of `next`. The result is only as exact as `window` requires.
    fn after_call(&mut self, stake: i32, next: [Option<Position>; MISSES], window: Bounds) -> i32 {
        let next = next.map(|position| position.map(|position| (position, self.bounds(position))));
        let mut points = Bounds { low: stake, high: stake };
        for (_, conceded) in next.iter().flatten() {
            points = Bounds { low: points.low - conceded.high, high: points.high - conceded.low };
        }
        for &(position, was) in next.iter().flatten() {
            if points.high <= window.low || points.low >= window.high {
                break;
            }
            let decisive = Bounds {
                low: was.high - (window.high - points.low),
                high: was.low + (points.high - window.low),
            };
            let now = self.narrow(position, decisive);
            points.low += was.high - now.high;
            points.high -= now.low - was.low;
        }
        points.low
    }

    fn is_out_of_work(&self) -> bool {
        self.set_limit.is_some_and(|set_limit| self.sets.count() > set_limit)
    }

    fn bounds(&self, position: Position) -> Bounds {
        self.transpositions.get(&position).copied().unwrap_or_else(|| {
            let (mover, rival) = (&self.sets[position.mover], &self.sets[position.rival]);
            let deadline_shift = position.endgame.deadline_shift();
            let all = 2 * i32::from(mover.size()) * i32::from(rival.size());
            Bounds {
                low: self.assured(
                    position.mover,
                    rival.size(),
                    rival.limit,
                    [1, 1 + deadline_shift],
                ),
                high: all
                    - self.assured(position.rival, mover.size(), mover.limit, [0, -deadline_shift]),
            }
        })
    }

    /// Returns the points that the best known strategy for `set` is sure to earn. The other
    /// arguments are those of [`Payoffs::against`].
    fn assured(&self, set: SetId, rivals: u16, limit: HitCurve, leads: [i32; 2]) -> i32 {
        let payoffs = Payoffs::against(rivals, limit, leads);
        self.sets[set].plans.iter().map(|&plan| payoffs.won_by(plan)).fold(0, i32::max)
    }
}
