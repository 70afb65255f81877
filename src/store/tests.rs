//! The store on real files.

use std::{num::NonZeroU64, sync::Arc};

use jiff::Timestamp;
use proptest::prelude::*;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::{file::MIGRATOR, *};
use crate::{
    id::{ChannelId, EventId, GuildId, MessageId, NoticeId, UserId},
    language::Language,
    rules::{
        Action, BySeat, Clock, Day, Digits, Format, Game, Items, Level, PuzzleKind, PuzzleNumber,
        Rules, Seat, Stop, Uptime,
        tests::{any_action, call, secret, seeded},
    },
};

const AKI: UserId = UserId(NonZeroU64::MIN);
/// It does not fit a signed integer.
const BEN: UserId = UserId(NonZeroU64::MAX);
const GUILD: GuildId = GuildId(NonZeroU64::MIN);
const DUEL: Format = Format::Duel {
    rules: Rules { digits: Digits::Three, items: Items::All, reply: false },
    clock: Clock::TenMinutes,
    first: None,
};

fn database() -> (TempDir, Database) {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite://{}/numeron.db", folder.path().display());
    (folder, url.parse().unwrap())
}

/// A game after these actions, and the writes that store it.
fn game(id: u64, format: Format, actions: &[Action]) -> (Record, Vec<Write>) {
    let guest = if format.is_duel() { Player::Member(BEN) } else { Player::Bot };
    let mut record = Record {
        id: GameId(id.try_into().unwrap()),
        venue: Venue { channel: ChannelId(NonZeroU64::MIN), guild: Some(GUILD) },
        language: Language::Japanese,
        players: BySeat { host: Player::Member(AKI), guest },
        series: None,
        game: Game::new(format, Uptime::default()),
    };
    let mut writes = vec![Write::Create(Arc::new(record.clone()), Uptime::default())];
    for (millis, &action) in (1..).zip(actions) {
        let at = Uptime { millis };
        record.game.apply(action, at).unwrap();
        writes.push(Write::Act { game: record.id, revision: record.game.revision(), at, action });
    }
    writes.push(Write::Finish(Arc::new(record.clone()), Timestamp::UNIX_EPOCH));
    (record, writes)
}

#[tokio::test]
async fn every_kind_of_game_comes_back_as_it_was_stored() {
    let rules = Rules { digits: Digits::Five, items: Items::Draft, reply: true };
    let puzzle = |kind| Format::Puzzle { digits: Digits::Three, kind };
    let hide = [Action::Hide(Seat::Guest, secret("012")), Action::Move(Seat::Host, call("021"))];
    let games = [
        game(
            1,
            Format::Duel { rules, clock: Clock::Day, first: Some(Seat::Guest) },
            &[Action::Accept],
        ),
        game(2, Format::Practice { rules, level: Level::Master, first: None }, &[]),
        game(3, puzzle(PuzzleKind::Drawn), &hide),
        game(4, puzzle(PuzzleKind::Numbered(PuzzleNumber::new(PuzzleNumber::MAX).unwrap())), &hide),
        game(5, puzzle(PuzzleKind::Daily(Day(20_000))), &hide),
        game(6, DUEL, &[Action::Stop(Stop::Quit(Seat::Guest))]),
    ];
    let (records, writes): (Vec<_>, Vec<_>) = games.into_iter().unzip();
    let (_folder, database) = database();
    let store = database.open().await.unwrap();
    store.commit(writes.concat()).await.unwrap();
    store.close().await;
    drop(store);

    let store = database.open().await.unwrap();
    assert_eq!(store.live_games().await.unwrap(), records[..5]);
    assert_eq!(store.game(records[5].id).await.unwrap().as_ref(), Some(&records[5]));
    assert_eq!(store.game_at(records[2].id, 1).await.unwrap().unwrap().game.revision(), 1);
    assert_eq!(store.uptime().await.unwrap(), Uptime { millis: 2 });
}

#[tokio::test]
async fn a_conflict_undoes_its_own_writes_and_nobody_elses() {
    let (_folder, database) = database();
    let store = database.open().await.unwrap();
    let writes = |id| game(id, DUEL, &[Action::Accept]).1;
    store.commit(writes(1)).await.unwrap();
    let clashing = [writes(2), writes(1)].concat();
    let (clashing, sound) = tokio::join!(store.commit(clashing), store.commit(writes(3)));
    assert!(
        matches!((clashing, sound), (Err(StoreError::Conflict), Ok(()))) && store.is_writable()
    );
    let live = store.live_games().await.unwrap();
    assert_eq!(live.iter().map(|record| record.id.0.get()).collect::<Vec<_>>(), [1, 3]);
}

