//! The screens of tournaments, seasons and the feed.

use std::{num::NonZeroU64, sync::Arc};

use jiff::Timestamp;
use strum::VariantArray;

use super::{fixtures::*, snapshot::assert_snapshot};
use crate::{
    chat::{
        PlaceProblem, Problem, Reply, RoleProblem, SeasonReply, TournamentReply, TypingProblem,
        WhenProblem,
        screens::{daily, seasons, tournament},
    },
    competition::{self, Entrant, PairingNo, Presence, Side, System, Verdict},
    discord::render::markdown::markdown,
    rules::{
        Day,
        Seat::{Guest, Host},
    },
    service::{
        GameId, GuildId, Language, Name, NoticeId, Player, PlayerId, RoleId, RoomId, SeasonId,
        TournamentId, TournamentRefusal, UnconfirmedResult, UserId,
        commit::{Announcement, AnnouncementKind, CorrectionNews, TournamentNews},
        players::Tally,
        seasons::{DailySummary, Season, SeasonRow, SeasonTable},
        servers::Hosts,
        solo::DailyRow,
        tournaments::{
            BestGame, EnteredPlayer, Ruling, RulingNo, RunningGame, Tournament, TournamentEnd,
            TournamentInfo, TournamentPlan, TournamentStep,
        },
    },
    view::tournament::{RoundView, Slot, StandingsView},
};

const THEN: Timestamp = Timestamp::UNIX_EPOCH;

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// A tournament that has not begun. If it is `big`, its players have the longest possible ids.
fn signed_up(system: System, players: usize, teams: &[&str], big: bool) -> Tournament {
    let person = |i: usize| {
        let id = ONE.saturating_add(i as u64 + if big { u64::MAX / 2 } else { 0 });
        Arc::new(EnteredPlayer {
            player: Player::Person(PlayerId::Discord(UserId(id))),
            name: None,
        })
    };
    let length = (system == System::Arena).then(|| jiff::SignedDuration::from_mins(30));
    let teams = Vec::from_iter(teams.iter().map(|team| name(team)));
    let (id, guild, channel, count) = (TournamentId(ONE), GuildId(ONE), RoomId(ONE), teams.len());
    let plan =
        TournamentPlan { system, length, teams, starts: Some(THEN), ..TournamentPlan::default() };
    let (language, host, name) = (Language::English, Player::Person(AKI), name("*Cup*"));
    let info = TournamentInfo {
        id,
        guild,
        channel,
        language,
        host,
        cohosts: Default::default(),
        name,
        plan,
        created: THEN,
    };
    let mut tournament = Tournament::new(info, (0..players).map(person).collect());
    for index in 0..players {
        tournament
            .apply(&TournamentStep::Enter(Entrant(index), index.checked_rem(count).map(Side)));
    }
    tournament
}

fn after(mut tournament: Tournament, steps: &[TournamentStep]) -> Tournament {
    for step in steps {
        tournament.apply(step);
    }
    tournament
}

/// Starts the tournament and pairs this many rounds. Every round but the last is decided.
fn in_round(tournament: Tournament, rounds: u32) -> Tournament {
    let seeds = tournament.contest.present().collect();
    let mut tournament = after(tournament, &[TournamentStep::Start { seeds, at: THEN }]);
    for _ in 0..rounds {
        for pairing in Vec::from_iter(tournament.contest.open_pairings()) {
            let verdict =
                if pairing.0 == 1 { Verdict::Walkover(Guest) } else { Verdict::Won(Host) };
            tournament.apply(&TournamentStep::Decide(pairing, verdict));
        }
        let draws = match tournament.contest.system {
            System::Arena => Some(competition::arena_pairs(&tournament.contest)),
            _ => competition::next_round(&tournament.contest),
        };
        let Some(draws) = draws else {
            return after(tournament, &[TournamentStep::End(TournamentEnd::Finished, THEN)]);
        };
        tournament.apply(&TournamentStep::Round { draws, at: THEN });
    }
    let running =
        RunningGame { thread: RoomId(NonZeroU64::MAX), match_wins: None, game: GameId(ONE) };
    let seatings = Vec::from_iter(
        tournament.waiting_pairings().map(|pairing| TournamentStep::GameStarted(pairing, running)),
    );
    after(tournament, &seatings)
}

