//! Encodes what a button, menu or form does in its `custom_id`, so that the bot stores nothing for
//! it and it still works after a restart.
//!
//! An id is a name followed by fields, each of which is a colon, a letter and a value:
//! `pick:g17:t4:p2`. Buttons stay in channels for ever, so every format that was ever released must
//! stay readable.

use std::{fmt::Display, str::FromStr};

use super::{dare_id, result_id, training_id};
use crate::{
    chat::{
        Form, GameRef, ThreadStart,
        layout::{AcrossBotPress, DailyPress, LadderPress, Press, QueuePress},
        likely_zone_named,
    },
    rules::{Day, Digit, Digits, Place, Terms},
    service::{
        PlayerId,
        games::notes::{PadInput, PadMode},
        players::Preference,
        queue::Wish,
        sharing::LinkTarget,
    },
    view::tutorial::Lesson,
};

pub fn write(press: Press) -> String {
    let game_of = |game_ref| match game_ref {
        GameRef::Here => String::new(),
        GameRef::Game(game) => format!(":g{game}"),
        GameRef::Turn(game, progress) => format!(":g{game}:t{progress}"),
    };
    let form = |verb: &str, form: Form, game_ref| {
        format!("{verb}:f{}{}", <&str>::from(form), game_of(game_ref))
    };
    match press {
        Press::Fair(game) => format!("fair:g{game}"),
        Press::Accept(game) => format!("accept:g{game}"),
        Press::Decline(game) => format!("decline:g{game}"),
        Press::Draft(game) => format!("draft:g{game}"),
        Press::Random(game) => format!("random:g{game}"),
        Press::MySecret(game) => format!("secret:g{game}"),
        Press::Open(kind, game_ref) => form("open", kind, game_ref),
        Press::Submit(kind, game_ref) => form("submit", kind, game_ref),
        Press::Item(game, progress) => format!("item:g{game}:t{progress}"),
        Press::Pick(game, progress, place) => format!("pick:g{game}:t{progress}:p{place}"),
        Press::Call(game, progress, call) => format!("call:g{game}:t{progress}:n{call}"),
        Press::Board(game) => format!("board:g{game}"),
        Press::ConfirmResign(game) => format!("resign:g{game}"),
        Press::Resign(game_ref) => format!("quit{}", game_of(game_ref)),
        Press::HeadToHead(game) => format!("record:g{game}"),
        Press::Achievements => "achievements".into(),
        Press::Review(game) => format!("review:g{game}"),
        Press::ReviewMoves(game) => format!("moves:g{game}"),
        Press::ReviewPage(game, page) => format!("moves:g{game}:p{page}"),
        Press::Rematch(game) => format!("rematch:g{game}"),
        Press::Ladder(LadderPress::Open) => "ladder".into(),
        Press::Ladder(LadderPress::Pick) => "stages".into(),
        Press::Ladder(LadderPress::Play(stage)) => format!("stage:s{stage}"),
        Press::Queue(QueuePress::Find(Wish { clock, digits, items })) => {
            format!("find{}{}{}", field('c', clock), field('d', digits), field('i', items))
        }
        Press::Queue(QueuePress::Stop) => "unfind".into(),
        Press::LeaderboardPage(page) => format!("leaderboard:p{page}"),
        Press::AcrossBot(press) => match press {
            AcrossBotPress::Leaderboard => "everywhere".into(),
            AcrossBotPress::ShowName(shown) => format!("named:a{shown}"),
            AcrossBotPress::Block(game) => format!("block:g{game}"),
            AcrossBotPress::Unblock(game) => format!("unblock:g{game}"),
            AcrossBotPress::Blocks(page) => format!("blocks:p{page}"),
        },
        Press::MyGames(page) => format!("games{}", field('p', page)),
        Press::Forget(user) => format!("forget:u{user}"),
        Press::Notes(game, input) => format!(
            "notes:g{game}{}",
            match input {
                // Only the web board sets a mark directly, so `Set` needs no id of its own.
                PadInput::Open | PadInput::Set(..) => String::new(),
                PadInput::Digit(digit) => format!(":d{digit}"),
                PadInput::Erase => ":xlast".into(),
                PadInput::ClearMarks => ":xmarks".into(),
                PadInput::Pen(pen) => format!(":p{}", pen.key()),
                PadInput::Assist(on) => format!(":a{on}"),
            }
        ),
        Press::Pen(game) => format!("pen:g{game}"),
        Press::NotesCall(game, again) => format!("send:g{game}:a{again}"),
        Press::Watch(game, pick) => format!("watch:g{game}{}", field('w', pick.map(<&str>::from))),
        Press::Hint(game) => format!("hint:g{game}"),
        Press::Reveal(game, progress) => format!("reveal:g{game}:t{progress}"),
        Press::Retry(game) => format!("retry:g{game}"),
        Press::Seal(game) => format!("seal:g{game}"),
        Press::Share(game) => format!("share:g{game}"),
        Press::Web(LinkTarget::Game(game)) => format!("web:g{game}"),
        Press::Web(LinkTarget::Event(event)) => format!("web:e{event}"),
        Press::Launch => "launch".into(),
        Press::Help => "help".into(),
        Press::HelpPage(page) => format!("help:p{page}"),
        Press::Tutorial(lesson) => {
            let (step, choice) = lesson.made().unzip();
            format!("tutorial{}{}", field('s', step), field('c', choice))
        }
        Press::Training(press) => training_id::write(press),
        Press::Practice => "practice".into(),
        Press::Daily => "daily".into(),
        Press::Dailies(press) => match press {
            DailyPress::Archive(page) => format!("archive{}", field('p', page)),
            DailyPress::PlayArchived(day) => format!("past{}", field('d', day.map(|day| day.0))),
            DailyPress::Reminder => "reminder".into(),
            DailyPress::Remind => "remind".into(),
            DailyPress::Zone(menu) => format!("zone:m{menu}"),
            DailyPress::StopReminding => "unremind".into(),
        },
        Press::Dare(press) => dare_id::write(press),
        Press::Home => "home".into(),
        Press::Puzzle => "puzzle".into(),
        Press::OpenChallenge => "challenge".into(),
        Press::OwnStats => "mystats".into(),
        // The first preference's buttons were released without its name, so they still have none.
        Press::Preference(preference, on) => {
            let name = (preference != Preference::SecretDm).then(|| <&str>::from(preference));
            format!("prefer:d{on}{}", field('n', name))
        }
        Press::OwnLanguage => "language".into(),
        Press::Join(event) => format!("join:e{event}"),
        Press::Team(event) => format!("team:e{event}"),
        Press::Hand(event) => format!("hand:e{event}"),
        Press::CheckIn(event) => format!("checkin:e{event}"),
        Press::StartZone(event, zone) => format!("startzone:e{event}:z{zone}"),
        Press::StartZoneMenu(event, menu) => format!("startzones:e{event}:m{menu}"),
        Press::RunAgain(event) => format!("again:e{event}"),
        Press::Leave(event) => format!("leave:e{event}"),
        Press::Standings(event, page) => format!("standings:e{event}:p{page}"),
        Press::Result(event, press) => result_id::write(event, press),
        Press::SeasonTable(event, page) => format!("season:e{event}:p{page}"),
        Press::Seasons(page) => format!("seasons:p{page}"),
        Press::Setup(press) => format!("setup:m{press}"),
        Press::Thread(ThreadStart::Accept(game)) => format!("thread:g{game}"),
        Press::Thread(ThreadStart::Challenge(
            opponent,
            Terms { digits, items, clock, reply, fair, best_of },
        )) => [
            "thread".into(),
            field('u', opponent.and_then(PlayerId::on_discord)),
            field('d', digits),
            field('i', items),
            field('c', clock),
            field('r', reply),
            field('f', fair),
            field('b', best_of),
        ]
        .concat(),
    }
}

