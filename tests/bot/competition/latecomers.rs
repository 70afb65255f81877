//! What the channel and the threads are told when players come late, or not at all.

use crate::loopback::{Bot, TournamentDriver, User};

#[test]
fn a_newcomer_plays_the_holder_of_the_bye_and_the_host_adds_another() {
    let bot = Bot::started_on_a_file();
    let field = TournamentDriver::gather(bot.table(), 3, "format:swiss");
    let (channel, [late, added]) = (&field.channel, [(); 2].map(|()| User::new()));
    field.order("start");
    field.opened(1);
    channel.sees("not too late to Join");
    channel.press(late, "Join").private("You are in");
    channel.sees(&format!("{late} has come late, and plays {} in this round", field.players[2]));
    assert_eq!(field.opened(2)[1].public()[0].pings(), [field.players[2].id, late.id]);

    let add = format!("tournament add player:{}", added.id);
    channel.run(late, &add).private("Only the host");
    channel.run(field.host, &add).private("Done");
    assert_eq!(channel.sees(&format!("has added {added}")).pings(), [added.id]);
    channel.run(field.host, &add).private("in this tournament already");
    channel.run(added, "tournament join").private("from the next round on");
}

#[test]
fn an_absentee_is_reminded_halfway_and_then_named() {
    let mut bot = Bot::started_on_a_file();
    let field = TournamentDriver::gather(bot.table(), 2, "format:swiss clock:1m rounds:2");
    let (ready, absent) = (field.players[0], field.players[1]);
    field.order("start");
    field.channel.sees("everyone will have met after 1 of the 2 rounds");
    let thread = field.opened(1).remove(0);
    thread.press(ready, "Random");
    bot.pass(61);
    assert_eq!(thread.sees(&format!("{absent} Choose your secret above")).pings(), [absent.id]);
    bot.pass(61);
    thread.sees(&format!(
        "{absent} was not ready in time, and is withdrawn. {ready} gets a walkover"
    ));
    field.channel.sees("It ended after 1 of 2 rounds");
    field.channel.sees(&format!("{ready} gets a walkover: {absent} did not play"));
}