#[test]
fn a_tournament_from_its_sign_up_to_its_end() {
    use TournamentStep::*;
    let cup = |system, players| signed_up(system, players, &[], false);
    let checking_in =
        after(cup(System::Show, 4), &[OpenCheckIn { starts: THEN }, CheckIn(Entrant(1))]);
    let swiss = after(in_round(cup(System::Swiss, 5), 2), &[Withdraw(Entrant(0), Presence::Left)]);
    let best = BestGame { game: GameId(ONE), pairing: PairingNo(0), left: 1, calls: 9 };
    let won = after(in_round(cup(System::Knockout, 4), 3), &[GameEnded(PairingNo(0), Some(best))]);
    let teams = signed_up(System::League, 4, &["Red", "白組"], false);
    let ended = |end| after(cup(System::League, 2), &[End(end, THEN)]);
    assert_snapshot("tournaments", |ctx| {
        let arena = in_round(cup(System::Arena, 3), 2);
        let paused = after(in_round(teams.clone(), 1), &[Pause(THEN)]);
        let resting = after(swiss.clone(), &[Rest { until: THEN }]);
        let boards = [&checking_in, &teams, &paused, &resting, &arena, &won]
            .map(|shown| tournament::standings(ctx, shown, 0));
        let (id, guild, room, language) =
            (NoticeId(ONE), GuildId(ONE), RoomId(ONE), ctx.loc.language);
        let announcement = Announcement {
            id,
            guild,
            room,
            language,
            by: Some(Player::Person(AKI)),
            kind: AnnouncementKind::FeedOpened,
        };
        let news = [
            (&checking_in, TournamentNews::Reminder(vec![Entrant(0), Entrant(2)])),
            (&swiss, TournamentNews::Began { absent: vec![Entrant(1), Entrant(2)] }),
            (&swiss, TournamentNews::Round(2)),
            (&swiss, TournamentNews::Rest { until: THEN }),
            (&swiss, TournamentNews::Paused),
            (&swiss, TournamentNews::Resumed),
            (&swiss, TournamentNews::Removed(Entrant(1))),
            (&swiss, TournamentNews::Ruled(PairingNo(0), Verdict::Drawn)),
            (&won, TournamentNews::Ended),
            (
                &in_round(signed_up(System::Knockout, 6, &["Red", "白組"], false), 2),
                TournamentNews::Ended,
            ),
            (&ended(TournamentEnd::Cancelled), TournamentNews::Ended),
            (&ended(TournamentEnd::TooFew), TournamentNews::Ended),
            (&ended(TournamentEnd::Abandoned), TournamentNews::Ended),
            (&ended(TournamentEnd::Finished), TournamentNews::Ended),
        ]
        .map(|(about, news)| tournament::news(ctx.loc, about, &news, &announcement));
        let replies = [
            TournamentReply::Created(Arc::new(teams.clone()), "Asia/Tokyo".into()),
            TournamentReply::Joined(Arc::new(teams.clone()), AKI),
            TournamentReply::Joined(Arc::new(checking_in.clone()), BEN),
            TournamentReply::Left(Arc::new(teams.clone())),
            TournamentReply::Export(Arc::new(won.clone())),
        ]
        .map(|reply| tournament::reply(ctx, &reply));
        boards.into_iter().chain(news).chain(replies).collect()
    });
}

fn announcement_by_aki(language: Language) -> Announcement {
    let (id, guild, room) = (NoticeId(ONE), GuildId(ONE), RoomId(ONE));
    let (by, kind) = (Some(Player::Person(AKI)), AnnouncementKind::FeedOpened);
    Announcement { id, guild, room, language, by, kind }
}

#[test]
fn edits_zones_and_cohosts() {
    use crate::{
        chat::ZoneOffer,
        service::{EditProblem, commit::EditedPart::*, tournaments::EditOutcome},
    };
    let mut cup = signed_up(System::Swiss, 4, &["Red", "白組"], false);
    let info = Arc::make_mut(&mut cup.info);
    (info.plan.rounds, info.plan.rest) = (Some(3), Some(jiff::SignedDuration::from_mins(90)));
    info.cohosts.insert(BEN);
    let cup = Arc::new(cup);
    let parts = vec![Start, CheckIn, Name, Format, Terms, Rounds, Length, Break, Teams];
    assert_snapshot("tournament_edits", |ctx| {
        let moved = EditOutcome { parts: vec![Start], pings_withheld: true };
        let all = EditOutcome { parts: parts.clone(), pings_withheld: false };
        let edited = TournamentReply::Edited(Arc::clone(&cup), all, Some("UTC".into()));
        let offer =
            ZoneOffer { tournament: cup.info.id, likely: vec!["Asia/Tokyo"], for_server: true };
        let replies = [
            TournamentReply::WithZoneOffer(Box::new(edited), offer),
            TournamentReply::ZoneChosen {
                tournament: Arc::clone(&cup),
                outcome: moved,
                zone: "Asia/Tokyo".into(),
                for_server: true,
            },
            TournamentReply::Appointed(Arc::clone(&cup), BEN),
        ]
        .map(|reply| tournament::reply(ctx, &reply));
        let news = [
            TournamentNews::Edited { parts: vec![Start, Break], pinged: vec![Entrant(2)] },
            TournamentNews::CalledOff(vec![Entrant(2)]),
            TournamentNews::Cohosts,
        ]
        .map(|news| tournament::news(ctx.loc, &cup, &news, &announcement_by_aki(ctx.loc.language)));
        let refusals = [EditProblem::Fixed, EditProblem::PostponedTooOften]
            .map(|problem| outcome(ctx, &Err(Problem::refused(problem))));
        replies.into_iter().chain(news).chain(refusals).collect()
    });
}

