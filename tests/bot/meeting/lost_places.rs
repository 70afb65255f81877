//! A duel between two places, one of which fails. No player can void the duel in that way, and no
//! outage costs a player time.

use rustix::process::Signal;
use serde_json::json;

use super::apart::{Side, clock_has_started, in_another_server, play};
use crate::loopback::{Bot, Channel, Fault, Table, User, postgres::Postgres, snowflake, until};

const UNKNOWN_CHANNEL: Fault = Fault::Refuse(404, 10003);
const MISSING_ACCESS: Fault = Fault::Refuse(403, 50001);
const THREAD_LOCKED: Fault = Fault::Refuse(403, 160005);
const CANNOT_DM: Fault = Fault::Refuse(403, 50007);
const NO_MUTUAL_SERVERS: Fault = Fault::Refuse(403, 50278);
const BOT_QUARANTINED: Fault = Fault::Refuse(403, 20026);

/// The game's progress at Ben's first turn.
const BENS_TURN: u32 = 3;

/// A duel in which Aki is to call, and whose other place is Ben's.
struct Duel {
    bot: Bot,
    aki: Side,
    ben: Side,
}

impl Duel {
    fn with_ben(ben: impl FnOnce(&Bot) -> Side) -> Self {
        let mut bot = Bot::started_on_a_file();
        let (aki, ben) = (Side::at(bot.table(), "Aki"), ben(&bot));
        play(&mut bot, [&aki, &ben]);
        // After a restart the bot has no token with which to follow up in a server.
        bot.restart();
        Self { bot, aki, ben }
    }

    fn with_ben_in_a_server() -> Self {
        Self::with_ben(|bot| Side::at(in_another_server(bot), "Ben"))
    }

    /// The bot has no token with which to follow up in that chat.
    fn with_ben_in_a_chat_without_the_bot() -> Self {
        let mut duel = Self::with_ben_in_a_server();
        duel.bot.stop(Signal::TERM);
        duel.bot
            .sql()
            .run("UPDATE apart_sides SET room_kind = 'foreign', guild = NULL WHERE seat = 'guest'");
        duel.ben.table.channel =
            Channel { id: duel.ben.table.channel.id, ..Channel::foreign(3, None) };
        duel.bot.start();
        duel
    }

    /// Restarts the bot as if its unsent notices had waited for a minute.
    fn restart_a_minute_later(&mut self) {
        self.bot.stop(Signal::TERM);
        self.start_a_minute_later();
    }

    /// As [`Self::restart_a_minute_later`], for a bot that is already stopped.
    fn start_a_minute_later(&mut self) {
        self.bot.sql().run("UPDATE outbox SET since = since - 60000");
        self.bot.start();
    }

    fn bens_dms(&self) -> Table {
        self.bot.dms(self.ben.user)
    }

    fn fail_posts_in(&self, table: &Table, fault: Fault) {
        let posts = format!("POST /channels/{}/messages", table.channel.id);
        self.bot.discord.fail(posts, usize::MAX, fault);
    }

    fn delete_bens_channel(&self) {
        let Channel { id, guild, .. } = self.ben.table.channel;
        self.fail_posts_in(&self.ben.table, UNKNOWN_CHANNEL);
        self.bot.discord.dispatch(guild, "CHANNEL_DELETE", &json!({ "id": id.to_string() }));
    }

    fn remove_bot_from_bens_server(&self) {
        let guild = self.ben.table.channel.guild.unwrap();
        self.fail_posts_in(&self.ben.table, MISSING_ACCESS);
        self.bot.discord.dispatch(Some(guild), "GUILD_DELETE", &json!({ "id": guild.to_string() }));
    }

    fn aki_calls(&self) {
        self.aki.table.call(self.aki.user, "012").public("Ben to call");
    }

    #[track_caller]
    fn await_bens_clock(&self) {
        let running = format!(
            "SELECT count(*) FROM timers WHERE running = 'spent' AND progress = {BENS_TURN}"
        );
        until("Ben's clock", || (self.bot.sql().number(&running) == 1).then_some(()));
    }

