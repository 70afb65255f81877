//! A dare's form, its public message, and a player's private attempt.

use super::{game, home};
use crate::{
    chat::{
        DareAction, DareForm, DareReply,
        layout::{
            Button, DarePress, Field, Fold, FormScreen, Panel, Press, Screen, ScreenContext, Tone,
            WebOffer,
        },
    },
    rules::{Finish, PublicMoves, Stage},
    service::{
        PostingMode,
        commit::MessageKind,
        dares::{AttemptReport, Dare, DareStage},
        sharing::LinkTarget,
    },
    view::{
        Localiser, RichText, dare,
        game::{moves, result, story},
        names, plain, rich,
    },
};

pub fn reply(ctx: ScreenContext, reply: &DareReply) -> Screen {
    let loc = ctx.loc;
    match reply {
        DareReply::Form(asked) => Screen::of(form(loc, *asked).title),
        DareReply::Made(secret) => {
            Screen::of(rich!(loc, "dare-made", secret = secret.expose().to_string()))
        }
        DareReply::Message(dare) => message(ctx, dare),
        DareReply::Standing(dare) => Screen::of(dare::status(loc, dare)).panels(table(loc, dare)),
        DareReply::Link(dare) => Screen::of(loc.rich(match dare.venue.room() {
            Some(_) => "dare-link",
            None => "dare-link-web",
        })),
        DareReply::Attempt(report) => attempt(ctx, report),
        DareReply::Shared(report) => {
            let player = names::player(loc, report.game_view.players.host);
            Screen::of(player + " " + RichText::lines(dare::grid(loc, report).unwrap_or_default()))
        }
    }
}

pub fn form(loc: Localiser, form: DareForm) -> FormScreen {
    let label = plain!(loc, "form-secret-number", digits = form.digits.count());
    FormScreen {
        title: loc.plain("dare-form"),
        submit: Press::Dare(DarePress::Submit(form)),
        context: Some(loc.rich("dare-rules")),
        fields: vec![Field { key: "number", label, choices: Vec::new() }],
    }
}

/// The dare's one public message, which is in the dare's language whatever that of `ctx` is.
pub fn message(ctx: ScreenContext, dare: &Dare) -> Screen {
    let room = dare.venue.room();
    let loc = Localiser::new(dare.language, ctx.loc.medium);
    let loc = room.map_or(loc, |room| loc.in_room(room));
    let button = |key, action, tone| {
        Button::new(loc, key, Press::Dare(DarePress::Act(dare.id, action)), tone)
    };
    let is_open = dare.stage == DareStage::Open;
    let is_revealed = matches!(dare.stage, DareStage::Revealed { .. });
    let only_answers = room.is_some_and(|room| room.posting_mode() == PostingMode::Answer);
    let again = Press::Dare(DarePress::Ask(DareForm { digits: dare.digits, answering: None }));
    let buttons = [
        // Taking a dare again shows the attempt that the player has.
        match dare.stage {
            DareStage::Open => Some(button("button-take-dare", DareAction::Take, Tone::Main)),
            _ if dare.entries.is_empty() => None,
            _ => Some(button("button-my-attempt", DareAction::Take, Tone::Plain)),
        },
        (!is_revealed && only_answers)
            .then(|| button("button-refresh-dare", DareAction::Refresh, Tone::Plain)),
        (is_open && ctx.web != WebOffer::Nothing)
            .then(|| button("button-dare-link", DareAction::Link, Tone::Plain)),
        is_open.then(|| button("button-close-dare", DareAction::Close, Tone::Plain)),
        is_revealed.then(|| Button::new(loc, "button-make-dare", again, Tone::Plain)),
    ];
    Screen::of(dare::title(loc, dare))
        .line(dare::status(loc, dare))
        .line((only_answers && !is_revealed).then(|| loc.rich("dare-may-be-stale")))
        .panels(table(loc, dare))
        .buttons(buttons.into_iter().flatten())
        .pinging(dare.aimed_at)
}

fn table(loc: Localiser, dare: &Dare) -> Option<Panel> {
    let rows = dare::table(loc, dare);
    (!rows.is_empty()).then(|| Panel::titled(dare::table_title(loc, dare), rows))
}

fn attempt(ctx: ScreenContext, report: &AttemptReport) -> Screen {
    let (loc, game_view) = (ctx.loc, &*report.game_view);
    match &game_view.state.stage {
        Stage::Over(finish) => finished(ctx, report, finish),
        _ => {
            let opening = opening(loc, report, game_view.state.moves());
            let fold = Some(Fold { kind: MessageKind::News, text: opening.clone() });
            let screen = Screen::of(opening)
                .line(dare::prompt(loc, report))
                .panels(game::board(loc, game_view));
            Screen { fold, ..game::with_controls(ctx, screen, game_view) }
        }
    }
}

fn finished(ctx: ScreenContext, report: &AttemptReport, finish: &Finish) -> Screen {
    let (loc, game_view) = (ctx.loc, &*report.game_view);
    let grid = dare::grid(loc, report).map(RichText::code_block);
    let answering = dare::with_known_maker(loc, report).map(|dare| dare.id);
    let back = answering.map(|_| {
        let form = DareForm { digits: game_view.state.format.digits(), answering };
        Button::new(loc, "button-dare-back", Press::Dare(DarePress::Ask(form)), Tone::Main)
    });
    let about_moves = [
        Button::new(loc, "button-share", Press::Dare(DarePress::Share(game_view.id)), Tone::Plain),
        Button::new(loc, "button-review", Press::Review(game_view.id), Tone::Plain),
    ];
    let buttons = back
        .into_iter()
        .chain(about_moves.into_iter().filter(|_| result::has_moves(game_view)))
        .chain(ctx.web_button(LinkTarget::Game(game_view.id)))
        .chain([home::button(loc)]);
    Screen::of(opening(loc, report, finish.moves.as_ref().filter(|_| finish.ending.came_by_move())))
        .line(dare::verdict(loc, report, finish))
        .line(story::secrets(loc, game_view, finish))
        .line(dare::afterword(loc, report))
        .panels(game::board(loc, game_view))
        .panels(grid.map(|grid| Panel::titled(loc.rich("daily-share-title"), [grid])))
        .buttons(buttons)
}

/// The attempt's title, below the announcement of the latest of the `played` moves.
fn opening(loc: Localiser, report: &AttemptReport, played: Option<&PublicMoves>) -> RichText {
    let title = dare::attempt_title(loc, report);
    match played.and_then(PublicMoves::last_move) {
        Some(entry) => RichText::strong(moves::announced(loc, entry.report)).line(title),
        None => title,
    }
}
