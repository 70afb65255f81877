//! What single screens must and must not show. `discord/samples/` has the snapshots of all of them.

use std::sync::Arc;

use strum::VariantArray;

use super::markdown::markdown;
use crate::{
    chat::{
        Reply, ReviewPart,
        layout::{Screen, ScreenContext},
        samples::{data::*, large_tournament},
        screens,
    },
    competition::{self, Entrant, Presence, System, Verdict},
    rules::{Seat::Host, *},
    service::{
        Language, Player,
        commit::{EditedPart, Topic, TournamentNews},
        games::GameView,
        solo::ReviewedGame,
        tournaments::{MENTIONS_PER_MESSAGE, TournamentEnd, TournamentStep},
    },
    solver::play::Summary,
    view::{
        coach::ReviewView,
        picture::{png, seat_colour},
        tournament::{RoundView, Slot, StandingsView},
    },
};

/// The news of the game in its room, but in the language of `ctx`.
fn notice(ctx: ScreenContext, game_view: &GameView) -> Screen {
    let place = game_view.places.first().unwrap();
    screens::game::notice(ctx.in_room(place.room), place, Topic::Progress, game_view)
}

#[test]
fn only_a_duel_outside_servers_offers_its_players_head_to_head() {
    let rated = SampleGame::begun(duel(Items::All)).stopped(Stop::Quit(Host));
    let in_a_show = in_tournament(GameView { rating_pool: None, ..rated.clone() });
    let offers_it = |game_view| {
        format!("{:?}", notice(context(Language::English), &game_view)).contains("HeadToHead")
    };
    assert_eq!(
        [rated.clone(), in_a_show, in_room(FOREIGN_ROOM, rated)].map(offers_it),
        [false, false, true]
    );
}

#[test]
fn a_defence_is_announced_alike_whatever_it_did() {
    let practice = Terms::default().practice(Level::Master);
    let notices = ["739", "397"].map(|order| {
        let game_view =
            SampleGame::begun(practice).play([call("738"), Move::Shuffle(secret(order))]).view();
        format!("{:?}", notice(context(Language::English), &game_view))
    });
    assert_eq!(notices[0], notices[1]);
}

#[test]
fn the_pictures_have_both_colours_and_japanese_text_without_a_system_font() {
    let ctx = context(Language::Japanese);
    let names = BySeat { host: Some("亜紀 <b>".into()), guest: None };
    for screen in [
        screens::coach::review(
            ctx.loc,
            &reviewed(duel_review(&reasons()), Some(Host)),
            ReviewPart::Summary,
        ),
        notice(ctx, &bluffed_duel()),
    ] {
        assert_drawn(&png(&screen.picture.unwrap().svg(&names)).unwrap());
    }
}

fn assert_drawn(png: &[u8]) {
    let picture = resvg::tiny_skia::Pixmap::decode_png(png).unwrap();
    let pixels_of = |colour: u32| {
        let matching = picture
            .pixels()
            .iter()
            .filter(|pixel| [0, pixel.red(), pixel.green(), pixel.blue()] == colour.to_be_bytes());
        matching.count()
    };
    assert!(Seat::BOTH.iter().all(|&seat| pixels_of(seat_colour(seat)) > 1000));
    let title = &picture.pixels()[..picture.width() as usize * 70];
    assert!(title.iter().filter(|pixel| pixel.red() > 200).count() > 1000, "the title is drawn");
    assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()));
}

#[test]
fn a_spectator_never_gets_the_computer_players_lesson() {
    let loc = context(Language::English).loc;
    let mut reviewed = reviewed(duel_review(&reasons()), None);
    let players = &mut Arc::get_mut(&mut reviewed.review).unwrap().players;
    players.guest = Summary { skill: Some(0), ..players.host };
    let learner = |reviewed: &ReviewedGame| {
        let lesson = ReviewView::new(loc, reviewed).lesson.unwrap().to_plain();
        lesson.chars().find(|badge| "🔵🟠".contains(*badge))
    };
    assert_eq!(learner(&reviewed), Some('🟠'));
    Arc::make_mut(&mut reviewed.game_view).players.guest = Player::Bot;
    assert_eq!(learner(&reviewed), Some('🔵'));
}

#[test]
fn a_review_names_the_character_and_not_the_bots_account() {
    for part in [ReviewPart::Summary, ReviewPart::Moves(0)] {
        let mut reviewed = reviewed(duel_review(&reasons()), Some(Host));
        let game_view = Arc::make_mut(&mut reviewed.game_view);
        game_view.players.guest = Player::Bot;
        game_view.state.format = Terms::default().practice(Level::Normal);
        let screen = screens::outcome(
            context(Language::English),
            ROOM,
            &Ok(Reply::Review { reviewed, part }),
        );
        let bodies = screen.panels.iter().map(|panel| &panel.body);
        let text = String::from_iter(bodies.chain([&screen.text]).map(markdown));
        assert!(text.contains("<@1> vs 🦊 Kon") && text.contains("🟠 🦊 Kon: "), "{text}");
        assert_eq!(text.matches("<@").count(), text.matches("<@1>").count(), "{text}");
    }
}

#[test]
fn the_most_pings_fit_a_message() {
    let open = large_tournament(System::Swiss, false, 256);
    let cancelled = ended(&open, TournamentEnd::Cancelled);
    let pinged = Vec::from_iter((0..MENTIONS_PER_MESSAGE).map(Entrant));
    let moved =
        TournamentNews::Edited { parts: vec![EditedPart::Start, EditedPart::CheckIn], pinged };
    for &language in Language::VARIANTS {
        for (cup, news) in [(&open, &moved), (&cancelled, &TournamentNews::Ended)] {
            let screen = screens::tournament::news(
                context(language).loc,
                cup,
                news,
                &announcement(language),
            );
            assert_eq!(screen.pings.len(), MENTIONS_PER_MESSAGE);
            assert!(markdown(&screen.text).chars().count() <= 2000);
        }
    }
}

#[test]
fn a_bracket_shows_its_next_round_as_that_is_then_paired() {
    let loc = context(Language::English).loc;
    let layout = |round: &RoundView| {
        let sides = round.meetings.iter().map(|meeting| meeting.sides.clone());
        (round.title.clone(), Vec::from_iter(sides))
    };
    for players in [3, 6, 8, 13, 32] {
        let mut cup = in_round(&signed_up(plan(System::Knockout), players), 1);
        let last = RoundView::upcoming(loc, &cup).pop().unwrap();
        assert_eq!((&*last.title, &last.meetings[0].sides.guest), ("Final", &Slot::Undecided));

        for pairing in Vec::from_iter(cup.contest.open_pairings()) {
            let verdict = if pairing.0 == 1 { Verdict::NoShow } else { Verdict::Won(Host) };
            cup.apply(&TournamentStep::Decide(pairing, verdict));
        }
        cup.apply(&TournamentStep::Withdraw(Entrant(0), Presence::Left));
        let foreseen = layout(&RoundView::upcoming(loc, &cup)[0]);
        let draws = competition::next_round(&cup.contest).unwrap();
        cup.apply(&TournamentStep::Round { draws, at: NOW });
        assert_eq!(foreseen, layout(&StandingsView::new(loc, &cup).bracket[1]), "{players}");

        cup.apply(&TournamentStep::End(TournamentEnd::Cancelled, NOW));
        assert!(RoundView::upcoming(loc, &cup).is_empty());
    }
}