#[test]
fn the_most_pings_fit_a_message() {
    use crate::service::{commit::EditedPart, tournaments::MENTIONS_PER_MESSAGE};
    let mut open = signed_up(System::Swiss, 256, &[], true);
    Arc::make_mut(&mut open.info).name = name(&"@".repeat(60));
    let cancelled = after(open.clone(), &[TournamentStep::End(TournamentEnd::Cancelled, THEN)]);
    let pinged = Vec::from_iter((0..MENTIONS_PER_MESSAGE).map(Entrant));
    let moved =
        TournamentNews::Edited { parts: vec![EditedPart::Start, EditedPart::CheckIn], pinged };
    for &language in Language::VARIANTS {
        for (cup, news) in [(&open, &moved), (&cancelled, &TournamentNews::Ended)] {
            let screen =
                tournament::news(context(language).loc, cup, news, &announcement_by_aki(language));
            assert_eq!(screen.pings.len(), MENTIONS_PER_MESSAGE);
            assert!(markdown(&screen.text).chars().count() <= 2000);
        }
    }
}

#[test]
fn a_result_is_confirmed_set_and_undone() {
    let mut cup = in_round(signed_up(System::Knockout, 4, &[], false), 2);
    let (semi, last, verdict) = (PairingNo(0), PairingNo(2), Verdict::Won(Guest));
    let before = cup.contest[semi];
    let (readmitted, is_undone) = (Vec::new(), false);
    cup.rulings.push(Ruling { pairing: semi, verdict, before, readmitted, is_undone });
    let (cup, won) = (Arc::new(cup), in_round(signed_up(System::Knockout, 4, &[], false), 3));
    assert_snapshot("results", |ctx| {
        let (id, guild, room) = (NoticeId(ONE), GuildId(ONE), RoomId(ONE));
        let (by, kind) = (Some(Player::Person(AKI)), AnnouncementKind::FeedOpened);
        let announcement = Announcement { id, guild, room, language: ctx.loc.language, by, kind };
        let unconfirmed =
            UnconfirmedResult { pairing: last, verdict, game: GameId(ONE), earlier_round: Some(1) };
        let replies = [
            TournamentReply::ConfirmResult(cup.clone(), unconfirmed),
            TournamentReply::ResultSet(cup.clone(), RulingNo(0)),
            TournamentReply::ResultUndone(cup.clone(), RulingNo(0)),
        ];
        let news = [
            CorrectionNews::Awarded(last, verdict),
            CorrectionNews::Dropped(last),
            CorrectionNews::Undone(last, None),
            CorrectionNews::Podium,
            CorrectionNews::GoesOn,
        ];
        let news = news.map(|news| tournament::news(ctx.loc, &won, &news.into(), &announcement));
        replies.map(|reply| tournament::reply(ctx, &reply)).into_iter().chain(news).collect()
    });
}

