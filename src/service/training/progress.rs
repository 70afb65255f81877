//! All that is stored about one player's training, and the rules by which it changes.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    mistakes::{Mistake, MistakeSource, Mistakes, StoredProblem},
    picking::run_difficulty,
    rating::Rating,
    task::{AnswerEffect, TaskId, TaskKind, TrainingMode, TrainingSummary},
};
use crate::{service::GameId, solver::problems::Theme};

/// How many games are remembered as searched, so that a review that is opened again adds nothing.
const REMEMBERED_GAMES: usize = 50;

/// This is stored as JSON, so a field must keep its name, and a new one needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    rating: Rating,
    solved: u32,
    best_run: u32,
    /// The score of the run that is under way.
    run_score: u32,
    /// The task that ended the latest run, and that run's score.
    finished_run: Option<(TaskId, u32)>,
    /// The task that ended the run that was shared last.
    shared_run: Option<TaskId>,
    /// The unanswered tasks, with the one that was shown last at the end. A task stays here while its
    /// player trains something else, so changing the theme skips nothing.
    open: Vec<Task>,
    /// The latest answer, until the player asks for the next task.
    answer: Option<Answer>,
    /// Whether the latest answer outside a run was to a returning mistake.
    repeated_last: bool,
    mistakes: Mistakes,
    searched_games: Vec<GameId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub id: TaskId,
    pub kind: TaskKind,
    pub mode: TrainingMode,
    pub problem: StoredProblem,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub task: Task,
    /// The attempt as text, or `None` if the player asked for the solution.
    pub attempt: Option<String>,
    pub effect: AnswerEffect,
    pub given_at: Timestamp,
}

/// What a player should be given next.
pub enum NextTask {
    /// This task is open already, or is a mistake that has come due.
    Stored(Task),
    New {
        kind: TaskKind,
        theme: Option<Theme>,
        difficulty: u16,
    },
}

impl Task {
    fn suits(&self, mode: TrainingMode) -> bool {
        let is_run = matches!(self.kind, TaskKind::Run(_));
        match mode {
            TrainingMode::Run => is_run,
            TrainingMode::Rated(theme) => !is_run && self.problem.has_theme(theme),
        }
    }
}

impl Progress {
    pub fn summary(&self, now: Timestamp) -> TrainingSummary {
        TrainingSummary {
            rating: self.rating.shown(),
            due_mistakes: self.mistakes.due(now).count() as u32,
            best_run: self.best_run,
            solved: self.solved,
        }
    }

    /// An open task comes first. Otherwise due mistakes take turns with new problems. A mistake that
    /// becomes a task gets `new_id`.
    pub fn next_task(&self, mode: TrainingMode, now: Timestamp, new_id: TaskId) -> NextTask {
        if let Some(task) = self.open.iter().rfind(|task| task.suits(mode)) {
            return NextTask::Stored(Task { mode, ..task.clone() });
        }
        let TrainingMode::Rated(theme) = mode else {
            let difficulty = run_difficulty(self.run_score);
            return NextTask::New { kind: TaskKind::Run(self.run_score), theme: None, difficulty };
        };
        let due = self.mistakes.due(now).filter(|due| due.problem.has_theme(theme));
        match due.min_by_key(|mistake| mistake.due_at) {
            Some(Mistake { problem, source, .. }) if !self.repeated_last => {
                let kind = TaskKind::Returning(*source);
                NextTask::Stored(Task { id: new_id, kind, mode, problem: problem.clone() })
            }
            _ => {
                let difficulty = self.rating.target_difficulty();
                NextTask::New { kind: TaskKind::Rated, theme, difficulty }
            }
        }
    }

    /// Makes this the open task that was shown last.
    pub fn show(&mut self, task: Task) {
        self.open.retain(|other| other.id != task.id);
        self.open.push(task);
        self.answer = None;
    }

    /// Drops a problem whose id cannot be read, so that it does not block the player for ever.
    pub fn discard(&mut self, problem: &StoredProblem) {
        self.open.retain(|task| task.problem != *problem);
        self.mistakes.remove(problem);
    }

    pub fn open_task(&self, id: TaskId) -> Option<&Task> {
        self.open.iter().find(|task| task.id == id)
    }

    pub fn latest_answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// Closes an open task, whose problem has this `difficulty`.
    pub fn record_answer(
        &mut self,
        task: Task,
        difficulty: u16,
        attempt: Option<String>,
        is_right: bool,
        now: Timestamp,
    ) -> AnswerEffect {
        self.open.retain(|other| other.id != task.id);
        self.solved += u32::from(is_right);
        let mut effect = AnswerEffect { is_right, rating: None, returns_in_days: None };
        let mut source = MistakeSource { game: None, made_at: now };
        match task.kind {
            TaskKind::Rated => {
                let before = self.rating.rounded();
                self.rating = self.rating.after_answer(difficulty, is_right);
                effect.rating = Some((before, self.rating.rounded()));
                self.repeated_last = false;
            }
            TaskKind::Returning(first_source) => {
                source = first_source;
                self.repeated_last = true;
            }
            TaskKind::Run(score) if is_right => {
                self.run_score = score + 1;
                self.best_run = self.best_run.max(self.run_score);
            }
            TaskKind::Run(score) => {
                self.run_score = 0;
                self.finished_run = Some((task.id, score));
            }
        }
        if is_right {
            self.mistakes.remove(&task.problem);
        } else {
            effect.returns_in_days = Some(self.mistakes.miss(task.problem.clone(), source, now));
        }
        self.answer = Some(Answer { task, attempt, effect, given_at: now });
        effect
    }

    /// The score of the latest run, if it was this task that ended it.
    pub fn score_of_run_ended_by(&self, task: TaskId) -> Option<u32> {
        self.finished_run.filter(|&(last, _)| last == task).map(|(_, score)| score)
    }

    /// Notes that the run that this task ended is shared. Returns `false` if it was already.
    pub fn mark_run_shared(&mut self, task: TaskId) -> bool {
        self.shared_run.replace(task) != Some(task)
    }

    pub fn has_searched(&self, game: GameId) -> bool {
        self.searched_games.contains(&game)
    }

    /// Adds the mistakes of a game, as made at `made_at`, unless that game's were added before.
    pub fn add_game(&mut self, game: GameId, problems: &[StoredProblem], made_at: Timestamp) {
        if self.has_searched(game) {
            return;
        }
        self.searched_games.push(game);
        self.searched_games.drain(..self.searched_games.len().saturating_sub(REMEMBERED_GAMES));
        for problem in problems {
            if !self.mistakes.contains(problem) {
                let source = MistakeSource { game: Some(game), made_at };
                self.mistakes.miss(problem.clone(), source, made_at);
            }
        }
    }
}
