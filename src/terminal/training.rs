//! Training at the terminal: a problem, a typed answer, its verdict, and the next problem.

use anyhow::{Result, bail};

use super::{
    input::Input,
    line::{self, Line},
};
use crate::{
    chat::{
        Command, Outcome, Reply, TrainingCommand, TrainingReply, asks_for_help,
        layout::Screen,
        screens::{self, training::reply},
    },
    service::training::{TaskView, TrainingMode},
    view::{Localiser, RichText, joined, problem, rich},
};

/// Puts problems until the player or the input stops. `run` carries out a command.
pub fn train(
    mode: TrainingMode,
    loc: Localiser,
    run: impl Fn(Command) -> Outcome,
    print: impl Fn(&Screen) -> Result<()>,
) -> Result<()> {
    let mut input = Input::open()?;
    let run = |command| match run(Command::Training(command)) {
        Ok(Reply::Training(TrainingReply::Task(task))) => Ok(task),
        Ok(_) => unreachable!("the terminal asks only for tasks and verdicts"),
        Err(cause) => Err(Box::new(screens::problem::explain(loc, &cause))),
    };
    loop {
        let task = match run(TrainingCommand::Next(mode)) {
            Ok(task) => task,
            Err(refusal) => bail!(refusal.text.to_plain()),
        };
        let (id, prompt) = (task.id, prompt(loc, &task));
        print(&reply(loc, &TrainingReply::Task(task)))?;
        let prompt = Screen::of(prompt);
        print(&prompt)?;
        let verdict = loop {
            let Some(text) = line_unless_quit(&mut input)? else { return Ok(()) };
            let command = match text.trim().trim_start_matches('/').to_lowercase().as_str() {
                "" => continue,
                word if asks_for_help(word) => {
                    print(&prompt)?;
                    continue;
                }
                "solution" | "解説" => TrainingCommand::GiveUp(id),
                _ => TrainingCommand::Type(id, text),
            };
            match run(command) {
                Ok(verdict) => break verdict,
                Err(refusal) => print(&refusal)?,
            }
        };
        print(&reply(loc, &TrainingReply::Task(verdict)))?;
        // A person needs time to read the solution before the next problem pushes it away.
        if input.is_keyboard() {
            print(&Screen::of(loc.rich("training-type-next")))?;
            if line_unless_quit(&mut input)?.is_none() {
                return Ok(());
            }
        }
    }
}

fn line_unless_quit(input: &mut Input) -> Result<Option<String>> {
    Ok(input.line()?.filter(|text| !matches!(line::read(text, false), Line::Quit)))
}

fn prompt(loc: Localiser, task: &TaskView) -> RichText {
    let options = task.problem.options();
    if options.is_empty() {
        return loc.rich("training-type-number");
    }
    let labels = options.into_iter().map(problem::attempt_label);
    rich!(loc, "training-type-option", options = joined(labels, &loc.plain("list-separator")))
}
