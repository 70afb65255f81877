//! The words around a training problem: where it comes from, the verdict, and the player's standing.

use super::{Localiser, Medium, RichText, plain, problem, rich};
use crate::{
    service::training::{RunResult, TaskKind, TaskView, TrainingMode},
    solver::problems::Verdict,
};

/// A shared run shows at most this many right answers as marks.
const MAX_RUN_MARKS: u32 = 30;

pub fn mode_name(loc: Localiser, mode: TrainingMode) -> String {
    match mode {
        TrainingMode::Rated(Some(theme)) => problem::theme_name(loc, theme),
        TrainingMode::Rated(None) => loc.plain("training-mixed"),
        TrainingMode::Run => loc.plain("training-run"),
    }
}

pub fn title(loc: Localiser, task: &TaskView) -> String {
    let theme = problem::theme_name(loc, task.problem.theme());
    match task.kind {
        TaskKind::Run(score) => {
            plain!(loc, "training-title-run", number = score + 1, theme = theme)
        }
        _ => plain!(loc, "training-title", theme = theme),
    }
}

/// Says what is special about an open task: where a mistake comes from, or how a run works.
pub fn introduction(loc: Localiser, task: &TaskView) -> Option<RichText> {
    match task.kind {
        TaskKind::Returning(source) => {
            let key =
                if source.game.is_some() { "training-from-game" } else { "training-from-miss" };
            Some(rich!(loc, key, when = RichText::relative_time(source.made_at)))
        }
        TaskKind::Run(0) => Some(loc.rich("training-run-rules")),
        TaskKind::Run(_) | TaskKind::Rated => None,
    }
}

/// The player's figures, in one line.
pub fn standing(loc: Localiser, task: &TaskView) -> RichText {
    let summary = task.summary;
    if task.mode == TrainingMode::Run {
        return rich!(loc, "training-best-run", best = summary.best_run);
    }
    let rating = match summary.rating {
        Some(rating) => rich!(loc, "training-rating", rating = rating, solved = summary.solved),
        None => loc.rich("training-unrated"),
    };
    let due = summary.due_mistakes;
    let due = (due > 0).then(|| rich!(loc, "training-due", count = due));
    RichText::join([rating].into_iter().chain(due), " · ")
}

/// Whether the answer was right, and if not, its flaw and a right answer. Empty for an open task.
pub fn verdict(loc: Localiser, task: &TaskView) -> Vec<RichText> {
    let Some(answered) = &task.answered else { return Vec::new() };
    let judged = |key: &str, attempt| rich!(loc, key, attempt = problem::attempt_label(attempt));
    let right_answer = || problem::answer(loc, &task.problem);
    match &answered.attempt {
        Some((attempt, Verdict::Right)) => vec![judged("training-right", *attempt)],
        Some((attempt, Verdict::Wrong(flaw))) => vec![
            judged("training-wrong", *attempt),
            problem::flaw(loc, &task.problem, flaw),
            right_answer(),
        ],
        None => vec![loc.rich("training-given-up"), right_answer()],
    }
}

/// What the answer did to the rating, the run and the player's mistakes. Empty for an open task.
pub fn consequences(loc: Localiser, task: &TaskView) -> Vec<RichText> {
    let Some(effect) = task.answered.as_ref().map(|answered| answered.effect) else {
        return Vec::new();
    };
    let best = task.summary.best_run;
    let of_kind = match (task.kind, effect.is_right) {
        (TaskKind::Rated, _) => effect.rating.map(|(before, after)| {
            let change = format!("{:+}", i32::from(after) - i32::from(before));
            rich!(loc, "training-rating-change", rating = after, change = change)
        }),
        (TaskKind::Returning(_), true) => Some(loc.rich("training-mistake-cleared")),
        (TaskKind::Returning(_), false) => None,
        (TaskKind::Run(score), true) => {
            Some(rich!(loc, "training-run-on", score = score + 1, best = best))
        }
        (TaskKind::Run(score), false) => {
            Some(rich!(loc, "training-run-over", score = score, best = best))
        }
    };
    // The terminal keeps nothing between runs, so there no problem comes back.
    let returns = effect.returns_in_days.filter(|_| loc.medium != Medium::Terminal);
    let returns = returns.map(|days| rich!(loc, "training-returns", days = days));
    of_kind.into_iter().chain(returns).collect()
}

/// The run that this task's answer has ended, if it has a score to share.
pub fn shareable_run(task: &TaskView) -> Option<RunResult> {
    match task.kind {
        TaskKind::Run(score @ 1..) if has_ended_run(task) => {
            Some(RunResult { score, best: task.summary.best_run })
        }
        _ => None,
    }
}

/// The key of the label of the button that leads on from a verdict.
pub fn next_button_key(task: &TaskView) -> &'static str {
    if has_ended_run(task) { "button-new-run" } else { "button-next-problem" }
}

fn has_ended_run(task: &TaskView) -> bool {
    let is_missed = task.answered.as_ref().is_some_and(|answered| !answered.effect.is_right);
    is_missed && matches!(task.kind, TaskKind::Run(_))
}

/// The lines with which a player shares a run.
pub fn shared_run(loc: Localiser, RunResult { score, best }: RunResult) -> [String; 2] {
    let marks = "🟩".repeat(score.min(MAX_RUN_MARKS) as usize);
    let gap = if score > MAX_RUN_MARKS { "…" } else { "" };
    [plain!(loc, "training-share", score = score, best = best), format!("{marks}{gap}🟥")]
}