fn field(letter: char, value: Option<impl Display>) -> String {
    value.map(|value| format!(":{letter}{value}")).unwrap_or_default()
}

/// Returns `None` for any text that [`write`] would not have written.
pub fn read(id: &str) -> Option<Press> {
    let game = value(id, 'g');
    let turn = value(id, 't');
    let game_ref =
        game.map(|game| turn.map_or(GameRef::Game(game), |turn| GameRef::Turn(game, turn)));
    let press = match id.split(':').next()? {
        "accept" => Press::Accept(game?),
        "decline" => Press::Decline(game?),
        "draft" => Press::Draft(game?),
        "random" => Press::Random(game?),
        "secret" => Press::MySecret(game?),
        "open" => Press::Open(value(id, 'f')?, game_ref?),
        "submit" => Press::Submit(value(id, 'f')?, game_ref?),
        "item" => Press::Item(game?, turn?),
        "pick" => Press::Pick(game?, turn?, Place::new(value(id, 'p')?)?),
        "call" => Press::Call(game?, turn?, value(id, 'n')?),
        "board" => Press::Board(game?),
        "resign" => Press::ConfirmResign(game?),
        "quit" => Press::Resign(game_ref?),
        "record" => Press::HeadToHead(game?),
        "achievements" => Press::Achievements,
        "review" => Press::Review(game?),
        "moves" => match value(id, 'p') {
            Some(page) => Press::ReviewPage(game?, page),
            None => Press::ReviewMoves(game?),
        },
        "rematch" => Press::Rematch(game?),
        "ladder" => Press::Ladder(LadderPress::Open),
        "stages" => Press::Ladder(LadderPress::Pick),
        "stage" => Press::Ladder(LadderPress::Play(value(id, 's')?)),
        "find" => Press::Queue(QueuePress::Find(Wish {
            clock: value(id, 'c'),
            digits: value(id, 'd').and_then(Digits::new),
            items: value(id, 'i'),
        })),
        "unfind" => Press::Queue(QueuePress::Stop),
        "leaderboard" => Press::LeaderboardPage(value(id, 'p')?),
        "everywhere" => Press::AcrossBot(AcrossBotPress::Leaderboard),
        "named" => Press::AcrossBot(AcrossBotPress::ShowName(value(id, 'a')?)),
        "block" => Press::AcrossBot(AcrossBotPress::Block(game?)),
        "unblock" => Press::AcrossBot(AcrossBotPress::Unblock(game?)),
        "blocks" => Press::AcrossBot(AcrossBotPress::Blocks(value(id, 'p')?)),
        "games" => Press::MyGames(value(id, 'p')),
        "forget" => Press::Forget(value(id, 'u')?),
        "thread" => Press::Thread(game.map(ThreadStart::Accept).unwrap_or_else(|| {
            let terms = Terms {
                digits: value(id, 'd').and_then(Digits::new),
                items: value(id, 'i'),
                clock: value(id, 'c'),
                reply: value(id, 'r'),
                fair: value(id, 'f'),
                best_of: value(id, 'b'),
            };
            ThreadStart::Challenge(value(id, 'u').map(PlayerId::Discord), terms)
        })),
        "fair" => Press::Fair(game?),
        "notes" => Press::Notes(game?, pad_input(id)?),
        "pen" => Press::Pen(game?),
        "send" => Press::NotesCall(game?, value(id, 'a')?),
        "watch" => Press::Watch(game?, value(id, 'w')),
        "hint" => Press::Hint(game?),
        "reveal" => Press::Reveal(game?, turn?),
        "retry" => Press::Retry(game?),
        "seal" => Press::Seal(game?),
        "share" => Press::Share(game?),
        "web" => Press::Web(game.map(LinkTarget::Game).or(value(id, 'e').map(LinkTarget::Event))?),
        "launch" => Press::Launch,
        "help" => value(id, 'p').map_or(Press::Help, Press::HelpPage),
        "tutorial" => {
            let made = value(id, 's').zip(value(id, 'c'));
            Press::Tutorial(
                made.and_then(|(step, choice)| Lesson::after(step, choice)).unwrap_or_default(),
            )
        }
        "train" => Press::Training(training_id::read(id)?),
        "practice" => Press::Practice,
        "daily" => Press::Daily,
        "archive" => Press::Dailies(DailyPress::Archive(value(id, 'p'))),
        "past" => Press::Dailies(DailyPress::PlayArchived(value(id, 'd').map(Day))),
        "reminder" => Press::Dailies(DailyPress::Reminder),
        "remind" => Press::Dailies(DailyPress::Remind),
        "zone" => Press::Dailies(DailyPress::Zone(value(id, 'm')?)),
        "unremind" => Press::Dailies(DailyPress::StopReminding),
        "dare" => Press::Dare(dare_id::read(id)?),
        "home" => Press::Home,
        "puzzle" => Press::Puzzle,
        "challenge" => Press::OpenChallenge,
        "mystats" => Press::OwnStats,
        "prefer" => {
            Press::Preference(value(id, 'n').unwrap_or(Preference::SecretDm), value(id, 'd')?)
        }
        "language" => Press::OwnLanguage,
        "join" => Press::Join(value(id, 'e')?),
        "team" => Press::Team(value(id, 'e')?),
        "hand" => Press::Hand(value(id, 'e')?),
        "checkin" => Press::CheckIn(value(id, 'e')?),
        "startzone" => {
            Press::StartZone(value(id, 'e')?, likely_zone_named(&value::<String>(id, 'z')?)?)
        }
        "startzones" => Press::StartZoneMenu(value(id, 'e')?, value(id, 'm')?),
        "again" => Press::RunAgain(value(id, 'e')?),
        "leave" => Press::Leave(value(id, 'e')?),
        "standings" => Press::Standings(value(id, 'e')?, value(id, 'p')?),
        "result" => result_id::read(id).map(|(event, press)| Press::Result(event, press))?,
        "season" => Press::SeasonTable(value(id, 'e')?, value(id, 'p')?),
        "seasons" => Press::Seasons(value(id, 'p')?),
        "setup" => Press::Setup(value(id, 'm')?),
        _ => return None,
    };
    (write(press) == id).then_some(press)
}