    #[track_caller]
    fn ben_wins_by_dm(&self) {
        let dms = self.bens_dms();
        let turn = dms.sees("so your game continues here");
        self.await_bens_clock();
        let form = dms.press_on(self.ben.user, &turn, "Call");
        dms.submit(self.ben.user, &form, &["345"]);
        self.aki.awaits_turn();
        self.aki.table.sees("Ben 345");
        self.aki.table.call(self.aki.user, "678").public("Ben to call");
        dms.sees("678 →");
        dms.call(self.ben.user, "253");
        self.aki.table.sees("Ben wins");
        self.ben.knows_no_id_of(&self.aki);
        self.aki.knows_no_id_of(&self.ben);
    }

    /// The warning cannot reach Ben either, and must not hold the clock.
    #[track_caller]
    fn ben_loses_on_time(&mut self) {
        self.await_bens_clock();
        self.bot.pass(601);
        let result = self.aki.table.sees("Ben ran out of time");
        assert!(result.text().contains("Ratings across the bot"), "{}", result.text());
    }
}

#[test]
fn the_duel_goes_on_by_dm_when_a_channel_is_deleted() {
    let duel = Duel::with_ben_in_a_server();
    duel.delete_bens_channel();
    duel.aki_calls();
    duel.ben_wins_by_dm();
    duel.bens_dms().sees("so here is the result");
}

#[test]
fn the_duel_goes_on_by_dm_after_its_servers_data_is_erased() {
    let mut duel = Duel::with_ben_in_a_server();
    duel.remove_bot_from_bens_server();
    let guild = duel.ben.table.channel.guild.unwrap();
    let erasures = format!("SELECT count(*) FROM alarms WHERE subject = {guild}");
    until("the removal", || (duel.bot.sql().number(&erasures) == 1).then_some(()));
    duel.bot.sql().run("UPDATE alarms SET at = 0 WHERE errand = 'erase'");
    let sides = format!("SELECT count(*) FROM apart_sides WHERE guild = {guild}");
    until("the erasure", || (duel.bot.sql().number(&sides) == 0).then_some(()));
    duel.bot.restart();
    duel.aki_calls();
    duel.restart_a_minute_later();
    duel.bens_dms().sees("so your game continues here");
}

#[test]
fn the_duel_goes_on_by_dm_when_a_server_removes_the_bot() {
    let duel = Duel::with_ben_in_a_server();
    duel.remove_bot_from_bens_server();
    duel.aki_calls();
    duel.ben_wins_by_dm();
}

#[test]
fn the_duel_goes_on_by_dm_when_a_thread_is_locked() {
    let duel = Duel::with_ben(|bot| {
        let thread = Channel { kind: 11, parent: Some(snowflake()), ..bot.table().channel };
        Side::at(bot.table_at(thread), "Ben")
    });
    duel.fail_posts_in(&duel.ben.table, THREAD_LOCKED);
    duel.aki_calls();
    duel.ben_wins_by_dm();
}

#[test]
fn the_duel_goes_on_by_dm_when_a_chat_without_the_bot_stays_silent() {
    let mut duel = Duel::with_ben_in_a_chat_without_the_bot();
    duel.aki_calls();
    duel.bot.stop(Signal::TERM);
    assert!(!clock_has_started(&duel.bot, BENS_TURN));
    duel.start_a_minute_later();
    duel.bens_dms().sees("so your game continues here");
    duel.await_bens_clock();

    duel.aki.table.run(duel.aki.user, "numeron resign").public("Ben wins");
    duel.restart_a_minute_later();
    duel.bens_dms().sees("so here is the result");
}

