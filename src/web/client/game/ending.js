// The result of a game, with buttons for its review, a rematch or the next game.

/** @import { Child, View } from "../core/dom.js" */
/** @import { ClientRoute } from "../core/types" */
/** @import { GamePage, GameResult, StageResult } from "../core/wire" */
import { h, upTo } from "../core/dom.js";
import { prose, say } from "../core/messages.js";
import { currentKey, href, isStream } from "../core/routes.js";
import { sendAction, startGame } from "../core/socket.js";
import { otherSeat } from "../shared/board.js";
import { button, copyable } from "../shared/widgets.js";
import { showSeal } from "./dialogs.js";
import { nextGameRoute, tournamentRoute } from "./follow.js";

/** @type {(label: string, route: ClientRoute, main?: boolean) => View} */
const link = (label, route, main) => h("a.button", { href: href(route), class: main && "main" }, label);

/**
 * Says how an offer of a rematch stands, with the button that turns it down.
 * @type {(game: GamePage, end: GameResult) => View | false}
 */
function offer(game, { next, declined }) {
  const name = game.sides[otherSeat(game.seat ?? "host")].name;
  /** @type {(text: string, control?: View) => View} */
  const notice = (text, control) => h("p.notice", { key: text }, h("span", null, text), control);
  if (!next?.offered) return declined && notice(say("rematch-declined", { name }));
  // An invitation's progress is 0, so withdrawing cannot leave a game that has just been accepted.
  const withdraw = button(say("withdraw"), () => sendAction(next, { kind: "quit", progress: 0 }));
  const decline = button(say("decline"), () => sendAction(next, { kind: "decline" }));
  return next.yours
    ? notice(say("rematch-waiting", { name }), withdraw)
    : notice(say("rematch-offered"), decline);
}

/** @type {(result: StageResult) => Child} */
const stageChoices = ({ onward: [label, stage], again }) => [
  link(label, { page: "ladder", stage }, !!stage || !again),
  again &&
    button(again[0], () => startGame({ kind: "ladder", stage: again[1] }), { class: !stage && "main" }),
];

/**
 * An offer is shown below the buttons, so that its arrival moves none of them from under a finger.
 * @type {(game: GamePage, end: GameResult) => Child}
 */
function choices(game, end) {
  const [next, tournament] = [nextGameRoute(game), tournamentRoute(game)];
  const offered = end.next?.offered;
  const rematch = () => sendAction(game, { kind: "rematch" });
  return [
    h(
      "div.actions",
      null,
      end.ladder && stageChoices(end.ladder),
      next && !(offered && end.rematch)
        ? link(say("next-game"), next, true)
        : end.rematch && button(say("rematch"), rematch, { class: "main", off: end.next?.yours }),
      end.daily && link(say("to-training"), { page: "train", theme: null }, true),
      end.dare?.back && link(end.dare.back, { page: "dares", answering: end.dare.dare }, true),
      end.find && link(say("find"), { page: "queue" }),
      end.review && link(say("review"), { page: "review", game: game.game, key: currentKey() }),
      tournament
        ? link(say("end-tournament"), tournament, !next)
        : (!next || offered) && link(say("home"), { page: "home" }),
    ),
    h("div", { role: "status" }, offer(game, end)),
  ];
}

/**
 * The stream view has no buttons. It says in a line where it is about to go.
 * @param {GamePage} game
 */
function upNext(game) {
  const next = nextGameRoute(game);
  const route = next ?? tournamentRoute(game);
  return route && h("a.up-next", { href: href(route) }, next ? say("next-game") : say("end-to-tournament"));
}

/** @type {(game: GamePage, end: GameResult) => View} */
export function ending(game, end) {
  const triumph = end.winner !== null && end.winner === (game.seat ?? end.winner);
  return h(
    "section.ending",
    { class: triumph && "triumph" },
    triumph &&
      h(
        "div.confetti",
        { "aria-hidden": true },
        upTo(24).map((nth) => h("i", { "--nth": nth, "--drift": (nth * 7) % 11 })),
      ),
    h("h2", null, end.headline),
    h("p", null, prose(end.verdict)),
    end.ladder && h("p", null, prose(end.ladder.verdict)),
    !isStream() && choices(game, end),
    end.story.length > 0 && h("p.story", null, prose(end.story)),
    end.grid && copyable(say("daily-grid"), end.grid),
    end.daily && link(say("daily-more"), { page: "daily", back: 0 }),
    end.apart &&
      h(
        "div.actions",
        null,
        link(end.apart[0], { page: "leaderboard" }),
        link(end.apart[1], { page: "blocks", game: game.game }),
      ),
    end.dare && link(end.dare.table, { page: "dare", dare: end.dare.dare, key: end.dare.key }),
    game.sealed && button(say("seal"), () => showSeal(game), { class: "quiet" }),
    isStream() && upNext(game),
  );
}
