//! The daily puzzle: a player's private attempt, its shared result, and the morning's announcement.

use super::distribution::distribution;
use crate::{
    chat::{
        layout::{Button, DailyPress, Fold, Panel, Press, Screen, ScreenContext, Tone},
        screens::{game, home},
    },
    rules::{Day, Finish, PublicMoves, Stage},
    service::{
        Player,
        commit::MessageKind,
        seasons::DailySummary,
        sharing::LinkTarget,
        solo::{DailyReport, DailyResult, DailyRow},
    },
    view::{
        Localiser, RichText, achievements, daily,
        game::{moves, result, story},
        names, rich,
    },
};

/// A day's ranking lists this many of the best attempts.
const RANKING_LENGTH: usize = 15;

pub fn attempt(ctx: ScreenContext, report: &DailyReport) -> Screen {
    let loc = ctx.loc;
    let game_view = &*report.game_view;
    match (&game_view.state.stage, &report.result) {
        (Stage::Over(finish @ Finish { moves: Some(_), .. }), Some(result)) => {
            finished(ctx, report, finish, result)
        }
        (Stage::Playing(played), _) => {
            let opening = opening(loc, report, Some(played));
            let fold = Some(Fold { kind: MessageKind::News, text: opening.clone() });
            let screen = Screen::of(opening)
                .line(daily::prompt(loc, report))
                .panels(game::board(loc, game_view));
            Screen { fold, ..game::with_controls(ctx, screen, game_view) }
        }
        _ => Screen::of(daily::title(loc, report)),
    }
}

fn finished(
    ctx: ScreenContext,
    report: &DailyReport,
    finish: &Finish,
    result: &DailyResult,
) -> Screen {
    let loc = ctx.loc;
    let game_view = &*report.game_view;
    let grid = daily::grid(loc, report).map(RichText::code_block);
    let other_day = Some(report.day).filter(|&day| day != report.today);
    let about_moves = [
        Button::new(loc, "button-share", Press::Share(game_view.id), Tone::Plain),
        Button::new(loc, "button-review", Press::Review(game_view.id), Tone::Plain),
    ];
    let buttons = about_moves
        .into_iter()
        .filter(|_| result::has_moves(game_view))
        .chain(ctx.web_button(LinkTarget::Game(game_view.id)));
    let archive =
        |tone| Button::new(loc, "button-archive", Press::Dailies(DailyPress::Archive(None)), tone);
    let reminder =
        Button::new(loc, "button-reminder", Press::Dailies(DailyPress::Reminder), Tone::Plain);
    let onward = match (report.is_archived(), report.is_earlier()) {
        (true, _) => vec![archive(Tone::Main)],
        (false, true) => vec![
            Button::new(loc, "button-play-today", Press::Daily, Tone::Main),
            archive(Tone::Plain),
            reminder,
        ],
        (false, false) => vec![home::training_button(loc), archive(Tone::Plain), reminder],
    };
    Screen::of(opening(loc, report, finish.moves.as_ref().filter(|_| finish.ending.came_by_move())))
        .line(result::verdict(loc, game_view, finish))
        .line(story::secrets(loc, game_view, finish))
        .line(daily::summary(loc, report))
        .line(achievements::on_result(loc, game_view))
        .panels(game::board(loc, game_view))
        .panels(distribution(loc, &result.record).filter(|_| !report.is_archived()))
        .panels(grid.map(|grid| Panel::titled(loc.rich("daily-share-title"), [grid])))
        .panels(ranking(loc, &result.rows, Some(game_view.players.host), other_day))
        .buttons(buttons)
        .buttons(onward.into_iter().chain([home::button(loc)]))
}

/// The puzzle's title, below the announcement of the latest of the `played` moves.
fn opening(loc: Localiser, report: &DailyReport, played: Option<&PublicMoves>) -> RichText {
    let title = daily::title(loc, report);
    match played.and_then(PublicMoves::last_move) {
        Some(entry) => RichText::strong(moves::announced(loc, entry.report)).line(title),
        None => title,
    }
}

pub fn shared(loc: Localiser, report: &DailyReport) -> Screen {
    let player = names::player(loc, report.game_view.players.host);
    let grid = RichText::lines(daily::grid(loc, report).unwrap_or_default());
    let press = match report.is_archived() {
        true => Press::Dailies(DailyPress::PlayArchived(Some(report.day))),
        false => Press::Daily,
    };
    Screen::of(player + " " + grid).buttons([Button { press, ..play_button(loc) }])
}

/// The announcement in a server's feed that sums up the day before.
pub fn morning(loc: Localiser, DailySummary { day, rows, streak }: &DailySummary) -> Screen {
    Screen::of(loc.rich("morning"))
        .line(rich!(loc, "morning-streak", streak = *streak))
        .panels(ranking(loc, rows, None, Some(*day)))
        .buttons([play_button(loc)])
}

/// Lists the best attempts, and the `reader`'s own wherever it ranks. The title speaks of today,
/// unless `other_day` is given.
fn ranking(
    loc: Localiser,
    rows: &[DailyRow],
    reader: Option<Player>,
    other_day: Option<Day>,
) -> Option<Panel> {
    let is_shown = |(index, row): &(usize, &DailyRow)| {
        *index < RANKING_LENGTH || Some(Player::Person(row.player)) == reader
    };
    let lines = rows.iter().enumerate().filter(is_shown).map(|(_, row)| {
        let rank = 1 + rows.iter().take_while(|better| better.calls != row.calls).count();
        let player = names::person(loc, row.player);
        match row.calls {
            Some(calls) => rich!(loc, "daily-row", rank = rank, player = player, calls = calls),
            None => rich!(loc, "daily-row-unsolved", player = player),
        }
    });
    let title = match other_day {
        Some(day) => rich!(loc, "morning-table", date = loc.date(day.date()), count = rows.len()),
        None => rich!(loc, "daily-table", count = rows.len()),
    };
    (!rows.is_empty()).then(|| Panel::titled(title, lines))
}

fn play_button(loc: Localiser) -> Button {
    Button::new(loc, "button-play-daily", Press::Daily, Tone::Main)
}
