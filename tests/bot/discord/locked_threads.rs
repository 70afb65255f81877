//! The bot keeps track of a locked thread only while the lock stops a game.

use serde_json::json;

use crate::loopback::{Bot, Channel, Discord, User, snowflake, until};

#[test]
fn a_lock_is_kept_only_for_a_thread_with_a_game_and_only_until_that_ends() {
    let mut bot = Bot::new(Discord::start(1));
    bot.env.insert("RUST_LOG", "numeron::discord=debug".into());
    bot.start();
    let thread = bot.table_at(Channel { id: snowflake(), kind: 11, ..bot.table().channel });
    thread.duel("253", "");
    bot.settle();
    let locked = |id: u64| json!({ "id": id.to_string(), "thread_metadata": { "locked": true } });
    let idle: Vec<_> = (0..100).map(|_| locked(snowflake())).collect();
    let server = json!({ "id": bot.guild.to_string(), "threads": idle });
    bot.discord.dispatch(Some(bot.guild), "GUILD_CREATE", &server);
    for id in [snowflake(), thread.channel.id] {
        bot.discord.dispatch(Some(bot.guild), "THREAD_UPDATE", &locked(id));
    }
    let await_lock = |present: bool| {
        let line = format!("LockedThread(RoomId({})) present={present}", thread.channel.id);
        until(&line, || bot.log().contains(&line).then_some(()));
    };
    await_lock(true);
    assert_eq!(bot.log().matches("LockedThread").count(), 1);

    let manage_threads = 1u64 << 34;
    let mut help = thread.command(User::new(), "numeron help");
    help.wire["member"]["permissions"] = manage_threads.to_string().into();
    thread.ask(&help).private("EAT");
    assert_eq!(bot.log().matches("LockedThread").count(), 1);

    // A moderator's command does not show that the thread is open.
    thread.run(User { moderator: true, ..User::new() }, "numeron abort").public("");
    await_lock(false);
}