#[test]
fn a_bracket_shows_its_next_round_as_that_is_then_paired() {
    let loc = context(Language::English).loc;
    let layout = |round: &RoundView| {
        let sides = round.meetings.iter().map(|meeting| meeting.sides.clone());
        (round.title.clone(), Vec::from_iter(sides))
    };
    for players in [3, 6, 8, 13, 32] {
        let mut cup = in_round(signed_up(System::Knockout, players, &[], false), 1);
        let last = RoundView::upcoming(loc, &cup).pop().unwrap();
        assert_eq!((&*last.title, &last.meetings[0].sides.guest), ("Final", &Slot::Undecided));

        for pairing in Vec::from_iter(cup.contest.open_pairings()) {
            let verdict = if pairing.0 == 1 { Verdict::NoShow } else { Verdict::Won(Host) };
            cup.apply(&TournamentStep::Decide(pairing, verdict));
        }
        cup.apply(&TournamentStep::Withdraw(Entrant(0), Presence::Left));
        let foreseen = layout(&RoundView::upcoming(loc, &cup)[0]);
        let draws = competition::next_round(&cup.contest).unwrap();
        cup.apply(&TournamentStep::Round { draws, at: THEN });
        assert_eq!(foreseen, layout(&StandingsView::new(loc, &cup).bracket[1]), "{players}");

        cup.apply(&TournamentStep::End(TournamentEnd::Cancelled, THEN));
        assert!(RoundView::upcoming(loc, &cup).is_empty());
    }
}

#[test]
fn seasons_the_morning_feed_and_the_refusals_of_tournaments() {
    let (id, guild, room, champion) =
        (SeasonId(ONE), GuildId(ONE), RoomId(ONE), Player::Person(AKI));
    let running = Season {
        id,
        guild,
        room,
        language: Language::English,
        name: name("Spring"),
        began: THEN,
        ends: Some(THEN),
        ended: None,
        rollover: None,
        champion: None,
    };
    let past = Season {
        id: SeasonId(NonZeroU64::MAX),
        ended: Some(THEN),
        champion: Some(champion),
        ..running.clone()
    };
    assert_snapshot("year", |ctx| {
        let rows = vec![SeasonRow {
            player: champion,
            points: 19,
            place_points: 12,
            tally: Tally { wins: 2, losses: 0, draws: 1 },
        }];
        let morning =
            |rows: Vec<_>| DailySummary { day: Day(0), streak: 3 * rows.len() as u32, rows };
        let screens = [
            seasons::began(ctx.loc, &running, Some(champion)),
            seasons::ended(
                ctx.loc,
                &SeasonTable { season: past.clone(), page: 0, rows, has_more: true },
            ),
            outcome(
                ctx,
                &Ok(Reply::Season(SeasonReply::History(vec![running.clone(), past.clone()], 0))),
            ),
            daily::morning(ctx.loc, &morning(vec![DailyRow { player: AKI, calls: Some(4) }])),
            daily::morning(ctx.loc, &morning(Vec::new())),
        ];
        use TournamentRefusal::*;
        let refusals = [
            MayNotHost(Hosts::Role(RoleId(ONE))),
            TooMany,
            OptionDoesNotApply("break", System::Arena),
            NoneHere(Some(room)),
            Full,
            HostOnly(champion),
            NoSuchEntrant(BEN),
            NoPairing(BEN),
        ];
        let others = [
            TypingProblem::Name(60).into(),
            TypingProblem::Teams.into(),
            WhenProblem::AmOrPm.into(),
            PlaceProblem::Role(RoleProblem::AboveModerator).into(),
        ];
        let problems = refusals.map(Problem::refused).into_iter().chain(others);
        screens.into_iter().chain(problems.map(|problem| outcome(ctx, &Err(problem)))).collect()
    });
}

#[test]
fn every_page_of_the_largest_tournament_fits_a_message() {
    let ctx = context(Language::English);
    let long = Vec::from_iter(('a'..='p').map(|letter| format!("{letter}{}", "@".repeat(23))));
    let long = Vec::from_iter(long.iter().map(String::as_str));
    for (&system, teams) in
        System::VARIANTS.iter().flat_map(|system| [(system, &long[..]), (system, &[])])
    {
        let open = signed_up(system, 256, teams, true);
        for tournament in [in_round(open.clone(), 4), open, signed_up(system, 0, teams, true)] {
            for screen in (0..20).map(|page| tournament::standings(ctx, &tournament, page)) {
                let sizes = Vec::from_iter(
                    screen.panels.iter().map(|panel| markdown(&panel.body).chars().count()),
                );
                let titles: usize = screen
                    .panels
                    .iter()
                    .flat_map(|panel| &panel.title)
                    .map(|title| markdown(title).chars().count())
                    .sum();
                assert!(
                    (1..=10).contains(&sizes.len()) && screen.rows.len() <= 5,
                    "{system}: {sizes:?}"
                );
                assert!(sizes.iter().all(|size| (1..=4096).contains(size)));
                assert!(titles + sizes.iter().sum::<usize>() <= 6000);
            }
        }
    }
}
