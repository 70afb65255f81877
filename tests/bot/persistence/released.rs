//! Databases that released versions wrote. Each must open whole in every later version, so a file
//! in `tests/fixtures` is never changed: a new format adds a new one.

use std::{fs, path::Path};

use rustix::process::Signal;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::loopback::{Bot, Channel, Discord, Fault, Table, TournamentDriver, User, board::Board};

const GUILD: u64 = 7_000;
const AKI: User = User::with_id(1_000);
const BEN: User = User::with_id(2_000);
const GUEST_PASS: &str = "a pass that the fixture keeps";
/// The year 2100, in Unix milliseconds.
const NEVER: u64 = 4_102_444_800_000;

/// Returns the channels of a fixture, one for each stage of a game.
fn tables(bot: &Bot) -> [Table; 11] {
    std::array::from_fn(|i| bot.table_at(Channel::with_ids(100 + i as u64, GUILD)))
}

/// Returns the channels of a fixture's tournaments, in a second server: one tournament is over, one
/// is running, and one is open for sign-ups.
fn tournament_channels(bot: &Bot) -> [Table; 3] {
    std::array::from_fn(|i| bot.table_at(Channel::with_ids(200 + i as u64, GUILD + 1)))
}

/// `cargo test --test bot -- --ignored write_a_fixture` writes `new.db`. Rename that file after its
/// format, like the other fixtures.
#[test]
#[ignore = "writes a fixture"]
fn write_a_fixture() {
    let mut bot = Bot::new(Discord::start(1));
    let board = bot.board_with_guests();
    bot.start();
    let [
        finished,
        invited,
        open,
        drafting,
        hiding,
        playing,
        picking,
        unannounced,
        practice,
        puzzle,
        daily,
    ] = tables(&bot);
    let challenge = |table: &Table, options| {
        table
            .run(AKI, &format!("numeron challenge opponent:{} clock:1d {options}", BEN.id))
            .public("challenge")
    };
    // This starts a duel and leaves Aki to move, whoever is drawn to call first.
    let duel = |table: &Table, options: &str| {
        if table.duel_between(AKI, BEN, "253", &format!("clock:1d {options}")).0 == BEN {
            table.call(BEN, "789").public("to call");
        }
    };
    duel(&finished, "");
    finished.call(AKI, "253").public("wins");
    finished.press(BEN, "Rematch").public("rematch");
    challenge(&invited, "digits:5");
    open.run(AKI, "numeron open clock:1d").public("Anyone");
    challenge(&drafting, "items:draft");
    let menu = drafting.press(BEN, "Accept").public("Pick three");
    drafting
        .ask(&drafting.control(AKI, &menu, &["DOUBLE", "SLASH", "TARGET"]))
        .private("You picked");
    challenge(&hiding, "digits:4");
    hiding.press(BEN, "Accept").public("Choose your secret");
    hiding.submit(AKI, &hiding.press(AKI, "Enter secret"), &["0918"]).private("0918");
    duel(&playing, "reply:true");
    for (player, item) in [
        (AKI, "shuffle order:325"),
        (BEN, "change place:2 digit:9"),
        (AKI, "highlow"),
        (BEN, "target digit:5"),
        (AKI, "slash"),
    ] {
        playing.run(player, &format!("item {item}"));
        playing.call(player, "014").public("to call");
    }
    duel(&picking, "");
    picking.run(AKI, "item double").public("pick the place");
    duel(&unannounced, "");
    practice.run(AKI, "practice level:hard items:none").public("Choose your secret");
    practice.submit(AKI, &practice.press(AKI, "Enter secret"), &["461"]).private("461");
    practice.sees(&format!("{AKI} to call"));
    puzzle.run(User::with_id(3_000), "numeron puzzle number:15").public("to call");
    puzzle.call(User::with_id(3_000), "950").public("to call");
    puzzle.run(User::with_id(3_000), "numeron hint").private("Best move");
    daily.run(AKI, "numeron daily").private("one attempt");
    finished.run(AKI, "numeron stats").private("1 won");
    finished
        .run(User { moderator: true, ..AKI }, "numeron settings digits:4 language:ja")
        .private("日本語");
    let tournament_channels = tournament_channels(&bot);
    tournament_channels[0]
        .run(User { moderator: true, ..AKI }, "season start name:Spring")
        .private("Done");
    let mut won =
        TournamentDriver::gather(tournament_channels[0].clone(), 2, "digits:3 items:none");
    won.order("start");
    won.play_out();
    let running = TournamentDriver::gather(
        tournament_channels[1].clone(),
        4,
        "format:show teams:2 break:5m clock:1d",
    );
    running.order("start");
    running.opened(2);
    TournamentDriver::gather(tournament_channels[2].clone(), 3, "format:swiss rounds:2");
    let mut guest = board.guest("Cho");
    guest.start(json!({ "kind": "puzzle", "number": 15, "digits": "three" }));
    guest.play("950");
    let hash = hex::encode(Sha256::digest(GUEST_PASS));
    bot.sql().run(&format!("UPDATE sign_ins SET hash = x'{hash}', expires = {NEVER}"));
    bot.settle();
    bot.discord.fail("POST /channels", usize::MAX, Fault::Status(503));
    unannounced.run(AKI, "item shuffle order:532").private("532");
    bot.stop(Signal::KILL);
    assert!(bot.run(&["backup", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/new.db")]).0);
}

#[test]
fn every_fixture_opens_whole_and_its_games_go_on() {
    for fixture in fixtures() {
        let bot = Bot::on_a_file(Discord::start(1));
        fs::write(bot.path("numeron.db"), fixture).unwrap();
        goes_on(bot);
    }
}

pub fn fixtures() -> Vec<Vec<u8>> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let all = Vec::from_iter(folder.unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()));
    assert!(!all.is_empty());
    all
}

/// Starts the bot on a fixture's data, and plays on.
pub fn goes_on(mut bot: Bot) {
    let board = bot.board_with_guests();
    bot.start();
    play_on(&bot);
    if bot.sql().number("SELECT count(*) FROM guests") > 0 {
        the_guest_goes_on(board);
    }
    if bot.sql().number("SELECT count(*) FROM tournaments") > 0 {
        events_go_on(&bot);
    }
    assert!(!bot.log().contains("ERROR"), "{}", bot.log());
}

fn play_on(bot: &Bot) {
    let [
        finished,
        invited,
        open,
        drafting,
        hiding,
        playing,
        picking,
        unannounced,
        practice,
        puzzle,
        daily,
    ] = tables(bot);
    let board = |table: &Table, text: &str| table.run(AKI, "numeron board").public(text);
    unannounced.sees(&format!("{AKI} SHUFFLE"));
    unannounced.press(AKI, "My secret").private("532");

    finished.run(AKI, "numeron stats").private(&format!("{BEN}: 1 won, 0 lost"));
    finished.run(AKI, "numeron leaderboard").public(&format!("#1 {AKI}"));
    let review = finished.run(BEN, "numeron review").private("skill");
    finished.press_on(BEN, &review, "All moves").private("253  3EAT 0BITE");
    finished.run(User { moderator: true, ..AKI }, "numeron settings").private("4 digits");
    let rematch = board(&finished, &format!("Score: {BEN} 0–1 {AKI}"));
    // The button's id is in the format of the version that sent it.
    let game = bot.sql().number("SELECT id FROM games WHERE series IS NOT NULL");
    finished
        .ask(&finished.forged(AKI, &rematch, &format!("accept:g{game}")))
        .public("Choose your secret");

    invited.press_on(BEN, &board(&invited, "5 digits"), "Accept").public("5 different digits");
    open.press_on(BEN, &board(&open, "Anyone"), "Accept").public("Choose your secret");
    let menu = board(&drafting, &format!("Waiting for {BEN}"));
    drafting
        .ask(&drafting.control(BEN, &menu, &["SLASH", "SHUFFLE", "CHANGE"]))
        .private("You picked");
    drafting.sees(&format!("{AKI} holds DOUBLE · TARGET · SLASH"));
    let asked = board(&hiding, &format!("Waiting for {BEN}"));
    hiding.press_on(AKI, &asked, "My secret").private("0918");
    hiding.press_on(BEN, &asked, "Random").private("The game has started");

    let text = board(&playing, &format!("{BEN} to call")).text();
    for clue in
        ["their SHUFFLE", "their CHANGE: #2 HIGH", "HIGH&LOW: LHL", "TARGET 5: place 3", "SLASH: 7"]
    {
        assert!(text.contains(clue), "no {clue:?} in {text}");
    }
    playing.call(BEN, "325").public("3EAT 0BITE");
    picking.press_on(BEN, &board(&picking, "pick the place"), "Place 2").public("place 2 is 5");
    practice.press_on(AKI, &board(&practice, "(hard)"), "My secret").private("461");
    let resigned = practice.run(AKI, "numeron resign").public("resigned");
    practice.press_on(AKI, &resigned, "Show the seal").private("sha256sum");
    let solved = puzzle.call(User::with_id(3_000), "905").public("wins in 2 calls");
    assert!(solved.text().contains("played with a hint"));
    let hidden = "SELECT substr(action, 12) FROM games JOIN actions ON game = id WHERE kind = 'daily' AND seq = 1";
    let (secret,) = bot.sql().rows::<(String,)>(hidden).remove(0);
    daily.call(AKI, &secret).private("Streak: 1 day");
    bot.settle();
}

fn the_guest_goes_on(board: Board) {
    let mut guest = board.tab_with(GUEST_PASS);
    guest.open(json!({ "page": "home" }));
    guest.open(json!({ "page": "game", "game": guest.page["games"][0]["game"] }));
    guest.play("905");
    assert!(guest.page["end"]["verdict"].to_string().contains("in 2 calls"));
    assert_eq!(guest.page["sides"]["host"]["name"], "Cho");
}

fn events_go_on(bot: &Bot) {
    let [won, running, open] = tournament_channels(bot);
    let moderator = User { moderator: true, ..AKI };
    won.run(AKI, "season standings").private("3 · 1–0–0");
    won.run(AKI, "tournament standings").private("Champion");
    running.run(AKI, "tournament standings").private("Team A 0–0 Team B");
    running.run(moderator, "tournament cancel").private("Done");
    running.sees("has cancelled Cup");
    assert!(open.run(AKI, "tournament export").private("Cup").file.is_some());
}