#[tokio::test]
async fn gathered_rows_end_as_if_written_in_order_and_keep_every_bit_of_an_id() {
    let (_folder, database) = database();
    let store = database.open().await.unwrap();
    let (record, mut writes) = game(1, DUEL, &[Action::Accept]);
    let ids = [1, 1 << 63, u64::MAX, (1 << 53) + 1].map(|id| NonZeroU64::new(id).unwrap());
    let owed = |id| Owed { id: NoticeId(id), game: record.id, revision: 1, topic: Topic::Progress };
    for id in ids {
        writes.extend([
            Write::Owe(owed(id)),
            Write::Handled(EventId(id)),
            Write::BoardMessage(record.id, MessageId(id)),
        ]);
    }
    writes.extend(ids[..3].iter().map(|&id| Write::Told(NoticeId(id))));
    store.commit(writes).await.unwrap();
    assert_eq!(store.outbox().await.unwrap(), [owed(ids[3])]);
    assert_eq!(store.handled().await.unwrap(), ids.map(EventId));
    assert_eq!(store.board_messages().await.unwrap(), [(record.id, MessageId(ids[3]))]);
}

#[tokio::test]
async fn two_results_in_one_transaction_both_move_the_rating() {
    let (_folder, database) = database();
    let store = database.open().await.unwrap();
    let result = |id| {
        let (record, mut writes) = game(id, DUEL, &[]);
        writes.push(Write::Rate(RatedDuel {
            game: record.id,
            guild: GUILD,
            players: BySeat { host: AKI, guest: BEN },
            first: Seat::Host,
            first_score: 0.5,
            winner: Some(Seat::Guest),
            at: Timestamp::UNIX_EPOCH,
        }));
        writes
    };
    store.commit([result(1), result(2)].concat()).await.unwrap();
    let changes = async |id: u64| match store.rated(GameId(id.try_into().unwrap())).await.unwrap() {
        Rated::Moved(changes) => changes,
        Rated::PastLimit => panic!("game {id} is not rated"),
    };
    assert_eq!(changes(1).await.guest.after.round(), 1662.0);
    assert_eq!(changes(2).await.guest.before, changes(1).await.guest.after);
    let standing = store.standing(GUILD, BEN).await.unwrap().unwrap();
    assert_eq!((standing.rank, standing.games), (1, 2));
}

#[tokio::test]
async fn a_database_of_the_first_format_is_migrated_with_its_games() {
    let (_folder, database) = database();
    let options = SqliteConnectOptions::new().filename(database.path()).create_if_missing(true);
    let mut old = options.connect().await.unwrap();
    MIGRATOR.run_to(1, &mut old).await.unwrap();
    let rows = "
        INSERT INTO games (id, channel, guild, language, host, guest, kind, digits, items, reply,
                           clock, created_at, ended_at, result, hit_after, hinted)
        VALUES (1, 1, 1, 'ja', 1, -1, 'duel', 3, 'all', 0, '10m', 0, NULL, NULL, NULL, NULL),
               (2, 1, 1, 'ja', 1, -1, 'duel', 3, 'all', 0, '10m', 0, 9, 'guest', 5, 0);
        INSERT INTO actions VALUES (1, 1, 1, 'accept'), (1, 2, 2, 'host hide 253')";
    sqlx::raw_sql(rows).execute(&mut old).await.unwrap();
    old.close().await.unwrap();

    let store = database.open().await.unwrap();
    let (expected, _) = game(1, DUEL, &[Action::Accept, Action::Hide(Seat::Host, secret("253"))]);
    assert_eq!(store.live_games().await.unwrap(), [expected]);
    assert_eq!(
        store.stats(BEN, Some(GUILD)).await.unwrap().duels,
        Tally { wins: 1, losses: 0, draws: 0 }
    );
    assert_eq!(store.settings(GUILD).await.unwrap(), Settings::default());
}

proptest! {
    #![proptest_config(seeded(2048))]

    #[test]
    fn every_action_is_read_as_it_was_written(action in any_action()) {
        prop_assert_eq!(notation::read(&notation::write(action)), Some(action));
    }

    #[test]
    fn any_text_is_an_action_that_can_be_written_again_or_none(
        text in "(host |guest )?(call|pick|change|hide|draft|seal|quit|)( [0-9a-z,+-]{0,4}){0,3}|\\PC{0,12}",
    ) {
        if let Some(action) = notation::read(&text) {
            prop_assert_eq!(notation::read(&notation::write(action)), Some(action));
        }
    }
}
