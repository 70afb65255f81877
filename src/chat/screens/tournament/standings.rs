//! A tournament's one live message: its sign-up, and then its standings or its bracket.
//!
//! 1. The tournament is written out as one or two lists, such as a ranking and a round's pairings.
//! 2. Each list is cut into pages, and the message shows the same page of both.
//! 3. The lines of a page that share a title become one panel.

use crate::{
    chat::layout::{Button, Choice, Menu, Panel, Press, Screen, ScreenContext, Tone},
    competition::{Entrant, Presence, Side, System},
    rules::{BySeat, Hand},
    service::{
        sharing::LinkTarget,
        tournaments::{Tournament, TournamentPhase},
    },
    view::{
        Localiser, RichText, names, rich,
        tournament::{
            MeetingView, PairingView, RankingRow, RankingView, RoundView, Slot, StandingsView,
            cohosts, labels,
        },
    },
};

/// A page has at most this many lines of each list, so that it fits a phone and Discord's limits.
const LINES_ON_A_PAGE: usize = 16;
/// A page has at most this many panels of each list, since Discord allows ten in a message.
const PANELS_ON_A_PAGE: usize = 5;
const NAMES_IN_A_LINE: usize = 3;
const MAX_LISTED_ARENA_GAMES: usize = 128;

/// One line of a list, with the title of the panel that it belongs in.
struct ListLine {
    title: RichText,
    text: RichText,
}

pub fn standings(ctx: ScreenContext, tournament: &Tournament, page: u32) -> Screen {
    let loc = ctx.loc;
    let info = &tournament.info;
    let StandingsView { system, terms, status, has_begun, rankings, latest_round, bracket } =
        StandingsView::new(loc, tournament);
    let ranking = ranking_list(loc, rankings);
    let lists = match tournament.contest.system {
        _ if !has_begun => [sign_up_list(loc, tournament), Vec::new()],
        System::Arena => [ranking, arena_list(loc, tournament)],
        _ if !bracket.is_empty() => [round_list(loc, bracket), ranking],
        _ => [ranking, round_list(loc, Vec::from_iter(latest_round))],
    };
    let pages = lists.iter().map(|list| paged(list).count()).fold(1, usize::max) as u32;
    let page = page.min(pages - 1);
    let shown = lists.iter().filter_map(|list| paged(list).nth(page as usize));
    let panels = shown.flat_map(by_title).map(|lines| {
        Panel::titled(lines[0].title.clone(), lines.iter().map(|line| line.text.clone()))
    });

    let name = RichText::user_text(&info.name);
    let host = names::player(loc, info.host);
    let screen = Screen::of(rich!(loc, "tournament", name = name, system = system, host = host))
        .line(cohosts::list(loc, tournament))
        .line(RichText::from(terms))
        .line(status)
        .line((pages > 1).then(|| rich!(loc, "page", page = page + 1, pages = pages)))
        .panels(panels);
    let pager = Button::pager(loc, page, pages, |page| Press::Standings(info.id, page));
    with_entry_controls(loc, screen, tournament)
        .buttons(pager.into_iter().chain(ctx.web_button(LinkTarget::Event(info.id))))
}

pub fn standings_button(loc: Localiser, tournament: &Tournament) -> Button {
    Button::new(loc, "button-standings", Press::Standings(tournament.info.id, 0), Tone::Plain)
}

/// Adds the controls to join, check in and leave, as far as the tournament's phase allows those.
fn with_entry_controls(loc: Localiser, screen: Screen, tournament: &Tournament) -> Screen {
    let id = tournament.info.id;
    let system = tournament.contest.system;
    let (signing_up, checking_in) = match tournament.progress {
        TournamentPhase::Over(_) => return screen,
        TournamentPhase::SignUp { checking_in, .. } => (true, checking_in),
        TournamentPhase::Running { .. } => (false, false),
    };
    let contest = &tournament.contest;
    let may_come_back = |entrant: Entrant| {
        let is_away = matches!(contest[entrant].presence, Presence::Left | Presence::Absent);
        is_away && contest.has_started(entrant) && system.readmits()
    };
    let leave = if signing_up { "button-leave-sign-up" } else { "button-leave-event" };
    let buttons = [
        (tournament.takes_newcomers() || contest.entrants().any(may_come_back))
            .then(|| Button::new(loc, "button-join", Press::Join(id), Tone::Main)),
        checking_in.then(|| Button::new(loc, "button-check-in", Press::CheckIn(id), Tone::Good)),
        Some(Button::new(loc, leave, Press::Leave(id), Tone::Plain)),
    ];
    let teams = tournament.info.plan.teams.iter().enumerate();
    let choices = teams.map(|(index, name)| Choice::new(index, name.raw().into())).collect();
    let teams = Menu { prompt: loc.plain("menu-team"), press: Press::Team(id), choices, picks: 1 };
    let items = Menu::of_items(loc, "menu-show", Press::Hand(id), Hand::FULL, Hand::DRAFTED);
    screen
        .buttons(buttons.into_iter().flatten())
        .menu((tournament.has_teams() && tournament.takes_newcomers()).then_some(teams))
        .menu((signing_up && system == System::Show).then_some(items))
}

fn under_title(title: impl Into<RichText>, lines: impl Iterator<Item = RichText>) -> Vec<ListLine> {
    let title = title.into();
    lines.map(|text| ListLine { title: title.clone(), text }).collect()
}

