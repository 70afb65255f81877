//! The replies to commands about a tournament.

use super::{
    edits, export, repeats, results,
    standings::{standings, standings_button},
    zones,
};
use crate::{
    chat::{
        TournamentReply,
        layout::{Screen, ScreenContext},
    },
    competition::System,
    service::{
        PlayerId,
        tournaments::{Tournament, TournamentPhase},
    },
    view::{Localiser, RichText, game::moves, names, rich, tournament::labels},
};

pub fn reply(ctx: ScreenContext, reply: &TournamentReply) -> Screen {
    let loc = ctx.loc;
    match reply {
        TournamentReply::Created(tournament, zone) => {
            let starts = tournament.info.plan.starts.map(RichText::full_time);
            let starts =
                starts.map(|when| rich!(loc, "time-read-as", when = when, zone = zone.as_str()));
            with_name(loc, "created", tournament)
                .line(starts)
                .line(repeats::series_rules(loc, tournament))
        }
        TournamentReply::Edited(tournament, outcome, zone) => {
            edits::answer(loc, tournament, outcome, zone.as_deref())
        }
        TournamentReply::WithZoneOffer(inner, offer) => {
            zones::with_offer(loc, self::reply(ctx, inner), offer)
        }
        TournamentReply::ZoneChosen { tournament, outcome, zone, for_server } => {
            zones::chosen(loc, tournament, zone, *for_server)
                .line(edits::outcome_lines(loc, tournament, outcome))
        }
        TournamentReply::Appointed(tournament, player) => {
            let (name, player) =
                (RichText::user_text(&tournament.info.name), names::person(loc, *player));
            Screen::of(rich!(loc, "cohost-appointed", name = name, player = player))
        }
        TournamentReply::RunAgain(next) => repeats::run_again(loc, next),
        TournamentReply::Joined(tournament, player) => joined(loc, tournament, *player),
        TournamentReply::Left(tournament) => with_name(loc, "left-event", tournament),
        TournamentReply::Standings(tournament, page) => standings(ctx, tournament, *page),
        TournamentReply::Export(tournament) => {
            Screen { files: export::files(tournament), ..with_name(loc, "exported", tournament) }
        }
        TournamentReply::ResultSet(tournament, ruling) => results::set(loc, tournament, *ruling),
        TournamentReply::ResultUndone(tournament, ruling) => {
            results::undone(loc, tournament, *ruling)
        }
        TournamentReply::ConfirmResult(tournament, result) => {
            results::confirmation(loc, tournament, *result)
        }
        TournamentReply::Done => Screen::of(loc.rich("order-done")),
    }
}

/// A screen with the message `key`, whose one argument is the tournament's name.
fn with_name(loc: Localiser, key: &str, tournament: &Tournament) -> Screen {
    Screen::of(rich!(loc, key, name = RichText::user_text(&tournament.info.name)))
}

fn joined(loc: Localiser, tournament: &Tournament, player: PlayerId) -> Screen {
    let Some(entrant) = tournament.entrant(player) else {
        return Screen::of(loc.rich("refusal-not-entered"));
    };
    let contest = &tournament.contest;
    let team = tournament.has_teams().then(|| labels::side(loc, tournament, contest[entrant].side));
    let items = match tournament.hands.get(&entrant) {
        Some(&hand) => Some(rich!(loc, "joined-hand", items = moves::hand(loc, hand))),
        None => (contest.system == System::Show).then(|| loc.rich("joined-undrafted")),
    };
    let is_checked_in = tournament.checked_in.contains(&entrant) && !contest.has_started(entrant);
    let next_step = match tournament.progress {
        _ if is_checked_in => "joined-checked-in",
        TournamentPhase::SignUp { starts: Some(_), .. } => "joined-scheduled",
        TournamentPhase::Running { ends: None, .. }
            if contest.round() > 0
                && contest.latest_meeting_of(contest[entrant].side).is_none() =>
        {
            "joined-next-round"
        }
        _ => "joined-waiting",
    };
    with_name(loc, "joined", tournament)
        .line(team.map(|team| rich!(loc, "joined-team", team = team)))
        .line(items)
        .line(loc.rich(next_step))
        .buttons([standings_button(loc, tournament)])
}
