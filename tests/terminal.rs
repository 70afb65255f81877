//! Tests of `numeron play`, with piped input and no settings.

use std::{
    io::Write,
    process::{Command, Stdio},
};

/// Runs `numeron play`. Returns whether it succeeded, and all its output.
fn play(args: &str, input: impl AsRef<[u8]>) -> (bool, String) {
    let home = tempfile::tempdir().unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_numeron"))
        .arg("play")
        .args(args.split_whitespace())
        .current_dir(&home)
        .env_clear()
        .env("DATABASE_URL", "sqlite://the-bots.db")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The write may fail, because a game that ends early leaves input unread.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "it writes no file");
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
fn assert_in_order(output: &str, parts: &[&str]) {
    parts.iter().fold(output, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in:\n{output}")).1
    });
}

#[test]
fn a_puzzle_is_played_to_its_review_in_plain_text() {
    let (succeeded, output) =
        play("--puzzle 15", b"\xEF\xBB\xBF950\r\n\n11\n1\xFF\n/dance\n/hint\n/call 905\n");
    assert!(succeeded && !output.contains(['\x1B', '*', '`']), "{output}");
    assert_in_order(
        &output,
        &[
            "950 → 1EAT 2BITE",
            "That has 2 digits",
            "\u{FFFD} is not a digit",
            "/help lists",
            "059 590 905",
            "905 → 3EAT 0BITE",
            "wins in 2 calls",
            "Review",
            "720 → 3 possible",
        ],
    );
}

#[test]
fn practice_takes_a_draft_a_secret_and_items() {
    // If the bot opens with DOUBLE, the line `1` picks a place. Otherwise it is a harmless bad
    // call.
    let input = "01234\n/draft highlow slash target\n/draft slash shuffle change\n01234\n1\n\
                 /item shuffle 43210\n/secret\n/resign\n";
    let (succeeded, output) = play("--level easy --digits 5 --items draft", input);
    assert!(succeeded);
    assert_in_order(
        &output,
        &[
            "Pick your items first",
            "not both",
            "Player holds SLASH · SHUFFLE · CHANGE",
            "Player to call",
            "Player SHUFFLE",
            "Your secret is 43210",
            "Bot wins",
            "sha256sum",
        ],
    );
}

#[test]
fn input_that_ends_early_leaves_the_game_and_shows_no_secret() {
    let (succeeded, output) = play("--puzzle 15 --digits 4 --lang ja", "/help\n０１２３\n");
    assert!(succeeded && !output.contains("9056"));
    assert_in_order(&output, &["第15問", "入力できること", "0123 → 0EAT 1BITE", "途中で終了"]);
}

#[test]
fn bad_options_end_with_the_cause() {
    for (args, cause) in [
        ("--puzzle 15 --digits 5", "3 or 4 digits"),
        ("--puzzle -1", "from 1 to"),
        ("--digits 6", "3, 4, 5"),
        ("--level expert", "easy, normal, hard, master"),
        ("--puzzle --items none", "cannot be used with"),
    ] {
        let (succeeded, output) = play(args, "");
        assert!(!succeeded && output.contains(cause), "{args}: {output}");
    }
}

#[test]
fn a_line_past_the_limit_is_refused_with_the_limit() {
    let (succeeded, output) = play("--puzzle 15", "1".repeat(1 << 20));
    assert!(!succeeded && output.contains("longer than 4096 bytes"), "{output}");
}

#[test]
fn a_fair_match_is_played_to_its_end_and_then_once_more() {
    let game = "012\n/resign\n";
    let (succeeded, output) =
        play("--level easy --fair --best-of 3", format!("{game}{game}rematch\n{game}"));
    assert!(succeeded);
    let steps = [
        "fair start · best of 3",
        "0–1",
        "This time",
        "takes the match",
        "0–2",
        "best of 3",
        "0–1",
        "unfinished",
    ];
    assert_in_order(&output, &steps);
}

#[test]
fn it_ends_with_its_game_though_the_pipe_stays_open() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_numeron"));
    let command = command.args(["play", "--puzzle", "15"]).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    pipe.write_all(b"905\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_game_can_be_played_again() {
    let input = "01234\n56789\n/resign\nretry\n/secret\n/resign\n";
    let (succeeded, output) = play("--level easy --digits 5 --items none", input);
    assert!(succeeded && !output.contains("-#"), "{output}");
    let parts =
        ["Move by move", "You try again from move", "01234", "does not count in the record"];
    assert_in_order(&output, &parts);
}

#[test]
fn training_refuses_a_malformed_answer_and_goes_on_after_a_solution() {
    let (succeeded, output) = play("--train deduce", "12\nsolution\nquit\n");
    assert!(succeeded, "{output}");
    let parts =
        ["Training", "That has 2 digits", "counts as a miss", "Solution", "Training", "0 solved"];
    assert_in_order(&output, &parts);
    assert!(!output.contains("comes back"), "{output}");
}

#[test]
fn help_in_training_and_random_in_a_puzzle_get_answers_that_fit() {
    let (_, output) = play("--train deduce", "/help\nquit\n");
    assert!(!output.contains("is not a digit"), "{output}");
    let (_, output) = play("--puzzle 15", "random\nquit\n");
    assert!(output.contains("no secret of yours"), "{output}");
}