/// Lists who has signed up, by team if there are teams.
fn sign_up_list(loc: Localiser, tournament: &Tournament) -> Vec<ListLine> {
    let contest = &tournament.contest;
    let name = |&entrant: &Entrant| {
        let mark = if tournament.checked_in.contains(&entrant) { " ✅" } else { "" };
        labels::entrant(loc, tournament, entrant) + mark
    };
    let list = |title: RichText, members: Vec<Entrant>| {
        let lines =
            members.chunks(NAMES_IN_A_LINE).map(|row| RichText::join(row.iter().map(name), " · "));
        let nobody = members.is_empty().then(|| loc.rich("nobody-yet"));
        under_title(title + format!(" ({})", members.len()), lines.chain(nobody))
    };
    if !tournament.has_teams() {
        return list(loc.rich("heading-players"), contest.present().collect());
    }
    let members =
        |team| contest.present().filter(|&entrant| contest[entrant].side == Side(team)).collect();
    let teams = tournament.info.plan.teams.iter().enumerate();
    teams.flat_map(|(index, name)| list(RichText::user_text(name), members(index))).collect()
}

fn ranking_list(loc: Localiser, rankings: Vec<RankingView>) -> Vec<ListLine> {
    let line = |(place, row): (usize, RankingRow)| {
        let place = RichText::code(format!("{place:>2}"));
        let parts = [
            Some(RichText::join([place, row.name, RichText::strong(row.points)], " ")),
            row.tie_break.map(RichText::from),
            row.withdrawn
                .then(|| loc.rich(if row.annulled { "annulled-mark" } else { "withdrawn-mark" })),
        ];
        RichText::join(parts.into_iter().flatten(), " · ")
    };
    let list = |ranking: RankingView| under_title(ranking.title, (1..).zip(ranking.rows).map(line));
    rankings.into_iter().flat_map(list).collect()
}

/// Lists the rounds from the latest back, each with its byes last.
fn round_list(loc: Localiser, rounds: Vec<RoundView>) -> Vec<ListLine> {
    let list = |RoundView { title, mut meetings }| {
        meetings.sort_by_key(|meeting| meeting.bye().is_some());
        under_title(title, meetings.into_iter().flat_map(|meeting| meeting_lines(loc, meeting)))
    };
    rounds.into_iter().rev().flat_map(list).collect()
}

/// One line for each pairing. A meeting of teams has its score on a line above those.
fn meeting_lines(loc: Localiser, meeting: MeetingView) -> Vec<RichText> {
    if let Some(side) = meeting.bye() {
        return vec![match meeting.absent.clone() {
            Some(absent) => {
                rich!(loc, "meeting-opponent-gone", side = side.clone(), absent = absent)
            }
            None => rich!(loc, "meeting-bye", side = side.clone()),
        }];
    }
    let lines = meeting.pairings.into_iter().map(|pairing| pairing_line(loc, pairing));
    match (meeting.sides.host, meeting.sides.guest, meeting.team_points) {
        (Slot::Taken(host), Slot::Taken(guest), Some(points)) => {
            let heading = host + format!(" {}–{} ", points.host, points.guest) + guest;
            [heading].into_iter().chain(lines.map(|line| RichText::from("└ ") + line)).collect()
        }
        _ => lines.collect(),
    }
}

fn arena_list(loc: Localiser, tournament: &Tournament) -> Vec<ListLine> {
    let open = tournament.contest.open_pairings().filter(|_| !tournament.is_over());
    let line = |pairing| pairing_line(loc, PairingView::new(loc, tournament, pairing, None));
    under_title(loc.rich("heading-playing"), open.take(MAX_LISTED_ARENA_GAMES).map(line))
}

/// The pairing's result. While it is being played, its match's score and a link to its thread.
fn pairing_line(loc: Localiser, pairing: PairingView) -> RichText {
    let Some(running) = pairing.running else { return scoreline(loc, pairing) };
    let score = running
        .match_wins
        .map(|wins| rich!(loc, "meeting-match-score", host = wins.host, guest = wins.guest));
    let parts = [Some(scoreline(loc, pairing)), score, Some(RichText::channel(running.thread))];
    RichText::join(parts.into_iter().flatten(), " · ")
}

/// The pairing's two players, with the score between them once it is decided.
pub fn scoreline(loc: Localiser, pairing: PairingView) -> RichText {
    let BySeat { host, guest } = pairing.names.clone();
    let Some(points) = pairing.points else { return host + " – " + guest };
    match pairing.winner {
        _ if !pairing.is_walkover => {
            let score = RichText::strong(format!("{}–{}", points.host, points.guest));
            RichText::join([host, score, guest], " ")
        }
        Some(seat) => {
            let [winner, absent] = [seat, seat.other()].map(|seat| pairing.names[seat].clone());
            rich!(loc, "meeting-walkover", winner = winner, absent = absent)
        }
        None => rich!(loc, "meeting-no-show", host = host, guest = guest),
    }
}

fn by_title(lines: &[ListLine]) -> impl Iterator<Item = &[ListLine]> {
    lines.chunk_by(|line, next| line.title == next.title)
}

fn paged(mut list: &[ListLine]) -> impl Iterator<Item = &[ListLine]> {
    std::iter::from_fn(move || {
        let most = &list[..list.len().min(LINES_ON_A_PAGE)];
        let length = by_title(most).take(PANELS_ON_A_PAGE).map(<[_]>::len).sum::<usize>();
        list.split_off(..length).filter(|page| !page.is_empty())
    })
}