#[test]
fn a_result_that_no_dm_can_bring_waits_for_its_chat_without_the_bot() {
    let mut duel = Duel::with_ben_in_a_chat_without_the_bot();
    duel.fail_posts_in(&duel.bens_dms(), CANNOT_DM);
    duel.aki.table.run(duel.aki.user, "numeron resign").public("Ben wins");
    duel.restart_a_minute_later();
    until("the refused DM", || duel.bot.log().contains("reached by DM either").then_some(()));
    duel.ben.table.run(duel.ben.user, "numeron help");
    duel.ben.table.sees("Aki resign");
}

#[test]
fn a_typed_command_in_dms_asks_before_it_takes_a_game_that_may_not_be_meant() {
    let duel = Duel::with_ben_in_a_server();
    let (dms, ben) = (duel.bens_dms(), duel.ben.user);
    let question =
        dms.run(ben, "numeron resign").private(&format!("<#{}>", duel.ben.table.channel.id));
    assert!(question.control("Yes, resign").is_some());
    assert!(dms.run(ben, "numeron board").public("Aki").control("Notes").is_some());

    // While it is Aki's turn, a call can only be for the puzzle.
    dms.run(ben, "numeron puzzle number:1").public("to call");
    dms.call(ben, "012").public("012 →");
    duel.delete_bens_channel();
    duel.aki_calls();
    dms.sees("so your game continues here");
    dms.call(ben, "345").private("Which one is your call");
}

#[test]
fn a_channel_that_is_deleted_during_its_players_turn_leaves_them_the_warning_by_dm() {
    let mut duel = Duel::with_ben_in_a_server();
    duel.aki_calls();
    duel.await_bens_clock();
    duel.delete_bens_channel();
    duel.bot.pass(460);
    duel.ben_wins_by_dm();
}

#[test]
fn a_player_in_dms_who_blocks_the_bot_loses_on_time() {
    let mut duel = Duel::with_ben(|bot| Side::in_dms(bot, "Ben"));
    duel.fail_posts_in(&duel.ben.table, CANNOT_DM);
    duel.aki_calls();
    duel.ben_loses_on_time();
}

#[test]
fn a_player_who_removes_the_bot_from_their_only_server_with_it_loses_on_time() {
    let mut duel = Duel::with_ben_in_a_server();
    duel.remove_bot_from_bens_server();
    duel.fail_posts_in(&duel.bens_dms(), NO_MUTUAL_SERVERS);
    duel.aki_calls();
    duel.ben_loses_on_time();
}

#[test]
fn a_dm_that_fails_through_an_outage_starts_no_clock_until_it_arrives() {
    let duel = Duel::with_ben_in_a_server();
    duel.delete_bens_channel();
    duel.fail_posts_in(&duel.bens_dms(), Fault::Status(500));
    let posts = format!("POST /channels/{}/messages", duel.bens_dms().channel.id);
    let earlier = duel.bot.discord.requests(&posts).len();
    duel.aki_calls();
    until("a retry", || (duel.bot.discord.requests(&posts).len() >= earlier + 2).then_some(()));
    assert!(!clock_has_started(&duel.bot, BENS_TURN));
    duel.bot.discord.clear_faults();
    duel.bens_dms().sees("so your game continues here");
    duel.await_bens_clock();
}

#[test]
fn a_dm_that_is_refused_through_the_bots_own_fault_starts_no_clock() {
    let duel = Duel::with_ben_in_a_server();
    duel.delete_bens_channel();
    duel.fail_posts_in(&duel.bens_dms(), BOT_QUARANTINED);
    duel.aki_calls();
    duel.bot.settle();
    assert!(!clock_has_started(&duel.bot, BENS_TURN));
}

#[test]
fn a_moderator_aborts_the_channels_own_duel_and_never_this_one() {
    let duel = Duel::with_ben_in_a_server();
    let (table, moderator) = (&duel.ben.table, User { moderator: true, ..User::new() });
    table.duel("789", "");
    table.run(moderator, "numeron abort").public("a moderator ended the game");
    table.run(moderator, "numeron abort").private("you cannot abort it");
    duel.aki_calls();
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn all_of_these_pass_on_postgresql() {
    Postgres::start().rerun(&["meeting::lost_places::"]);
}
