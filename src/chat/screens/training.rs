//! Training: a problem, its form, the verdict with the solution, and a shared streak run.

use super::game::clue_rows;
use super::home;
use crate::{
    chat::{
        TrainingReply,
        layout::{
            Button, Choice, Field, FormScreen, Menu, Panel, Press, Screen, Tone, TrainingPress,
        },
    },
    rules::Seat,
    service::training::{TaskView, TrainingMode},
    view::{Localiser, RichText, names, plain, problem, rich, training},
};

pub fn reply(loc: Localiser, reply: &TrainingReply) -> Screen {
    match reply {
        TrainingReply::Task(task) if task.answered.is_some() => verdict(loc, task),
        TrainingReply::Task(task) | TrainingReply::Form(task) => question(loc, task),
        TrainingReply::Shared(player, run) => {
            let lines = RichText::lines(training::shared_run(loc, *run));
            let start = TrainingPress::Next(TrainingMode::Run);
            Screen::of(names::person(loc, *player) + " " + lines).buttons([button(
                loc,
                "button-try-run",
                start,
                Tone::Main,
            )])
        }
    }
}

fn question(loc: Localiser, task: &TaskView) -> Screen {
    let options = task.problem.options();
    let tone = if options.is_empty() { Tone::Main } else { Tone::Plain };
    let option = |attempt| Button {
        label: problem::attempt_label(attempt),
        press: Press::Training(TrainingPress::Choose(task.id, attempt)),
        tone: Tone::Main,
    };
    Screen::of(RichText::strong(training::title(loc, task)))
        .line(rich!(loc, "training-small-print", text = training::standing(loc, task)))
        .line(training::introduction(loc, task))
        .line(problem::task(loc, &task.problem))
        .panels(clues(loc, task))
        .buttons(options.into_iter().map(option))
        .buttons([
            button(loc, "button-answer", TrainingPress::Ask(task.id), tone),
            button(loc, "button-give-up-problem", TrainingPress::GiveUp(task.id), Tone::Plain),
        ])
        .menu(mode_menu(loc, task.mode))
}

fn verdict(loc: Localiser, task: &TaskView) -> Screen {
    let steps = problem::solution(loc, &task.problem).into_iter().zip(1..);
    let steps = steps.map(|(step, number)| step.numbered(number));
    let lines = training::verdict(loc, task).into_iter().chain(training::consequences(loc, task));
    let next = TrainingPress::Next(task.mode);
    let share = training::shareable_run(task)
        .map(|_| button(loc, "button-share", TrainingPress::Share(task.id), Tone::Plain));
    Screen::of(RichText::lines(lines))
        .panels(clues(loc, task))
        .panels([Panel::titled(loc.rich("training-solution"), steps)])
        .buttons(
            [button(loc, training::next_button_key(task), next, Tone::Main)]
                .into_iter()
                .chain(share)
                .chain([home::button(loc)]),
        )
        .menu(mode_menu(loc, task.mode))
}

pub fn form(loc: Localiser, task: &TaskView) -> FormScreen {
    let label = match task.problem.options().is_empty() {
        true => plain!(loc, "training-form-number", digits = task.problem.digits().count()),
        false => loc.plain("training-form-option"),
    };
    FormScreen {
        title: loc.plain("training-form"),
        submit: Press::Training(TrainingPress::Submit(task.id)),
        context: Some(problem::task(loc, &task.problem).line(clue_rows(loc, task.problem.clues()))),
        fields: vec![Field { key: "answer", label, choices: Vec::new() }],
    }
}

fn clues(loc: Localiser, task: &TaskView) -> Option<Panel> {
    clue_rows(loc, task.problem.clues()).map(|rows| Panel::for_seat(Seat::Host, rows))
}

fn mode_menu(loc: Localiser, current: TrainingMode) -> Menu {
    let choice = |mode| Choice {
        chosen: mode == current,
        ..Choice::new(mode, training::mode_name(loc, mode))
    };
    Menu {
        prompt: loc.plain("training-mode"),
        press: Press::Training(TrainingPress::Mode),
        choices: TrainingMode::all().map(choice).collect(),
        picks: 1,
    }
}

fn button(loc: Localiser, key: &str, press: TrainingPress, tone: Tone) -> Button {
    Button::new(loc, key, Press::Training(press), tone)
}
