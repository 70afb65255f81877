//! `numeron transfer`, which copies a database from one engine to the other.

use std::{fs, path::Path};

use rustix::process::Signal;
use sqlx::{Connection, PgConnection, migrate::Migrator};

use crate::{
    loopback::{Bot, Discord, Sql, User, postgres::Postgres},
    persistence::released::{fixtures, goes_on},
};

#[track_caller]
fn transfer(bot: &mut Bot, url: &str) {
    let (passed, output) = bot.run(&["transfer", url]);
    assert!(passed && output.contains("Copied and verified"), "{output}");
    bot.env.insert("DATABASE_URL", url.into());
}

#[track_caller]
fn refused(bot: &Bot, url: &str, cause: &str) {
    let (passed, output) = bot.run(&["transfer", url]);
    assert!(!passed && output.contains(cause), "{output}");
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn every_fixture_goes_on_after_a_transfer_through_both_engines() {
    let server = Postgres::start();
    for fixture in fixtures() {
        let mut bot = Bot::on_a_file(Discord::start(1));
        fs::write(bot.path("numeron.db"), &fixture).unwrap();
        for url in [&server.database(), "sqlite://back.db", &server.database(), &server.database()]
        {
            transfer(&mut bot, url);
        }
        assert!(fs::read(bot.path("numeron.db")).unwrap() == fixture);
        goes_on(bot);
    }
}

#[test]
fn a_file_is_copied_with_its_log_unless_it_is_in_use_or_the_target_has_data() {
    let mut bot = Bot::on_a_file(Discord::start(1));
    refused(&bot, "sqlite://new.db", "holds nothing yet");
    bot.start();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    let asked = table.run(first, "item double").public("pick the place");
    refused(&bot, "sqlite://new.db", "stop that one first");
    bot.stop(Signal::KILL);
    refused(&bot, "sqlite://numeron.db", "the source itself");
    refused(&bot, "sqlite://./numeron.db", "the source itself");
    refused(&bot, "sqlite://nowhere/new.db", "check that its folder exists");
    assert!(!bot.path("new.db").exists());
    for (name, fixture) in ["a.db", "b.db", "c.db"].into_iter().zip(fixtures()) {
        fs::write(bot.path(name), &fixture).unwrap();
        refused(&bot, &format!("sqlite://{name}"), "holds data already");
        assert!(fs::read(bot.path(name)).unwrap() == fixture);
    }
    transfer(&mut bot, "sqlite://new.db");
    bot.start();
    table.press_on(second, &asked, "Place 3").public("DOUBLE → place 3 is 3");
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_copy_that_fails_or_differs_leaves_nothing_and_a_server_in_use_is_refused() {
    let (server, mut bot) = (Postgres::start(), Bot::started_on_a_file());
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "numeron puzzle number:15").public("to call");
    assert!(bot.stop(Signal::TERM).success());
    let url = server.database();
    let mut empty = Bot::on(Discord::start(1), &url);
    empty.start();
    refused(&bot, &url, "stop that one first");
    refused(&empty, "sqlite://new.db", "stop that one first");
    assert!(empty.stop(Signal::TERM).success());

    let mut sql = Sql::connect(&url);
    sql.run("CREATE RULE lossy AS ON INSERT TO players DO INSTEAD NOTHING");
    refused(&bot, &url, "the copy of `players` differs");
    sql.run("DROP RULE lossy ON players; ALTER TABLE players ADD CONSTRAINT broken CHECK (false)");
    refused(&bot, &url, "none of it was kept");
    assert_eq!(sql.number("SELECT count(*) FROM games"), 0);
    sql.run("ALTER TABLE players DROP CONSTRAINT broken");
    transfer(&mut bot, &url);
    bot.env.remove("DATABASE_URL");
    refused(&bot, &url, "holds data already");
    empty.start();
    empty.table_at(table.channel).call(aki, "905").public("wins in 1 call");
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn an_empty_target_of_an_earlier_format_is_migrated_and_filled() {
    let server = Postgres::start();
    let target = server.database();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations/postgres");
        let mut connection = PgConnection::connect(&target).await.unwrap();
        Migrator::new(folder).await.unwrap().run_to(2, &mut connection).await.unwrap();
        connection.close().await.unwrap();
    });
    let mut bot = Bot::on_a_file(Discord::start(1));
    fs::write(bot.path("numeron.db"), fixtures().into_iter().next().unwrap()).unwrap();
    transfer(&mut bot, &target);
    goes_on(bot);
}
