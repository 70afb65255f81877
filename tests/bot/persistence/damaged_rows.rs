//! A damaged row affects only the thing that it belongs to, and `doctor` names that thing.

use rustix::process::Signal;

use crate::loopback::{Bot, TournamentDriver, User, until};

/// Stops the bot, runs the statement, and checks that `doctor` names the damage and the bot starts.
fn damage(bot: &mut Bot, statement: &str, named: &str) {
    bot.settle();
    bot.stop(Signal::TERM);
    bot.sql().run(statement);
    let (sound, report) = bot.run(&["doctor"]);
    assert!(!sound && report.contains(&format!("cannot be replayed: {named} ")), "{report}");
    bot.start();
}

#[test]
fn a_damaged_tournament_spares_the_others_and_its_running_game_can_end() {
    for step in [r#"{"nonsense""#, r#"{"decide":[99,"no_show"]}"#] {
        let mut bot = Bot::started();
        let broken = TournamentDriver::gather(bot.table(), 2, "items:all");
        broken.order("start");
        let thread = broken.opened(1).remove(0);
        let (first, _) = thread.hide(broken.players[0], broken.players[1], "253");
        let mut sound = TournamentDriver::gather(bot.table(), 2, "items:none");
        let statement = format!(
            "UPDATE tournament_steps SET step = '{step}'
             WHERE seq = 2 AND tournament = (SELECT min(id) FROM tournaments)"
        );
        damage(&mut bot, &statement, "tournament");
        broken.channel.run(first, "tournament standings").private("is damaged");
        broken.channel.run(first, "tournament create name:Again").private("is damaged");
        thread.call(first, "253").public("wins");
        sound.order("start");
        sound.play_out();
    }
}

#[test]
fn a_tournaments_damaged_game_is_played_again() {
    for statement in [
        "UPDATE games SET fixture = '{'",
        "UPDATE actions SET seq = seq + 6",
        "UPDATE actions SET at = -1",
    ] {
        let mut bot = Bot::started();
        let field = TournamentDriver::gather(bot.table(), 2, "items:none");
        field.order("start");
        field.opened(1);
        damage(&mut bot, statement, "game");
        let again = until("a second thread", || field.threads().into_iter().nth(1));
        again.sees("Choose your secret");
    }
}

#[test]
fn a_damaged_announcement_or_timer_holds_up_nothing() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let statement = format!(
        "UPDATE timers SET spent = -1;
         INSERT INTO bulletins VALUES (1, {}, {}, 'en', false, NULL, 'nonsense')",
        bot.guild, table.channel.id
    );
    damage(&mut bot, &statement, "announcement");
    table.call(first, "253").public("wins");
    table.run(User { moderator: true, ..first }, "season start name:Spring").private("Done");
    table.sees("Spring");
}

#[test]
fn the_doctor_names_a_damaged_tournament_when_no_game_is_live() {
    let mut bot = Bot::started();
    TournamentDriver::gather(bot.table(), 2, "items:none");
    damage(&mut bot, "UPDATE tournament_steps SET step = '{' WHERE seq = 2", "tournament");
}
