//! A tournament's announcements, from the reminder to check in to the champion.

use super::{edits, results, standings::standings_button};
use crate::{
    chat::layout::{Button, Panel, Press, Screen, Tone},
    competition::{self, Contest, Entrant, Presence, Shortfall, System},
    service::{
        Player, PlayerId,
        commit::{Announcement, CorrectionNews, TournamentNews},
        tournaments::{BestGame, Tournament, TournamentEnd, TournamentPhase},
    },
    view::{
        Localiser, RichText, names,
        picture::Picture,
        plain, rich,
        tournament::{cohosts, labels},
    },
};

/// The final announcement names at most this many members of the winning team.
const MAX_NAMED_CHAMPIONS: usize = 32;
/// A message names at most this many of the players who did not check in.
const MAX_NAMED_ABSENTEES: usize = 48;
/// The best game is called close if its loser had at most this many numbers left.
const CLOSE_FINISH: usize = 12;

/// The name of the next thread that is made for the tournament's games.
pub fn thread_name(loc: Localiser, tournament: &Tournament) -> String {
    let name = RichText::user_text(&tournament.info.name);
    plain!(loc, "tournament-thread-name", name = name, number = tournament.threads_made + 1)
}

pub fn news(
    loc: Localiser,
    tournament: &Tournament,
    news: &TournamentNews,
    announcement: &Announcement,
) -> Screen {
    let name = RichText::user_text(&tournament.info.name);
    let by = names::player(loc, announcement.by.unwrap_or(Player::Bot));
    let standings = [standings_button(loc, tournament)];
    let text = match *news {
        TournamentNews::Reminder(ref entrants) => return reminder(loc, tournament, entrants),
        TournamentNews::Began { ref absent } => {
            let key = if announcement.by.is_some() { "began-by" } else { "began" };
            let began = rich!(loc, key, name = name, by = by);
            return with_start_details(loc, Screen::of(began), tournament, absent)
                .buttons(standings);
        }
        TournamentNews::Edited { ref parts, ref pinged } => {
            return edits::news(loc, tournament, announcement.by, parts, pinged);
        }
        TournamentNews::CalledOff(ref pinged) => {
            return edits::called_off(loc, tournament, announcement.by, pinged);
        }
        TournamentNews::Added(entrant) => {
            let player = labels::entrant(loc, tournament, entrant);
            return Screen::of(rich!(loc, "added-by", name = name, by = by, player = player))
                .buttons(standings)
                .pinging(people(tournament, &[entrant]));
        }
        TournamentNews::PairedLate { latecomer, opponent } => {
            let [latecomer, opponent] =
                [latecomer, opponent].map(|side| labels::side(loc, tournament, side));
            rich!(loc, "paired-late", name = name, latecomer = latecomer, opponent = opponent)
        }
        TournamentNews::Round(round) => {
            rich!(
                loc,
                "round-began",
                name = name,
                round = labels::round(loc, &tournament.contest, round)
            )
        }
        TournamentNews::Rest { until } => {
            rich!(loc, "break-began", name = name, when = RichText::full_time(until))
        }
        TournamentNews::Cohosts => rich!(loc, "cohosts-changed-by", name = name, by = by)
            .line(cohosts::list(loc, tournament).unwrap_or_else(|| loc.rich("cohosts-none"))),
        TournamentNews::Paused => rich!(loc, "paused-by", name = name, by = by),
        TournamentNews::Resumed => rich!(loc, "resumed-by", name = name, by = by),
        TournamentNews::Removed(entrant) => {
            let player = labels::entrant(loc, tournament, entrant);
            rich!(loc, "removed-by", name = name, by = by, player = player)
        }
        TournamentNews::Ruled(pairing, verdict) => {
            results::ruled(loc, tournament, by, pairing, verdict)
        }
        TournamentNews::Correction(news) => match news {
            CorrectionNews::Awarded(pairing, verdict) => {
                return results::awarded(loc, tournament, by, pairing, verdict);
            }
            CorrectionNews::Dropped(pairing) => {
                return results::dropped(loc, tournament, by, pairing);
            }
            CorrectionNews::Undone(pairing, verdict) => {
                results::undone_by(loc, tournament, by, pairing, verdict)
            }
            CorrectionNews::Podium => {
                let in_own_channel = announcement.room == tournament.info.channel;
                let podium = champion(loc, tournament, in_own_channel);
                return podium.line(loc.rich("podium-corrected")).buttons(standings);
            }
            CorrectionNews::GoesOn => rich!(loc, "tournament-goes-on", name = name),
        },
        TournamentNews::Ended => {
            let key = match tournament.progress {
                TournamentPhase::Over(TournamentEnd::Cancelled) => "cancelled-by",
                TournamentPhase::Over(TournamentEnd::TooFew) => "ended-too-few",
                TournamentPhase::Over(TournamentEnd::Abandoned) => "ended-abandoned",
                _ => {
                    let in_own_channel = announcement.room == tournament.info.channel;
                    return champion(loc, tournament, in_own_channel).buttons(standings);
                }
            };
            let text = Screen::of(rich!(loc, key, name = name, by = by));
            return edits::with_first_pings(loc, text, tournament, announcement.by)
                .panels(missed_check_in(loc, tournament).map(Panel::of))
                .buttons(standings);
        }
    };
    Screen::of(text).buttons(standings)
}

