//! `numeron evaluate`, which plays a strategy against every secret and reports the calls it needs.

use std::collections::BTreeMap;

use crate::{
    cli::{
        options::{Length, Threads, one_of},
        progress,
        table::table,
    },
    rules::{Code, Hand},
    solver::search::{Evaluation, Playout, Run, Strategy},
};

#[derive(clap::Args)]
pub struct Options {
    /// How to choose each move
    #[arg(value_parser = one_of::<Strategy>())]
    strategy: Strategy,
    #[command(flatten)]
    length: Length,
    /// The items in hand: a list such as highlow,slash, or all or none
    #[arg(long, default_value_t)]
    items: Hand,
    #[command(flatten)]
    threads: Threads,
    /// Fixes the draws of random and greedy-late
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Instead of the figures, print a line for each secret: the secret, then its steps
    #[arg(long)]
    games: bool,
}

#[derive(serde::Serialize)]
struct Report {
    strategy: String,
    digits: usize,
    items: String,
    secrets: usize,
    total: usize,
    mean: f64,
    worst: usize,
    histogram: BTreeMap<usize, usize>,
    mean_until_known: f64,
    histogram_until_known: BTreeMap<usize, usize>,
    mean_left_by_call: Vec<f64>,
}

impl Options {
    pub(super) fn run(self) -> anyhow::Result<String> {
        let Self { strategy, length: Length { digits }, items: hand, seed, .. } = self;
        let run = Run { strategy, digits, hand, seed };
        let secrets = Code::all(digits).len() as u64;
        let evaluation = progress::showing("Playing", Some(secrets), |bar| {
            self.threads.run(|| run.evaluate(&|| bar.inc(1)))
        })?;
        if self.games {
            return Ok(evaluation.games().iter().map(game_line).collect());
        }
        let report = Report::new(run, &evaluation);
        Ok(if self.json { serde_json::to_string(&report)? + "\n" } else { report.text() })
    }
}

fn game_line(Playout { secret, steps }: &Playout) -> String {
    let steps: Vec<_> = steps.iter().map(ToString::to_string).collect();
    format!("{secret} {}\n", steps.join(" "))
}

impl Report {
    fn new(run: Run, evaluation: &Evaluation) -> Self {
        let by_calls = |counts: &[usize]| {
            counts.iter().copied().enumerate().filter(|&(_, secrets)| secrets > 0).collect()
        };
        Self {
            strategy: run.strategy.to_string(),
            digits: run.digits.count(),
            items: run.hand.to_string(),
            secrets: evaluation.games().len(),
            total: evaluation.total(),
            mean: evaluation.mean(),
            worst: evaluation.worst(),
            histogram: by_calls(evaluation.histogram()),
            mean_until_known: evaluation.mean_until_known(),
            histogram_until_known: by_calls(evaluation.histogram_until_known()),
            mean_left_by_call: evaluation.mean_left_by_call(),
        }
    }

    fn text(&self) -> String {
        let Self { strategy, digits, items, secrets, total, mean, worst, .. } = self;
        let rows = (1..).zip(&self.mean_left_by_call).map(|(call, left): (usize, _)| {
            let count = |by_calls: &BTreeMap<_, usize>| *by_calls.get(&call).unwrap_or(&0);
            let (won, known) = (count(&self.histogram), count(&self.histogram_until_known));
            [call.to_string(), won.to_string(), known.to_string(), format!("{left:.2}")]
        });
        format!(
            "{strategy} against all {secrets} secrets of {digits} digits, items: {items}\n\n\
             To win       {mean:.4} calls (total {total}, worst {worst})\n\
             Until known  {:.4} calls\n\n{}",
            self.mean_until_known,
            table(["Call", "Won", "Known", "Mean left"], rows),
        )
    }
}
