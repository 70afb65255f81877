//! A player's requests in training. Each reads the player's progress, changes a copy and stores that,
//! and begins again if another request came first.

use std::sync::Arc;

use jiff::SignedDuration;
use rand::RngExt;

use super::{
    game_mistakes::GameMistakes,
    mistakes::StoredProblem,
    picking::pick,
    progress::{Answer, NextTask, Progress, Task},
    store::ProgressStore,
    task::{AnsweredTask, RunResult, TaskId, TaskView, TrainingMode, TrainingSummary},
};
use crate::{
    service::{
        Calendar, Caller, InternalError, Refusal, SolverPool, SolverQueue, TrainingRefusal,
        commit::MAX_TRIES,
    },
    solver::problems::{Attempt, Problem, Verdict},
};

/// For this long after an answer, [`Training::resume`] shows its verdict.
const VERDICT_LIFE: SignedDuration = SignedDuration::from_hours(1);

pub struct Training {
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) solver: Arc<SolverPool>,
    pub(in crate::service) store: Arc<ProgressStore>,
    pub game_mistakes: Arc<GameMistakes>,
}

impl Training {
    pub async fn summary(&self, caller: &Caller) -> Result<TrainingSummary, Refusal> {
        let stored = self.store.read(caller.player).await?;
        Ok(stored.progress.summary(self.calendar.now()))
    }

    /// The task to answer now. It stays the same until it is answered.
    pub async fn next(&self, caller: &Caller, mode: TrainingMode) -> Result<TaskView, Refusal> {
        for _ in 0..MAX_TRIES {
            let stored = self.store.read(caller.player).await?;
            let mut progress = stored.progress.clone();
            let (task, problem) = self.next_task(&mut progress, mode).await?;
            progress.show(task.clone());
            if self.store.replace_for(caller, &stored, &progress).await? {
                self.game_mistakes.search_latest_games_soon(caller.player);
                return Ok(self.view(&progress, &task, problem));
            }
        }
        Err(InternalError::Storage.into())
    }

    /// For a page that may be loaded again at any time: the verdict on an answer that was just given in
    /// this mode, or else the [next](Self::next) task.
    pub async fn resume(&self, caller: &Caller, mode: TrainingMode) -> Result<TaskView, Refusal> {
        let stored = self.store.read(caller.player).await?;
        let progress = &stored.progress;
        let is_current = |answer: &&Answer| {
            answer.task.mode == mode
                && self.calendar.now().duration_since(answer.given_at) < VERDICT_LIFE
        };
        match progress.latest_answer().filter(is_current) {
            Some(answer) => self.view_of(progress, answer.task.id).await,
            None => self.next(caller, mode).await,
        }
    }

    /// An open task, or the one that was just answered.
    pub async fn task(&self, caller: &Caller, id: TaskId) -> Result<TaskView, Refusal> {
        let stored = self.store.read(caller.player).await?;
        self.view_of(&stored.progress, id).await
    }

    /// Answers a task. With `None` the player asks for the solution, which counts as a miss. Only a
    /// task's first answer counts, and a second gets the verdict on the first.
    pub async fn answer(
        &self,
        caller: &Caller,
        id: TaskId,
        attempt: Option<Attempt>,
    ) -> Result<TaskView, Refusal> {
        for _ in 0..MAX_TRIES {
            let stored = self.store.read(caller.player).await?;
            let mut progress = stored.progress.clone();
            let Some(task) = progress.open_task(id).cloned() else {
                return self.view_of(&progress, id).await;
            };
            let (problem, attempt) = self.judge(&task, attempt).await?;
            let is_right = matches!(attempt, Some((_, Verdict::Right)));
            let text = attempt.as_ref().map(|(attempt, _)| attempt.to_string());
            let effect = progress.record_answer(
                task.clone(),
                problem.difficulty(),
                text,
                is_right,
                self.calendar.now(),
            );
            if self.store.replace_for(caller, &stored, &progress).await? {
                let answered = Some(AnsweredTask { attempt, effect });
                return Ok(TaskView { answered, ..self.view(&progress, &task, problem) });
            }
        }
        Err(InternalError::Storage.into())
    }

