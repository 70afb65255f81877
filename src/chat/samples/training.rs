//! Training: problems of each theme with their solutions, returning mistakes and streak runs.

use super::{data::*, sheet::Sheet};
use crate::{
    chat::{Reply, TrainingReply, screens},
    rules::Code,
    service::training::{
        AnswerEffect, AnsweredTask, MistakeSource, RunResult, TaskId, TaskKind, TaskView,
        TrainingMode, TrainingSummary,
    },
    solver::problems::{Attempt, Flaw, Problem, Theme, Verdict},
};

/// Ids as `numeron problems --json` prints them. Between them, the problems' solutions have every
/// kind of step and every kind of flaw.
const PROBLEMS: &[&str] = &[
    "3/target=5@1,574=1-2/name",
    "3/821=0-0,970=0-1,734=0-1,658=0-1,369=2-0/name",
    "4/2571=0-2,3657=1-2,8273=2-1/name",
    "3/064=0-2,slash=7/split:1",
    "3/064=0-2,slash=7/split:2",
    "3/451=0-1,952=1-1,highlow=HLL/item:target,slash",
    "3/058=0-0,target=6@-,794=1-1,478=0-1,397=0-2/item:highlow,slash",
    "3/064=0-2,slash=7/item:double,slash",
    "3/245=1-2/item:double,target,slash",
    "3/637=0-1,034=1-0,target=6@-,185=1-0,012=1-0,change=3H,481=0-1/name",
    "3/509=1-0,706=2-0,406=1-0,265=0-1,shuffle,976=0-1,207=0-3/name",
    "3/875=1-1,859=1-0,026=1-0,shuffle,328=2-0/name",
    "3/slash=3,173=1-1/race:highlow:change:178:1",
    "3/281=1-0,983=1-0,287=1-0,680=2-0/race:slash:shuffle:163:3",
    "3/697=0-2,slash=5,109=0-0/race:highlow:shuffle:126:1",
];

pub fn add(sheet: &mut Sheet) {
    let problems = Vec::from_iter(PROBLEMS.iter().map(|id| parsed::<Problem>(id)));
    for (number, problem) in (1..).zip(&problems) {
        add_problem(sheet, &format!("{}-{number}", problem.theme()), problem);
    }

    let problem = &problems[0];
    let right = Some((problem.answer(), Verdict::Right));
    let returning = |game| TaskKind::Returning(MistakeSource { game, made_at: NOW });
    let newcomer =
        TaskView { summary: TrainingSummary::default(), ..task(problem, TaskKind::Rated) };
    for (name, task) in [
        ("first-problem", newcomer),
        ("right", answered(task(problem, TaskKind::Rated), right.clone())),
        ("given-up", answered(task(problem, TaskKind::Rated), None)),
        ("mistake-from-game", task(problem, returning(Some(GAME)))),
        ("mistake-from-training", task(problem, returning(None))),
        ("mistake-cleared", answered(task(problem, returning(None)), right.clone())),
        ("run-begins", task(problem, TaskKind::Run(0))),
        ("run-goes-on", answered(task(problem, TaskKind::Run(4)), right)),
        ("run-over", answered(task(problem, TaskKind::Run(5)), None)),
    ] {
        add_task(sheet, name, task);
    }
    let shared = TrainingReply::Shared(AKI, RunResult { score: 5, best: 9 });
    sheet.reply("run-shared", Reply::Training(shared));
}

/// Adds the problem, its form, and the verdict on a wrong answer, which has the solution.
pub fn add_problem(sheet: &mut Sheet, name: &str, problem: &Problem) {
    let open = || task(problem, TaskKind::Rated);
    let numbers = problem.left().iter().chain(Code::all(problem.digits())).copied();
    let attempts = problem.options().into_iter().chain(numbers.map(Attempt::Number));
    let mut wrong = attempts.filter_map(|attempt| {
        let verdict = problem.judge(attempt).ok().filter(|verdict| *verdict != Verdict::Right)?;
        Some((attempt, verdict))
    });
    // Few numbers fit the latest clues and are still out of a defence's reach, so one is searched for.
    let is_out_of_reach =
        |(_, verdict): &(_, Verdict)| matches!(verdict, Verdict::Wrong(Flaw::OutOfReach(..)));
    let wrong = match problem.theme() {
        Theme::Altered => wrong.max_by_key(is_out_of_reach),
        _ => wrong.next(),
    };
    add_task(sheet, name, open());
    sheet.form(format!("{name}-form"), screens::training::form(sheet.loc, &open()));
    add_task(sheet, &format!("{name}-wrong"), answered(open(), wrong));
}

fn add_task(sheet: &mut Sheet, name: &str, task: TaskView) {
    sheet.reply(name, Reply::Training(TrainingReply::Task(Box::new(task))));
}

fn task(problem: &Problem, kind: TaskKind) -> TaskView {
    let is_run = matches!(kind, TaskKind::Run(_));
    TaskView {
        id: TaskId(u32::MAX),
        kind,
        mode: if is_run { TrainingMode::Run } else { TrainingMode::Rated(None) },
        problem: problem.clone(),
        summary: TrainingSummary { rating: Some(1240), due_mistakes: 2, best_run: 9, solved: 80 },
        answered: None,
    }
}

/// Without an attempt, the player has given up.
fn answered(task: TaskView, attempt: Option<(Attempt, Verdict)>) -> TaskView {
    let is_right = matches!(attempt, Some((_, Verdict::Right)));
    let rating = Some((if is_right { 1228 } else { 1252 }, 1240));
    let effect = AnswerEffect { is_right, rating, returns_in_days: (!is_right).then_some(3) };
    TaskView { answered: Some(AnsweredTask { attempt, effect }), ..task }
}