fn pad_input(id: &str) -> Option<PadInput> {
    Some(match id.split(':').nth(2).and_then(|field| field.split_at_checked(1)) {
        None => PadInput::Open,
        Some(("d", digit)) => PadInput::Digit(Digit::new(digit.parse().ok()?)?),
        Some(("x", "last")) => PadInput::Erase,
        Some(("x", "marks")) => PadInput::ClearMarks,
        Some(("p", pen)) => PadInput::Pen(PadMode::from_key(pen)?),
        Some((_, on)) => PadInput::Assist(on.parse().ok()?),
    })
}

/// Parses the value of the id's first field with this letter.
fn value<T: FromStr>(id: &str, letter: char) -> Option<T> {
    id.split(':').skip(1).find_map(|field| field.strip_prefix(letter))?.parse().ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::tests::seeded;

    #[test]
    fn every_released_form_is_read() {
        let ids = "accept:g17 decline:g17 draft:g17 random:g17 secret:g17 open:fsecret:g17 \
                   open:fcall:g17:t4 submit:ftarget:g17:t4 submit:fshuffle:g17:t4 \
                   submit:fchange:g17:t4 item:g17:t4 pick:g17:t4:p5 review:g17 moves:g17:p0 \
                   rematch:g17 ladder stages stage:s12 find find:c1d:d4:inone unfind \
                   everywhere named:atrue block:g17 unblock:g17 blocks:p0 games games:p1 \
                   leaderboard:p1 forget:u9 thread thread:u9:d5:idraft:c30s:rtrue \
                   call:g17:t4:n012 board:g17 resign:g17 quit:g17 quit:g17:t0 record:g17 \
                   fair:g17 thread:g17 thread:ftrue:b3 notes:g17 notes:g17:d0 notes:g17:xlast \
                   notes:g17:xmarks notes:g17:pout2 notes:g17:atrue pen:g17 send:g17:afalse \
                   watch:g17 watch:g17:whost hint:g17 seal:g17 share:g17 help help:pitems \
                   tutorial tutorial:s3:c2 practice daily prefer:dfalse join:e17 team:e17 hand:e17 \
                   checkin:e17 leave:e17 standings:e17:p0 season:e17:p1 seasons:p2 \
                   startzone:e17:zAsia/Tokyo startzones:e17:m2 \
                   reveal:g17:t4 retry:g17 web:g17 web:e17 launch \
                   archive archive:p1 past past:d20000 reminder remind zone:m2 unremind \
                   setup:mzone setup:masianzone setup:mfeed setup:mcup setup:mback \
                   home puzzle challenge mystats again:e17 language";
        for id in ids.split(' ') {
            assert_eq!(read(id).map(write).as_deref(), Some(id));
        }
    }

    #[test]
    fn a_near_miss_is_not_read() {
        for id in [
            "",
            "accept",
            "accept:g0",
            "accept:g017",
            "accept:g+17",
            "accept:g17:",
            "pick:g17:t4:p6",
            "thread:d6",
            "stage:s0",
            "stage:s13",
            "tutorial:s3:c3",
            "notes:g17:pout6",
        ] {
            assert_eq!(read(id), None, "{id}");
        }
    }

    proptest! {
        #![proptest_config(seeded(4096))]

        #[test]
        fn any_text_is_exactly_an_id_or_none(
            id in "(accept|open|item|pick|moves|thread)(:[gtpfudicr]([0-9]{0,21}|call|all|1d)){0,3}|\\PC{0,20}",
        ) {
            prop_assert!(read(&id).is_none_or(|press| write(press) == id));
        }
    }
}