    /// The caller's latest streak run, which `last_task` must have ended.
    pub async fn finished_run(
        &self,
        caller: &Caller,
        last_task: TaskId,
    ) -> Result<RunResult, Refusal> {
        self.run_ended_by(&self.store.read(caller.player).await?.progress, last_task)
    }

    /// As [`Self::finished_run`], for posting in public, which is allowed once for each run.
    pub async fn share_run(
        &self,
        caller: &Caller,
        last_task: TaskId,
    ) -> Result<RunResult, Refusal> {
        for _ in 0..MAX_TRIES {
            let stored = self.store.read(caller.player).await?;
            let mut progress = stored.progress.clone();
            let run = self.run_ended_by(&progress, last_task)?;
            if !progress.mark_run_shared(last_task) {
                return Err(TrainingRefusal::AlreadyShared.into());
            }
            if self.store.replace_for(caller, &stored, &progress).await? {
                return Ok(run);
            }
        }
        Err(InternalError::Storage.into())
    }

    fn run_ended_by(&self, progress: &Progress, last_task: TaskId) -> Result<RunResult, Refusal> {
        let score = progress.score_of_run_ended_by(last_task).ok_or(TrainingRefusal::OldRun)?;
        Ok(RunResult { score, best: progress.summary(self.calendar.now()).best_run })
    }

    async fn next_task(
        &self,
        progress: &mut Progress,
        mode: TrainingMode,
    ) -> Result<(Task, Problem), Refusal> {
        let id = TaskId(rand::rng().random());
        loop {
            match progress.next_task(mode, self.calendar.now(), id) {
                NextTask::Stored(task) => match self.judge(&task, None).await {
                    Err(Refusal::Unreadable) => progress.discard(&task.problem),
                    parsed => return Ok((task, parsed?.0)),
                },
                NextTask::New { kind, theme, difficulty } => {
                    let generate = move || {
                        let rng = &mut rand::rng();
                        let (theme, difficulty) = pick(difficulty, theme, rng);
                        Problem::generate(theme, None, difficulty, rng)
                    };
                    let problem = self.solver.run(SolverQueue::Quick, generate).await?;
                    let task = Task { id, kind, mode, problem: StoredProblem::of(&problem) };
                    return Ok((task, problem));
                }
            }
        }
    }

    async fn view_of(&self, progress: &Progress, id: TaskId) -> Result<TaskView, Refusal> {
        let answer = progress.latest_answer().filter(|answer| answer.task.id == id);
        let task = answer.map(|answer| &answer.task).or(progress.open_task(id));
        let task = task.ok_or(TrainingRefusal::Answered)?;
        let attempt = answer.and_then(|answer| answer.attempt.as_ref()?.parse().ok());
        let (problem, attempt) = self.judge(task, attempt).await?;
        let answered = answer.map(|answer| AnsweredTask { attempt, effect: answer.effect });
        Ok(TaskView { answered, ..self.view(progress, task, problem) })
    }

    fn view(&self, progress: &Progress, task: &Task, problem: Problem) -> TaskView {
        let summary = progress.summary(self.calendar.now());
        TaskView { id: task.id, kind: task.kind, mode: task.mode, problem, summary, answered: None }
    }

    /// Reads the task's problem, and judges the attempt if there is one.
    async fn judge(
        &self,
        task: &Task,
        attempt: Option<Attempt>,
    ) -> Result<(Problem, Option<(Attempt, Verdict)>), Refusal> {
        let id = task.problem.id.clone();
        let judge = move || -> Result<_, Refusal> {
            let problem: Problem = id.parse().or(Err(Refusal::Unreadable))?;
            let verdict = attempt.map(|attempt| problem.judge(attempt)).transpose();
            let verdict = verdict.or(Err(TrainingRefusal::NotAnOption))?;
            Ok((problem, attempt.zip(verdict)))
        };
        self.solver.run(SolverQueue::Quick, judge).await?
    }
}
