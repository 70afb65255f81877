//! A problem's answer and solution, and the flaw of a wrong attempt, in words.

use super::{
    facts::{self, list},
    reasoning,
    task::attempt_label,
};
use crate::{
    rules::{Clue, Item},
    solver::problems::{
        Attempt, Flaw, Problem, Race, RaceOdds, Replies, Step, Task, reply_instead,
    },
    view::{Localiser, RichText, game::moves, joined, rich},
};

/// Names a right answer, and says if there are others.
pub fn answer(loc: Localiser, problem: &Problem) -> RichText {
    let label = attempt_label(problem.answer());
    rich!(loc, "problem-answer", answer = label, others = problem.answers().len() - 1)
}

pub fn flaw(loc: Localiser, problem: &Problem, flaw: &Flaw) -> RichText {
    match flaw {
        &Flaw::Breaks(number, clue) => rich!(
            loc,
            "flaw-breaks",
            number = number.to_string(),
            would = facts::clue(loc, reply_instead(clue, number)),
            clue = facts::clue(loc, clue)
        ),
        &Flaw::OutOfReach(number, Clue::Change(place, class)) => {
            rich!(
                loc,
                "flaw-change",
                number = number.to_string(),
                place = place.number(),
                class = class.to_string()
            )
        }
        Flaw::OutOfReach(number, _) => rich!(loc, "flaw-shuffle", number = number.to_string()),
        Flaw::Confuses(reply, numbers) => {
            rich!(
                loc,
                "flaw-confuses",
                numbers = list(loc, numbers),
                reply = facts::clue(loc, *reply)
            )
        }
        Flaw::TwoCallsAreTooFew(reply, numbers) => {
            rich!(
                loc,
                "flaw-double",
                numbers = list(loc, numbers),
                reply = facts::clue(loc, *reply)
            )
        }
        &Flaw::Worse(item) => {
            let Some((race, odds)) = race_of(problem) else { return RichText::default() };
            let other = if item == race.attack { race.defence } else { race.attack };
            let (worse, better) = (odds.attack.min(odds.defence), odds.attack.max(odds.defence));
            rich!(
                loc,
                "flaw-worse",
                item = item.to_string(),
                worse = percent(worse),
                other = other.to_string(),
                better = percent(better)
            )
        }
    }
}

/// Returns the steps of the solution. A step may have several lines.
pub fn solution(loc: Localiser, problem: &Problem) -> Vec<RichText> {
    let mut steps = Vec::new();
    let mut listed = Vec::new();
    for (index, step) in problem.steps().iter().enumerate() {
        let mut text = reasoning::step(loc, step);
        match step {
            Step::List(numbers) => listed.clone_from(numbers),
            Step::RuleOut(number, _) => listed.retain(|other| other != number),
            _ => {}
        }
        let next = problem.steps().get(index + 1);
        if matches!(step, Step::RuleOut(..)) && !matches!(next, Some(Step::RuleOut(..))) {
            text = text.line(rich!(loc, "step-left", numbers = list(loc, &listed)));
        }
        match (step, next) {
            (Step::List(numbers), Some(Step::Defence(defence, _))) => {
                text = rich!(
                    loc,
                    "step-list-before",
                    item = joined(defence.item(), ""),
                    number = list(loc, numbers)
                );
            }
            (Step::List(numbers), Some(Step::RuleOut(..))) => {
                text = rich!(loc, "step-list-unchecked", numbers = list(loc, numbers));
            }
            _ => {}
        }
        steps.push(text);
    }
    let with_replies = |intro: RichText, question| {
        intro.line(replies(loc, &Replies::to(question, problem.left())))
    };
    match (problem.task(), problem.answer()) {
        (Task::Name, _) => {}
        (Task::Split { most }, call) => {
            steps.push(with_replies(
                rich!(loc, "step-split", call = call.to_string(), most = most),
                call,
            ));
        }
        (Task::Item(_), Attempt::Item(Item::Double)) => {
            let call = Attempt::Number(problem.first_of_two_calls());
            steps.push(with_replies(rich!(loc, "step-double", call = call.to_string()), call));
        }
        (Task::Item(_), item) => {
            steps.push(with_replies(rich!(loc, "step-item", item = attempt_label(item)), item))
        }
        (Task::Race(_), _) => steps.extend(
            race_of(problem)
                .into_iter()
                .flat_map(|(race, odds)| race_steps(loc, problem, race, &odds)),
        ),
    }
    steps
}

fn race_of(problem: &Problem) -> Option<(Race, RaceOdds)> {
    let Task::Race(race) = problem.task() else { return None };
    Some((race, race.odds(problem.left())?))
}

fn race_steps(loc: Localiser, problem: &Problem, race: Race, odds: &RaceOdds) -> [RichText; 3] {
    let (left, hits, attack) =
        (problem.left().len(), odds.replies.0.len(), race.attack.to_string());
    let attack_outcome = match race.rival_left {
        _ if hits == left => loc.rich("step-attack-sure"),
        1 => rich!(
            loc,
            "step-attack-or-lose",
            hits = hits,
            left = left,
            chance = percent(odds.attack)
        ),
        rival => rich!(
            loc,
            "step-attack-or-wait",
            hits = hits,
            left = left,
            rival = rival,
            chance = percent(odds.attack)
        ),
    };
    let rival = odds.rival_left_after;
    let defence = match odds.place {
        Some(place) => rich!(
            loc,
            "step-defend-change",
            place = place.number(),
            own = race.own.to_string(),
            rival = rival
        ),
        None => rich!(loc, "step-defend-shuffle", rival = rival),
    };
    let defence_outcome = rich!(
        loc,
        "step-defend-outcome",
        call = odds.call.to_string(),
        misses = left - 1,
        left = left,
        rival = rival,
        attack = attack.clone(),
        chance = percent(odds.defence)
    );
    [
        rich!(loc, "step-attack", item = attack)
            .line(replies(loc, &odds.replies))
            .line(attack_outcome),
        defence.line(defence_outcome),
        rich!(loc, "step-better", item = attempt_label(problem.answer())),
    ]
}

fn replies(loc: Localiser, replies: &Replies) -> RichText {
    RichText::lines(replies.0.iter().map(|(reply, numbers)| {
        let numbers = facts::join(loc, "problem-choices", numbers);
        // The call itself has just been named.
        let reply = match *reply {
            Clue::Call(_, answer) => RichText::code(moves::answer(answer)),
            _ => facts::clue(loc, *reply),
        };
        rich!(loc, "step-reply", reply = reply, numbers = numbers)
    }))
}

fn percent(chance: f64) -> u8 {
    (100.0 * chance).round() as u8
}