/// Says if the field is too small for all the rounds. Names and pings those who were dropped, with the
/// way back in.
fn with_start_details(
    loc: Localiser,
    screen: Screen,
    tournament: &Tournament,
    absent: &[Entrant],
) -> Screen {
    let contest = &tournament.contest;
    let rounds = competition::planned_rounds(contest).zip(competition::promised_rounds(contest));
    let screen = screen.line(rounds.filter(|(rounds, promised)| rounds < promised).map(
        |(rounds, promised)| rich!(loc, "began-fewer-rounds", rounds = rounds, promised = promised),
    ));
    if absent.is_empty() {
        return screen;
    }
    let way_back = match contest.system {
        System::Swiss | System::Arena => Some("began-dropped-join"),
        System::Knockout | System::League => Some("began-dropped-ask"),
        System::Show => None,
    };
    let join = Button::new(loc, "button-join", Press::Join(tournament.info.id), Tone::Main);
    screen
        .line(rich!(loc, "began-dropped", players = absentee_list(loc, tournament, absent)))
        .line(way_back.map(|key| loc.rich(key)))
        .buttons(tournament.takes_newcomers().then_some(join))
        .pinging(
            people(tournament, absent).take(MAX_NAMED_ABSENTEES).filter(|_| way_back.is_some()),
        )
}

/// Names those who did not check in, if the tournament was called off for that.
fn missed_check_in(loc: Localiser, tournament: &Tournament) -> Option<RichText> {
    let contest = &tournament.contest;
    let absent = Vec::from_iter(
        contest.entrants().filter(|&entrant| contest[entrant].presence == Presence::Absent),
    );
    (tournament.progress == TournamentPhase::Over(TournamentEnd::TooFew) && !absent.is_empty())
        .then(|| rich!(loc, "not-checked-in", players = absentee_list(loc, tournament, &absent)))
}

fn absentee_list(loc: Localiser, tournament: &Tournament, absent: &[Entrant]) -> RichText {
    let (named, others) = absent.split_at(absent.len().min(MAX_NAMED_ABSENTEES));
    let named = entrant_list(loc, tournament, named);
    if others.is_empty() {
        named
    } else {
        rich!(loc, "players-and-more", players = named, count = others.len())
    }
}

/// Says why a finished tournament has had fewer rounds than its players expected.
fn early_end(loc: Localiser, contest: &Contest) -> Option<RichText> {
    let key = match competition::shortfall(contest)? {
        Shortfall::TooFewLeft => "ended-early-too-few",
        Shortfall::NoPairing => "ended-early-no-pairing",
    };
    Some(rich!(
        loc,
        key,
        rounds = contest.round(),
        promised = competition::promised_rounds(contest)?
    ))
}

/// Pings these entrants to check in.
fn reminder(loc: Localiser, tournament: &Tournament, entrants: &[Entrant]) -> Screen {
    let info = &tournament.info;
    let starts = match tournament.progress {
        TournamentPhase::SignUp { starts, .. } => starts,
        _ => None,
    };
    let when = starts.or(info.plan.starts).map(RichText::full_time).unwrap_or_default();
    Screen::of(rich!(loc, "reminder", name = RichText::user_text(&info.name), when = when))
        .line(entrant_list(loc, tournament, entrants))
        .buttons([Button::new(loc, "button-check-in", Press::CheckIn(info.id), Tone::Good)])
        .pinging(people(tournament, entrants))
}

/// Announces the podium. In the tournament's own channel the champions are pinged, and anywhere
/// else the message links to that channel.
fn champion(loc: Localiser, tournament: &Tournament, in_own_channel: bool) -> Screen {
    let name = RichText::user_text(&tournament.info.name);
    let podium = competition::podium(&tournament.contest);
    let Some(top) = podium.first() else {
        return Screen::of(rich!(loc, "ended-unwon", name = name));
    };
    let mut champions = tournament.champions();
    champions.truncate(MAX_NAMED_CHAMPIONS);
    let members = entrant_list(loc, tournament, &champions);
    let champion = match tournament.has_teams() {
        true => rich!(
            loc,
            "title-team",
            team = labels::side(loc, tournament, top.side),
            members = members
        ),
        false => members,
    };
    let medal = |place, medal: &str| {
        let lines = podium.iter().filter(|line| line.place == place);
        let names =
            RichText::join(lines.map(|line| labels::side(loc, tournament, line.side)), " · ");
        (!names.is_empty()).then(|| RichText::from(medal) + " " + names)
    };
    let review =
        |best: BestGame| Button::new(loc, "button-best-game", Press::Review(best.game), Tone::Main);
    let screen = Screen::of(rich!(loc, "title-taken", champion = champion, name = name))
        .line(medal(2, "🥈"))
        .line(medal(3, "🥉"))
        .line(early_end(loc, &tournament.contest))
        .line(tournament.highlight.map(|best| best_game(loc, tournament, best)))
        .line((!in_own_channel).then(|| RichText::channel(tournament.info.channel)))
        .buttons(tournament.highlight.map(review))
        .pinging(people(tournament, &champions).filter(|_| in_own_channel));
    Screen { picture: Some(Picture::of_podium(loc, tournament)), ..screen }
}

fn best_game(loc: Localiser, tournament: &Tournament, best: BestGame) -> RichText {
    let players = tournament.contest[best.pairing].players;
    let players = players.map(|entrant| labels::entrant(loc, tournament, entrant));
    let close =
        (best.left <= CLOSE_FINISH).then(|| rich!(loc, "best-game-close", count = best.left));
    rich!(loc, "best-game", host = players.host, guest = players.guest).line(close)
}

fn entrant_list(loc: Localiser, tournament: &Tournament, entrants: &[Entrant]) -> RichText {
    RichText::join(entrants.iter().map(|&entrant| labels::entrant(loc, tournament, entrant)), " ")
}

fn people(tournament: &Tournament, entrants: &[Entrant]) -> impl Iterator<Item = PlayerId> {
    entrants.iter().filter_map(|&entrant| tournament.player(entrant).person())
}
