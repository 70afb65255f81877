//! A dare that is taken through two processes at once.

use serde_json::json;

use super::started;
use crate::loopback::{User, postgres::Postgres, until};

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn simultaneous_takes_count_once_and_the_dare_is_revealed_by_one_edit() {
    let server = Postgres::start();
    let members = started(&server);
    let (bot, table) = (&members[0].bot, members[0].table_on(0));
    let [maker, aki, ben] = [(); 3].map(|()| User::new());
    let mut tabs = [aki, ben].map(|user| {
        let own_room = members[0].table_on(1);
        own_room.run(user, "numeron puzzle");
        members[1].board.seat(&own_room, user)
    });
    table.submit(maker, &table.run(maker, "numeron dare"), &["583"]).private("583");
    let dare = table.sees("dares you");
    let link = table.press_on(maker, &dare, "Link").private("#/dare/").text();
    let (id, key) = link.split_once("#/dare/").unwrap().1.split_once('/').unwrap();

    // Each player takes the dare in the chat through one process, and on the web through the other.
    let start = json!({ "kind": "dare", "dare": id, "key": key[..32] });
    let presses = [aki, ben].map(|user| table.control(user, &dare, &["Take the dare"]));
    std::thread::scope(|scope| {
        for tab in &mut tabs {
            scope.spawn(|| tab.start(start.clone()));
        }
        presses.iter().for_each(|press| table.send(press));
    });
    for press in &presses {
        table.answer(press).private("one attempt");
    }
    let mut sql = bot.sql();
    assert_eq!(sql.number("SELECT count(*) FROM games WHERE kind = 'dare'"), 2);
    table.call(aki, "583").private("in 1 call");
    tabs[1].play("012");
    tabs[1].play("583");
    table.sees(&format!("{ben} · 2 calls"));
    let mut await_message = |stage: &str| {
        let shown = format!("SELECT count(*) FROM dares WHERE shown = revision AND {stage}");
        until("the message", || (sql.number(&shown) == 1).then_some(()));
    };
    await_message("par IS NULL");

    // Both processes find the job due.
    let edits = || bot.discord.requests(&format!("/messages/{}", dare.id)).len();
    let revision = || bot.sql().number("SELECT revision::bigint FROM dares");
    let before = (edits(), revision());
    bot.sql().run(
        "UPDATE dares SET closes_at = closes_at - 86400000;
         UPDATE alarms SET at = at - 86400000 WHERE errand = 'dare'",
    );
    await_message("par IS NOT NULL");
    assert_eq!(table.sees(&format!("Best: {aki}")).id, dare.id);
    assert_eq!((edits(), revision()), (before.0 + 1, before.1 + 1));
    assert_eq!(table.public().len(), 1);
}
