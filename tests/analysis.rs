//! Runs `numeron solve`, `evaluate` and `regenerate` as a user does, and compares their output with
//! known figures.

use std::{
    collections::{BTreeSet, HashMap},
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

fn run(line: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_numeron")).args(line.split(' ')).output().unwrap()
}

fn text(line: &str) -> String {
    let output = run(line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(output.stderr, b"", "{line}: progress is for terminals");
    String::from_utf8(output.stdout).unwrap()
}

fn report(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"))).unwrap()
}

fn refusal(line: &str) -> String {
    let output = run(line);
    assert!(!output.status.success() && output.stdout.is_empty(), "{line}");
    String::from_utf8(output.stderr).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn two_places(value: &Value) -> String {
    format!("{:.2}", number(value))
}

fn candidates(steps: &str) -> usize {
    report(&format!("solve {steps} --effort 0"))["candidates"].as_array().unwrap().len()
}

/// Converts a move's expected calls to the total over this many secrets.
fn total(valued: &Value, secrets: u32) -> f64 {
    (number(&valued["expected_calls"]) * f64::from(secrets)).round()
}

#[test]
fn calls_split_the_candidates_as_published() {
    let first = report("solve --call 987");
    let sizes = json!({"0-0": 210, "0-1": 252, "0-2": 63, "0-3": 2, "1-0": 126, "1-1": 42,
        "1-2": 3, "2-0": 21, "3-0": 1});
    assert_eq!((&first["partition"], &*two_places(&first["mean_left"])), (&sizes, "180.09"));

    let second = report("solve 987=0-1 --call 765");
    let sizes = json!({"0-0": 80, "0-1": 75, "0-2": 19, "0-3": 1, "1-0": 45, "1-1": 18, "1-2": 2,
        "2-0": 11, "3-0": 1});
    assert_eq!((&second["partition"], &*two_places(&second["mean_left"])), (&sizes, "58.98"));

    let fresh = report("solve 987=0-1 --call 654");
    let sizes = json!({"0-0": 72, "0-1": 96, "0-2": 18, "1-0": 48, "1-1": 12, "2-0": 6});
    assert_eq!((&fresh["partition"], &*two_places(&fresh["mean_left"])), (&sizes, "68.29"));
}

#[test]
fn items_split_the_candidates_as_published() {
    let patterns = ["LLL", "LLH", "LHL", "LHH", "HLL", "HLH", "HHL", "HHH"];
    let sizes = patterns.map(|pattern| candidates(&format!("highlow={pattern}")));
    assert_eq!(sizes, [60, 100, 100, 100, 100, 100, 100, 60]);
    let sizes: Vec<_> = (2..=9).map(|spread| candidates(&format!("slash={spread}"))).collect();
    assert_eq!(sizes, [48, 84, 108, 120, 120, 108, 84, 48]);
}

#[test]
fn the_greedy_strategies_reach_their_totals() {
    for (strategy, total, until_known) in [
        ("greedy-candidates", 3708, "4.67"),
        ("greedy", 3647, "4.35"),
        ("greedy --items highlow", 2736, "3.06"),
        ("greedy --items slash", 2649, "3.01"),
    ] {
        let found = report(&format!("evaluate {strategy}"));
        assert_eq!(found["total"], total, "{strategy}");
        assert_eq!(two_places(&found["mean_until_known"]), until_known, "{strategy}");
    }
    assert_eq!(two_places(&report("evaluate greedy")["mean_left_by_call"][0]), "180.09");
    assert_eq!(report("evaluate greedy --digits 4")["total"], 26551);
    assert_eq!(report("evaluate greedy --digits 5")["total"], 173_576);
}

#[test]
fn the_random_strategies_average_their_figures() {
    for (strategy, until_known, to_win) in [("random", 4.77, 5.24), ("greedy-late", 4.33, 5.05)] {
        let runs: Vec<_> =
            (0..40).map(|seed| report(&format!("evaluate {strategy} --seed {seed}"))).collect();
        for (key, expected) in [("mean_until_known", until_known), ("mean", to_win)] {
            let mean = runs.iter().map(|run| number(&run[key])).sum::<f64>() / runs.len() as f64;
            assert!((mean - expected).abs() < 0.015, "{strategy} {key}: {mean}");
        }
    }
}

#[test]
fn the_seed_decides_a_run_and_the_threads_do_not() {
    let games = |options| text(&format!("evaluate random --games {options}"));
    assert_eq!(games("--seed 7 --threads 1"), games("--seed 7 --threads 3"));
    assert_ne!(games("--seed 7"), games("--seed 8"));
}

#[test]
fn best_reaches_the_three_digit_optima() {
    for (items, optimum) in [
        ("none", 3575),
        ("highlow", 2678),
        ("slash", 2593),
        ("target", 3174),
        ("highlow,slash", 1916),
        ("all", 1872),
    ] {
        assert_eq!(report(&format!("evaluate best --items {items}"))["total"], optimum, "{items}");
        let best = &report(&format!("solve --items {items} --top 1"))["best"][0];
        assert_eq!((total(best, 720), &best["exact"]), (f64::from(optimum), &json!(true)));
    }
    let second = &report("solve --items target")["best"][1];
    assert_eq!((&second["move"], total(second, 720)), (&json!("target=0"), 3198.0));
}

/// Checks the games that the strategy `best` plays with an independent implementation of the rules,
/// and returns their total number of calls.
fn replayed_total(digits: usize, secrets: usize) -> usize {
    let games = text(&format!("evaluate best --digits {digits} --games"));
    let (mut played, mut moves, mut total) = (BTreeSet::new(), HashMap::new(), 0);
    for game in games.lines() {
        let words: Vec<_> = game.split(' ').collect();
        let (secret, steps) = (words[0], &words[1..]);
        for (turn, step) in steps.iter().enumerate() {
            let (call, answer) = step.split_once('=').unwrap();
            assert_eq!(call.chars().collect::<BTreeSet<_>>().len(), digits, "{game}");
            let eat = secret.chars().zip(call.chars()).filter(|(a, b)| a == b).count();
            let bite = call.chars().filter(|&digit| secret.contains(digit)).count() - eat;
            assert_eq!(answer, format!("{eat}-{bite}"), "{game}");
            assert_eq!(call == secret, turn + 1 == steps.len(), "{game}");
            // A call may depend on the answers so far, and on nothing else.
            assert_eq!(*moves.entry(steps[..turn].to_vec()).or_insert(call), call, "{game}");
        }
        assert!(played.insert(secret));
        total += steps.len();
    }
    assert_eq!(played.len(), secrets);
    total
}

#[test]
fn the_four_digit_book_plays_the_optimum() {
    assert_eq!(replayed_total(4, 5040), 26274);
    let best = &report("solve --digits 4")["best"][0];
    assert_eq!((total(best, 5040), &best["exact"]), (26274.0, &json!(true)));
}

#[test]
fn the_four_digit_book_plays_its_optimum_with_items() {
    for (items, least) in [("highlow", 19426), ("slash", 21599), ("all", 14284)] {
        assert_eq!(report(&format!("evaluate best --digits 4 --items {items}"))["total"], least);
        let best = &report(&format!("solve --digits 4 --items {items} --top 1"))["best"][0];
        assert_eq!((total(best, 5040), &best["exact"]), (f64::from(least), &json!(true)));
    }
}

#[test]
fn the_lower_bound_for_three_digits_is_the_optimum() {
    assert!(text("bound").ends_with("at least 4.9652 calls (total 3575)\n"));
}

#[test]
fn the_five_digit_book_plays_what_it_claims() {
    let played = replayed_total(5, 30240);
    assert!(played < 171_824, "{played}");
    let best = &report("solve --digits 5")["best"][0];
    assert_eq!((total(best, 30240), &best["exact"]), (played as f64, &json!(false)));
}

#[test]
fn an_item_is_offered_once_and_one_a_turn() {
    let moves = |steps: &str| -> Vec<String> {
        let best = report(&format!("solve {steps} --items highlow,slash --top 720"))["best"].take();
        let names = best.as_array().unwrap().iter().map(|valued| valued["move"].as_str().unwrap());
        names.filter(|name| name.starts_with(char::is_alphabetic)).map(String::from).collect()
    };
    assert_eq!(moves("highlow=HLH"), [""; 0]);
    assert_eq!(moves("highlow=HLH 506=0-1"), ["slash"]);
    assert_eq!(moves("highlow=HLH 506=0-1 reveal=1@2"), ["slash"]);
}

#[test]
fn a_change_makes_some_candidates_likelier() {
    let found = report("solve 012=2-0 change=1L");
    let chances: Vec<_> = found["chances"].as_array().unwrap().iter().map(number).collect();
    assert_eq!(chances.len(), found["candidates"].as_array().unwrap().len());
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(chances.iter().any(|&chance| chance > 1.5 * chances[1]));
    assert_eq!(found["best"][0]["exact"], true);
}

#[test]
fn mistakes_are_named() {
    assert!(refusal("solve 987=0-0 123=1-0 789=1-0 456=0-0").contains("step 3, 789=1-0"));
    assert!(refusal("solve 987=2-1").contains("step 1, 987=2-1"));
    assert!(refusal("solve 9876=0-1").contains("--digits"));
    assert!(refusal("solve 998=0-1").contains("998=0-1"));
    assert!(refusal("solve --call 112").contains("repeats the digit 1"));
    assert!(refusal("solve --digits 6").contains("3, 4 or 5"));
    assert!(refusal("solve --items sword").contains("highlow"));
    assert!(refusal("evaluate clever").contains("greedy-late"));
}

#[test]
fn the_tables_hold_the_figures() {
    let words = |line: &str| text(line).split_whitespace().collect::<Vec<_>>().join(" ");
    let solved = words("solve 987=0-1 --call 765");
    for part in ["252 candidates 018 019", "4.2302 exact", "mean left 58.98", "0-0 80 31.75%"] {
        assert!(solved.contains(part), "{part} in {solved}");
    }
    let evaluated = words("evaluate greedy");
    for part in ["5.0653 calls (total 3647, worst 6)", "Mean left 1 1 1 180.09"] {
        assert!(evaluated.contains(part), "{part} in {evaluated}");
    }
}

#[test]
fn a_narrow_book_is_written_to_its_file_and_marked_as_unproven() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.txt");
    let mut command = Command::new(env!("CARGO_BIN_EXE_numeron"));
    command.args(["regenerate", "--digits", "4", "--breadth", "1", "--output"]).arg(&path);
    assert!(command.status().unwrap().success());
    let book = std::fs::read_to_string(path).unwrap();
    let total = book.lines().nth(1).unwrap().strip_prefix("none 5040 0123 ~").unwrap();
    assert!((26274..26551).contains(&total.parse().unwrap()), "{total}");
}

#[test]
fn steps_may_be_written_as_the_bot_shows_them() {
    let plain = report("solve 012=0-1 slash=6");
    assert_eq!(report("solve 012=0E1B slash=6"), plain);
    assert_eq!(report("solve 1. 012 → 0EAT 1BITE SLASH: 6"), plain);
    assert!(refusal("solve 012=0E").contains("\"012=0E\""));

    let mut solve = Command::new(env!("CARGO_BIN_EXE_numeron"));
    solve.args(["solve", "-", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut solve = solve.spawn().unwrap();
    let pasted = "\u{FEFF}<@17> **012 → 0EAT 1BITE**\r\n\r\n<@17> **SLASH → 6**\r\n";
    solve.stdin.take().unwrap().write_all(pasted.as_bytes()).unwrap();
    let output = solve.wait_with_output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<Value>(&output).unwrap(), plain);
}

/// A scan that reads the rest of the input again for each step makes this test run for minutes.
#[test]
fn the_longest_input_is_read_to_its_last_step() {
    let mut solve = Command::new(env!("CARGO_BIN_EXE_numeron"));
    solve.args(["solve", "-", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut solve = solve.spawn().unwrap();
    let steps = "012=0-1\n".repeat(8191) + "slash=6\n";
    assert_eq!(steps.len(), 65_536);
    solve.stdin.take().unwrap().write_all(steps.as_bytes()).unwrap();
    let output = solve.wait_with_output().unwrap().stdout;
    let read: Value = serde_json::from_slice(&output).unwrap();
    assert_eq!(read["candidates"], report("solve 012=0-1 slash=6")["candidates"]);
}

#[test]
fn with_the_rivals_steps_comes_the_chance_to_win() {
    let win = |steps: &str| number(&report(&format!("solve {steps}"))["win"]);
    // The user has two candidates and one call, since the rival is sure to hit next.
    assert!((win("012=0-3 --rival 345=0-3 453=0-3") - 0.5).abs() < 1e-6);
    assert_eq!(win("012=0-3 --items double --rival-items none --rival 345=0-3 453=0-3"), 1.0);
    let defended = text("solve 012=0-0 --items shuffle --rival 345=0-3 453=0-3 --secret 534");
    assert!(defended.ends_with("with shuffle\n"), "{defended}");
    assert!(report("solve 012=0-1").get("win").is_none());
    assert!(refusal("solve --rival 012=0-0 --secret 123").contains("does not fit"));
    assert!(refusal("solve --rival 012=2-1").contains("the rival's steps"));
}

#[test]
fn the_chance_to_win_agrees_with_the_exact_race() {
    assert!((number(&report("solve --rival")["win"]) - 0.6713).abs() < 0.0001);
    // Over the 210 × 210 pairs of secrets, at 2 points for a win, the user scores 61762.
    let second = report("solve 012=0-0 --rival 012=0-0");
    assert!((number(&second["win"]) - 61762.0 / 88200.0).abs() < 1e-9);
}

#[test]
fn the_race_comes_as_a_table_too() {
    let table = text("race --table");
    assert!(table.contains("67.13%") && table.contains("ignore their own secret"), "{table}");
    let row = table.lines().find(|line| line.starts_with("0-0")).unwrap();
    // The table rounds this position's chance, 61762 / (2 × 210 × 210), to 70%.
    assert!(row.starts_with("0-0  345 70%"), "{row}");
}
