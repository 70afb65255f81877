//! The training page. All its words come with it, so that they add nothing to the first page.

use serde::Serialize;

use super::{
    board::Row,
    prose::{Prose, Renderer},
};
use crate::{
    service::{
        Caller,
        training::{TaskView, TrainingMode},
    },
    view::{problem, training},
    web::server::{
        error::{RequestError, WebRefusal},
        viewer::Viewer,
    },
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainingPage {
    task: u32,
    title: String,
    standing: Prose,
    introduction: Option<Prose>,
    question: Prose,
    rows: Vec<Row>,
    digits: usize,
    /// Each option's value and label. There are none if the answer is a number.
    options: Vec<(String, String)>,
    mode: String,
    /// Each mode's key and name.
    modes: Vec<(String, String)>,
    labels: TrainingLabels,
    verdict: Option<TrainingVerdict>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct TrainingLabels {
    mode: String,
    answer: String,
    give_up: String,
    solution: String,
    next: String,
    share: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TrainingVerdict {
    right: bool,
    lines: Vec<Prose>,
    consequences: Vec<Prose>,
    steps: Vec<Prose>,
    /// The text to copy, if the answer has ended a streak run.
    share: Option<String>,
}

/// `mode` is the key of a [`TrainingMode`]. Without one, the themes are mixed.
pub async fn build(
    viewer: &Viewer,
    caller: &Caller,
    mode: Option<&str>,
) -> Result<TrainingPage, RequestError> {
    let mode = mode.map_or(Ok(TrainingMode::Rated(None)), str::parse);
    let mode = mode.or(Err(WebRefusal::NoSuchPage))?;
    let task = viewer.server.app.training.resume(caller, mode).await?;
    let renderer = viewer.renderer();
    let loc = renderer.loc;
    let options = task.problem.options().into_iter();
    Ok(TrainingPage {
        task: task.id.0,
        title: training::title(loc, &task),
        standing: renderer.prose(&training::standing(loc, &task)),
        introduction: training::introduction(loc, &task).map(|text| renderer.prose(&text)),
        question: renderer.prose(&problem::task(loc, &task.problem)),
        rows: task.problem.clues().iter().map(|&clue| Row::solo(loc, clue)).collect(),
        digits: task.problem.digits().count(),
        options: options
            .map(|option| (option.to_string(), problem::attempt_label(option)))
            .collect(),
        mode: mode.to_string(),
        modes: TrainingMode::all()
            .map(|mode| (mode.to_string(), training::mode_name(loc, mode)))
            .collect(),
        labels: TrainingLabels {
            mode: loc.plain("training-mode"),
            answer: loc.plain("button-answer"),
            give_up: loc.plain("button-give-up-problem"),
            solution: loc.plain("training-solution"),
            next: loc.plain(training::next_button_key(&task)),
            share: loc.plain("button-share"),
        },
        verdict: verdict(renderer, &task),
    })
}

fn verdict(renderer: Renderer<'_>, task: &TaskView) -> Option<TrainingVerdict> {
    let loc = renderer.loc;
    let right = task.answered.as_ref()?.effect.is_right;
    let prose = |lines: Vec<_>| lines.iter().map(|line| renderer.prose(line)).collect();
    Some(TrainingVerdict {
        right,
        lines: prose(training::verdict(loc, task)),
        consequences: prose(training::consequences(loc, task)),
        steps: prose(problem::solution(loc, &task.problem)),
        share: training::shareable_run(task).map(|run| training::shared_run(loc, run).join("\n")),
    })
}
