//! A language that is chosen through one process is spoken by the other.

use super::failures::behind_a_proxy;
use crate::{
    discord::languages::{forget, is_refused_in_japanese},
    loopback::{User, Wire, postgres::Postgres, until},
};

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_choice_of_language_reaches_the_other_process_though_a_connection_is_lost() {
    let server = Postgres::start();
    let (members, proxy) = behind_a_proxy(&server);
    let ([first, second], aki) = ([0, 1].map(|shard| members[0].table_on(shard)), User::new());

    // The second process loses its connection while it reads the choice.
    proxy.traffic().trap = Some(("SELECT language FROM preferences", Wire::Open));
    first.run(aki, "numeron preferences language:ja").private("日本語");
    until("the choice to arrive", || is_refused_in_japanese(&second, aki).then_some(()));
    assert!(proxy.traffic().trap.is_none());

    second.run(aki, "numeron preferences language:auto").private("Language");
    assert!(!is_refused_in_japanese(&first, aki));
    second.run(aki, "numeron preferences language:ja").private("日本語");
    first.run(aki, "numeron puzzle").public("");
    assert_eq!(members[0].bot.sql().number("SELECT count(*) FROM games WHERE language = 'ja'"), 1);

    forget(&first, aki);
    assert!(!is_refused_in_japanese(&second, aki));
}
