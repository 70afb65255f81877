//! Which timers this process runs. Those at other processes' desks are only mirrored, to be shown
//! and to be taken over.

use std::time::Duration;

use super::{Clocks, State};
use crate::{
    model::{Desk, GameId, Room},
    rules::{Access, Timer, Uptime},
    store::Write,
};

/// How far the processes' up-times may differ. It only shows in the time left on another's clock.
const DRIFT: Duration = Duration::from_millis(250);

pub fn attends(desks: &[Desk], room: Room) -> bool {
    desks.iter().any(|desk| desk.covers(room))
}

impl Clocks {
    /// Jumps to the others' up-time if this process has fallen behind, at no cost to its timers.
    pub fn keep_up(&self, theirs: Uptime) {
        let mut state = self.state();
        let now = state.lease.now(&*self.time);
        if now.until(theirs) > DRIFT {
            state.desks.clone().into_iter().for_each(|desk| self.pause(&mut state, desk, now));
            state.lease.jump_to(theirs, &*self.time);
        }
    }

    /// The desk's timers have run until then, and not since.
    pub fn take(&self, desk: Desk, manned_until: Uptime) {
        let mut state = self.state();
        self.pause(&mut state, desk, manned_until);
        state.desks.push(desk);
        self.urgent.notify_one();
    }

    pub fn leave(&self, desk: Desk) {
        let mut state = self.state();
        if let Some(place) = state.desks.iter().position(|&it| it == desk) {
            state.desks.remove(place);
            let now = state.lease.now(&*self.time);
            self.pause(&mut state, desk, now);
        }
    }

    /// Until the agenda is next read.
    fn pause(&self, state: &mut State, desk: Desk, at: Uptime) {
        let games = state.games.values_mut().filter(|it| desk.covers(it.record.room));
        let paused = games.filter(|it| it.timer.running.is_some()).map(|it| {
            it.timer.adjust(Access::Unheard, at);
            Write::Timer(it.record.id, it.timer)
        });
        self.store.commit_soon(paused.collect());
        state.reach_changed = true;
    }

    /// Whether the room's desk is this process's.
    pub fn attends(&self, room: Room) -> bool {
        attends(&self.state().desks, room)
    }

    /// Takes in a timer from the process that runs it.
    pub fn mirror(&self, game: GameId, timer: Timer) {
        let State { games, desks, .. } = &mut *self.state();
        if let Some(clocked) = games.get_mut(&game)
            && clocked.timer.progress == timer.progress
            && !attends(desks, clocked.record.room)
        {
            clocked.timer = timer;
        }
    }
}
