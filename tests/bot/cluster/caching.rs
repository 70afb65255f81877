//! A process keeps its own partitions' games in memory, and finds the others in the database.

use rustix::process::Signal;

use super::{Member, pair, start, started};
use crate::loopback::{Channel, User, postgres::Postgres, until};

impl Member {
    #[track_caller]
    fn caches(&self, games: u32) {
        self.health.shows("/metrics", &format!("numeron_cached_games {games}\n"));
    }
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_process_has_the_games_of_the_shards_that_it_holds_and_no_others() {
    let server = Postgres::start();
    let [mut one, mut other] = started(&server);
    let tables = [0, 1, 1].map(|shard| one.table_on(shard));
    let players = tables.each_ref().map(|table| table.duel("253", ""));
    one.bot.settle();
    one.caches(1);
    other.caches(2);
    one.health.shows("/metrics", "numeron_live_games 3\n");

    // A process that has not used a game lets it go together with its shard.
    other.bot.stop(Signal::TERM);
    one.bot.stop(Signal::TERM);
    one.bot.start();
    one.caches(3);
    other.bot.launch();
    other.holds("1 of 2");
    one.caches(1);
    other.caches(2);

    other.bot.stop(Signal::KILL);
    one.holds("0, 1 of 2");
    one.caches(3);
    for (table, (first, _)) in tables.iter().zip(players) {
        table.call(first, "253").public("wins");
    }
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_duel_on_another_process_is_listed_withholds_hints_and_is_resigned_by_forgetting() {
    let server = Postgres::start();
    let [one, _other] = started(&server);
    let (here, elsewhere) = (one.table_on(0), one.table_on(1));
    let (aki, ben) = elsewhere.duel("253", "");
    let channel = format!("<#{}>", elsewhere.channel.id);
    one.caches(0);
    here.call(aki, "123").private(&channel);
    here.run(ben, "numeron games").private(&channel);
    here.run(aki, "numeron puzzle").public("to call");
    here.run(aki, "numeron hint").private("in a quick duel");
    elsewhere.call(aki, "123").public("to call");
    let asked = here.run(ben, "numeron forget").private("cannot be undone");
    here.press_on(ben, &asked, "Delete my data").private("deleted");
    elsewhere.sees(&format!("<@{}> wins", aki.id));
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_turn_that_is_shown_while_its_partition_is_unattended_gets_its_clock_from_the_next_holder() {
    let server = Postgres::start();
    let mut members = pair(&server.database(), 2);
    start(&mut members);
    // The channel's commands come on shard 1, but its games belong to the partition of shard 0.
    let table = members[0].bot.table_at(Channel::foreign(0, Some(101 << 22)));
    let (first, _) = table.duel_between(User::new(), User::new(), "253", "");
    members[0].bot.settle();
    members[0].bot.signal(Signal::STOP);
    table.call(first, "123").public("to call");
    members[1].bot.settle();
    members.iter_mut().rev().for_each(|member| _ = member.bot.stop(Signal::KILL));
    members[0].bot.start();
    let mut sql = members[0].bot.sql();
    let running = "SELECT count(*) FROM timers WHERE running = 'spent' AND progress = 3";
    until("the second turn's clock", || (sql.number(running) == 1).then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_change_that_arrives_after_a_games_end_does_not_bring_the_game_back() {
    let server = Postgres::start();
    let [one, other] = started(&server);
    let table = one.table_on(1);
    let (first, _) = table.duel("253", "");
    table.call(first, "253").public("wins");
    // This repeats the game's last change before its end, as if a third process had just made it.
    one.bot.sql().run(
        r#"INSERT INTO changes (process, entries)
           SELECT 0, entries FROM changes WHERE entries LIKE '%"is_over":false%' ORDER BY id DESC LIMIT 1"#,
    );
    assert_eq!(one.bot.sql().number("SELECT count(*) FROM changes WHERE process = 0"), 1);
    table.duel("253", "");
    other.caches(1);
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_running_clock_is_stored_again_after_another_process_has_shown_its_turn() {
    let server = Postgres::start();
    let [one, _other] = started(&server);
    one.table_on(1).duel("253", "");
    let mut sql = one.bot.sql();
    let running = "SELECT count(*) FROM timers WHERE running = 'spent' AND progress = 2";
    until("the first turn's clock", || (sql.number(running) == 1).then_some(()));
    // This is what a process commits that shows the turn before it has heard of the running clock.
    sql.run(
        "WITH stopped AS (UPDATE timers SET running = NULL, since = NULL RETURNING game, progress)
         INSERT INTO changes (process, entries)
         SELECT 0, json_build_object('Seen', json_build_array(game, progress))::text FROM stopped",
    );
    until("the clock to be stored again", || (sql.number(running) == 1).then_some(()));
}
