//! Tests `numeron engine`, and outside programs in the arena, by running the built program.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

const NUMERON: &str = env!("CARGO_BIN_EXE_numeron");

fn answers_to_bytes(options: &str, input: Vec<u8>) -> Vec<Value> {
    let mut engine = Command::new(NUMERON);
    engine.arg("engine").args(options.split_whitespace());
    let mut engine = engine.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut pipe = engine.stdin.take().unwrap();
    std::thread::spawn(move || pipe.write_all(&input));
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn answers(options: &str, requests: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let lines: String = requests.into_iter().map(|request| format!("{request}\n")).collect();
    answers_to_bytes(options, lines.into())
}

fn asking_a_move(first: bool, steps: &str) -> Value {
    let steps: Vec<_> = steps.split_whitespace().collect();
    let rules = json!({"digits": 3, "items": "all", "fair": true, "reply": false});
    json!({"ask": "move", "rules": rules, "first": first, "secret": "408", "steps": steps})
}

#[test]
fn in_a_fair_draft_a_side_has_exactly_the_items_that_the_request_lists() {
    let request = |rival| {
        json!({
            "ask": "move", "rules": {"items": "draft", "fair": true}, "first": true, "secret": "408",
            "hands": {"own": "double,slash,change", "rival": rival},
            "steps": ["012=0-1", "target=4@1", "947=0-1"],
        })
    };
    let answers = answers("", ["double,target,slash,change", "double,slash,change"].map(request));
    assert!(answers[0]["move"].is_string(), "{}", answers[0]);
    assert!(answers[1]["error"].as_str().unwrap().contains("TARGET was not dealt"));
}

#[test]
fn the_engine_drafts_hides_and_moves() {
    let hands = json!({"own": "double,slash,shuffle", "rival": "highlow,target,change"});
    let answers = answers(
        "",
        [
            json!({"ask": "draft", "rules": {"items": "draft"}}),
            json!({"ask": "secret", "rules": {"digits": 5, "items": "draft"}, "hands": hands}),
            asking_a_move(true, "012=0-1 slash=8 947=0-1"),
            asking_a_move(true, "012=0-1 double"),
            asking_a_move(true, "012=0-3 567=0-0 120=0-3 567=0-0"),
        ],
    );
    assert_eq!(answers[0]["hand"].as_str().unwrap().split(',').count(), 3);
    assert_eq!(answers[1]["secret"].as_str().unwrap().len(), 5);
    assert!((0.2..0.8).contains(&answers[2]["win"].as_f64().unwrap()), "{}", answers[2]);
    assert!(answers[3]["move"].as_str().unwrap().starts_with("pick="));
    assert_eq!(answers[4], json!({"move": "201", "win": 1.0}));
}

#[test]
fn a_game_number_and_the_seed_fix_the_draws_and_without_either_they_are_fresh() {
    let secrets = |options, game: Option<u64>| {
        answers(options, vec![json!({"ask": "secret", "rules": {"digits": 5}, "game": game}); 3])
    };
    let tied = secrets("--seed 1", Some(7));
    assert!(tied.iter().all(|answer| *answer == tied[0]));
    assert_eq!(secrets("--seed 1", Some(7)), tied);
    assert_ne!(secrets("--seed 1", Some(8)), tied);
    assert_ne!(secrets("--seed 2", Some(7)), tied);
    let untied = secrets("--seed 1", None);
    assert_ne!(untied[0], untied[1]);
    assert_eq!(secrets("--seed 1", None), untied);
    assert_ne!(secrets("", None), secrets("", None));
}

#[test]
fn each_bad_request_gets_its_cause_and_the_engine_reads_on() {
    let with = |key: &str, value: Value| {
        let mut request = asking_a_move(true, "");
        request[key] = value;
        request
    };
    let cases = [
        (json!([1]), "one JSON object"),
        (json!({"ask": "mercy"}), "`draft`, `secret`, `move`"),
        (json!({"ask": "secret", "rules": {"items": "draft"}}), "both hands"),
        (json!({"ask": "move"}), "\"first\""),
        (with("rules", json!({"digits": 6})), "3, 4 or 5"),
        (with("rules", json!({"fiar": true})), "fiar"),
        (with("secret", json!("448")), "repeats the digit 4"),
        (with("steps", json!(["x".repeat(70_000)])), "at most 65536 bytes"),
        (asking_a_move(true, "012=0-1 sword"), "step 2, \"sword\""),
        (asking_a_move(true, "slash=8"), "fair start"),
        (asking_a_move(true, "0123=0-1"), "3 digits"),
        (asking_a_move(true, "012=0-1 highlow=LLHH"), "3 digits"),
        (asking_a_move(true, "012=2-1"), "no secret fits"),
        (asking_a_move(true, "012=0-1 double 345=0-1"), "price"),
        (asking_a_move(true, "012=0-1"), "the other side is to move"),
        (asking_a_move(true, "012=3-0"), "over"),
        (asking_a_move(false, "408=0-0"), "does not fit"),
    ];
    let answers = answers("", cases.iter().map(|case| case.0.clone()));
    assert_eq!(answers.len(), cases.len());
    for (answer, (_, cause)) in answers.iter().zip(cases) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[test]
fn lines_are_read_as_any_system_writes_them() {
    let input = b"\xEF\xBB\xBF{\"ask\": \"secret\"}\r\n\xFF\n\n {\"ask\": \"secret\"}";
    let answers = answers_to_bytes("", input.into());
    let fine: Vec<_> = answers.iter().map(|answer| answer["secret"].is_string()).collect();
    assert_eq!(fine, [true, false, false, true]);
}

fn arena(a: &str, options: &str) -> Result<Value, String> {
    let mut arena = Command::new(NUMERON);
    let output = arena.args(["arena", a, "hard", "--json"]).args(options.split(' ')).output();
    let output = output.unwrap();
    assert_eq!(output.status.success(), !output.stdout.is_empty());
    serde_json::from_slice(&output.stdout).map_err(|_| String::from_utf8(output.stderr).unwrap())
}

#[test]
fn through_the_protocol_the_master_plays_the_same_games() {
    let engine = format!("engine:{} engine --seed 0", shlex::try_quote(NUMERON).unwrap());
    for rules in [
        "--items all --fair",
        "--items draft --reply",
        "--items draft --fair",
        "--items draft --fair --digits 4",
        "--items change --b-items all",
    ] {
        let options = format!("{rules} --games 30 --time-limit 600");
        let [mut outside, inside] = [&engine, "master"].map(|a| arena(a, &options).unwrap());
        outside["players"][0] = "master".into();
        assert_eq!(outside, inside);
    }
}

#[cfg(unix)]
#[test]
fn a_program_at_fault_is_named_with_what_it_did() {
    let always = |reply: Value| {
        let script = format!("while read -r line; do echo '{reply}'; done");
        format!("engine:sh -c {}", shlex::try_quote(&script).unwrap())
    };
    let playing = |mv| always(json!({"secret": "123", "move": mv}));
    for (program, cause) in [
        (playing("slash"), "illegal move \"slash\": this turn has had its item"),
        (playing("112"), "repeats the digit 1"),
        (playing("shuffle=456"), "keeps the secret's digits"),
        (playing("resign"), "a move is a call"),
        (always(json!({"secret": "1234"})), "\"1234\" is no secret"),
        (always(json!({})), "has no \"secret\""),
        (always(json!({"error": "lost"})), "the error \"lost\""),
        (always(json!("hello")), "one JSON object"),
        ("engine:true".into(), "ended without an answer"),
        ("engine:./no-such-program".into(), "cannot start it"),
    ] {
        let error = arena(&program, "--items all --games 1").unwrap_err();
        assert!(error.contains(cause) && error.contains("game 1"), "{error}");
        assert!(error.contains("The request was {\"ask\""), "{error}");
    }
    let error = arena("engine:sleep 60", "--time-limit 0.05").unwrap_err();
    assert!(error.contains("no answer within 50ms"), "{error}");
}

/// Every process of an outside program inherits the arena's standard error. These tests wait for
/// that pipe to close, which happens only once all of those processes have ended.
#[cfg(unix)]
mod leaves_no_process_behind {
    use std::{
        io::{self, BufRead, BufReader},
        os::unix::process::{CommandExt, ExitStatusExt},
        process::{Child, ChildStderr},
        sync::mpsc,
        thread,
        time::Duration,
    };

    use rustix::process::{Pid, Signal, kill_process_group};

    use super::*;

    /// A wrapper script whose child process never answers.
    const HUNG: &str = "engine:sh -c 'sleep 120 & echo started >&2; wait'";

    /// Starts `numeron`, and returns once the outside program has started its child.
    fn start(arguments: &[&str]) -> (Child, BufReader<ChildStderr>) {
        let mut command = Command::new(NUMERON);
        command.args(arguments).args(["--threads", "1"]).process_group(0);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut errors, mut line) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        errors.read_line(&mut line).unwrap();
        assert_eq!(line, "started\n");
        (child, errors)
    }

    fn assert_closes(mut errors: BufReader<ChildStderr>) {
        let (closed, closing) = mpsc::channel();
        thread::spawn(move || closed.send(io::copy(&mut errors, &mut io::sink()).is_ok()));
        assert_eq!(closing.recv_timeout(Duration::from_secs(60)), Ok(true), "a process is left");
    }

    #[test]
    fn after_a_late_answer() {
        let runs = [&["arena", "easy"][..], &["exploit"]]
            .map(|command| start(&[command, &[HUNG, "--time-limit", "2"]].concat()));
        for (mut child, errors) in runs {
            assert_eq!(child.wait().unwrap().code(), Some(1));
            assert_closes(errors);
        }
    }

    #[test]
    fn after_a_finished_series() {
        let script = r#"sleep 120 & echo started >&2; exec "$0" engine --level easy"#;
        let engine = format!("engine:{}", shlex::try_join(["sh", "-c", script, NUMERON]).unwrap());
        let (mut child, errors) =
            start(&["arena", "easy", &engine, "--games", "2", "--time-limit", "600"]);
        assert!(child.wait().unwrap().success());
        assert_closes(errors);
    }

    #[test]
    fn after_ctrl_c_or_another_signal() {
        // The first request is sent only once the program is being watched.
        let hung = HUNG.replace("sleep", "read -r request; sleep");
        for command in [&["arena", "easy"][..], &["exploit"]] {
            for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
                let (mut child, errors) =
                    start(&[command, &[&hung, "--time-limit", "600"]].concat());
                // A terminal signals the whole foreground group.
                kill_process_group(Pid::from_child(&child), signal).unwrap();
                assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
                assert_closes(errors);
            }
        }
    }
}
