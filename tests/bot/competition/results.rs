//! Setting, correcting and undoing a tournament's results on Discord.

use serde_json::json;

use crate::loopback::{BOT_ID, Bot, Channel, Table, TournamentDriver, User, until};

const ROLE: u64 = 1;

/// A channel in a server that has a champion's role, and the server's feed.
fn with_role_and_feed(bot: &Bot, moderator: User) -> (Table, Table) {
    let (plain, feed) = (bot.table(), bot.table());
    let channel =
        bot.table_at(Channel { permissions: plain.channel.permissions | 1 << 28, ..plain.channel });
    let role = |id: u64| json!({ "id": id.to_string(), "position": id, "permissions": "0" });
    let owner = moderator.id.to_string();
    bot.discord.world().guild = json!({ "owner_id": owner, "roles": [role(ROLE), role(2)] });
    bot.discord.world().roles.insert(BOT_ID, vec![2]);
    let settings = format!("numeron settings champion_role:{ROLE} feed:{}", feed.channel.id);
    channel.run(moderator, &settings).private("role: <@&1>");
    (channel, feed)
}

fn wait_for_role(bot: &Bot, holders: &[User]) {
    bot.discord.until("the role to pass", |world| {
        let held = world.roles.iter().filter(|(_, held)| held.contains(&ROLE));
        held.map(|holder| *holder.0).eq(holders.iter().map(|user| user.id)).then_some(())
    });
}

#[test]
fn a_live_game_is_stopped_after_a_confirmation_and_an_undo_has_it_played_again() {
    let bot = Bot::started();
    let (channel, _) = with_role_and_feed(&bot, User { moderator: true, ..User::new() });
    let mut field = TournamentDriver::gather(channel.clone(), 2, "");
    let (host, [best, second]) = (field.host, *field.players.first_chunk().unwrap());
    field.order("start");
    let thread = field.opened(1).remove(0);
    for player in [best, second] {
        thread.press(player, "Random").private("Your secret");
    }
    // With the fair start, the game goes on even if this call hits.
    thread.call(thread.sees("to call").next().unwrap(), "987").public("EAT");

    let command = format!("tournament result winner:{}", second.id);
    let question = channel.run(host, &command).private(&format!("Final · {best} – {second}"));
    channel.press_on(best, &question, "Confirm").private("Only the host");
    let done = channel.press_on(host, &question, "Confirm").private("Done. Cup, Final");
    channel.press_on(host, &question, "Confirm").private("no longer running");
    let awarded = thread.sees(&format!("{host} has awarded this game to {second}"));
    assert_eq!(awarded.pings().len(), 2);
    thread.sees("because a result was set or changed");
    assert_eq!(thread.announcements("cancelled"), 0);
    channel.sees(&format!("{second} takes the title"));
    channel.sees(&format!("Champion: {second}"));
    wait_for_role(&bot, &[second]);

    channel.press_on(best, &done, "Undo").private("Only the host");
    channel.press_on(host, &done, "Undo").private("This pairing will be played again");
    channel.press_on(host, &done, "Undo").private("undone or changed since");
    channel.sees("not over after all");
    channel.sees("Round 1 of 1");
    wait_for_role(&bot, &[]);
    until("the new title", || {
        field.step();
        (channel.announcements("takes the title") == 2).then_some(())
    });
    channel.sees(&format!("Champion: {best}"));
    wait_for_role(&bot, &[best]);
}

#[test]
fn a_closed_tournament_is_corrected_while_the_next_takes_sign_ups() {
    let (mut bot, moderator) = (Bot::started(), User { moderator: true, ..User::new() });
    let (channel, feed) = with_role_and_feed(&bot, moderator);
    channel.run(moderator, "season start name:Spring").private("Done");
    let mut field = TournamentDriver::gather(channel.clone(), 2, "format:league");
    let (host, [best, second]) = (field.host, *field.players.first_chunk().unwrap());
    field.order("start");
    field.play_out();
    let standings = channel.sees(&format!("Champion: {best}"));
    channel.run(moderator, "season end").private("Done");
    feed.sees(&format!("its champion is {best}"));
    wait_for_role(&bot, &[best]);
    until("its close", || {
        (bot.sql().number("SELECT count(*) FROM tournaments WHERE closed") == 1).then_some(())
    });
    channel.run(moderator, "tournament create name:Next").private("is open");

    let command = format!("tournament result winner:{}", second.id);
    channel.run(host, &command).private("Done. Cup, Round 1");
    channel.run(host, &command).private("in round 1 already");
    bot.restart();
    for told in [&channel, &feed] {
        told.sees(&format!("{second} takes the title"));
        told.sees(&format!("its champion is {second}"));
    }
    assert_eq!(channel.sees(&format!("Champion: {second}")).id, standings.id);
    wait_for_role(&bot, &[second]);
    channel.run(second, "numeron stats").private("Titles: 2");
    assert!(!channel.run(best, "numeron stats").private("").text().contains("Titles"));
}

#[test]
fn an_earlier_tournament_is_corrected_by_its_name() {
    let bot = Bot::started();
    let mut field = TournamentDriver::gather(bot.table(), 2, "format:league");
    let (channel, [best, second]) = (field.channel.clone(), *field.players.first_chunk().unwrap());
    field.order("start");
    field.play_out();
    channel.run(field.host, "tournament create name:Next").private("is open");
    for player in [best, second] {
        channel.run(player, "tournament join").private("You are in Next");
    }
    field.order("start");

    let command = |name| format!("tournament result winner:{} name:{name}", second.id);
    channel.run(field.host, &command("Mug")).private("no tournament with that name");
    channel.run(second, &command("Cup")).private("Only the host");
    channel.run(field.host, &command("cup")).private("Done. Cup, Round 1");
    channel.sees(&format!("{second} takes the title in Cup"));
}
