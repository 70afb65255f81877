//! What a problem asks.

use super::facts::list;
use crate::{
    rules::Item,
    solver::problems::{Attempt, Problem, Task, Theme},
    view::{Localiser, RichText, rich},
};

pub fn theme_name(loc: Localiser, theme: Theme) -> String {
    loc.plain(&format!("problem-theme-{theme}"))
}

pub fn attempt_label(attempt: Attempt) -> String {
    match attempt {
        Attempt::Number(number) => number.to_string(),
        Attempt::Item(item) => item.to_string(),
        Attempt::Target(digit) => format!("{} {digit}", Item::Target),
    }
}

pub fn task(loc: Localiser, problem: &Problem) -> RichText {
    match problem.task() {
        Task::Name if problem.theme() == Theme::Altered => loc.rich("problem-task-altered"),
        Task::Name => loc.rich("problem-task-deduce"),
        Task::Split { most: 1 } => loc.rich("problem-task-split"),
        Task::Split { most } => rich!(loc, "problem-task-narrow", most = most),
        Task::Item(hand) => {
            let key = if hand.has(Item::Target) {
                "problem-task-item-target"
            } else {
                "problem-task-item"
            };
            rich!(loc, key, items = list(loc, hand.iter()))
        }
        Task::Race(race) => rich!(
            loc,
            "problem-task-race",
            own = race.own.to_string(),
            rival = race.rival_left,
            attack = race.attack.to_string(),
            defence = race.defence.to_string()
        ),
    }
}
