// The page on which a player chooses what to look for, and then waits for an opponent.

/** @import { Child } from "../core/dom.js" */
/** @import { QueuePage, Terms } from "../core/wire" */
import { h } from "../core/dom.js";
import { prose } from "../core/messages.js";
import { href } from "../core/routes.js";
import { isPending, requestChange, startGame } from "../core/socket.js";
import { stored } from "../core/state.js";
import { button, radioGroup } from "../shared/widgets.js";
import { showIfAwaited, startWaiting, stopWaiting } from "./waiting.js";

/** The options that the player has named. */
const wish = stored("local", "wish", /** @type {Terms} */ ({}));

async function find() {
  if (isPending((request) => request.ask === "queue" && request.action.kind === "find")) return;
  const [nonce, terms] = [crypto.getRandomValues(new Uint32Array(3)).join(), wish.get()];
  const reply = await requestChange({ ask: "queue", action: { kind: "find", nonce, terms } });
  if (reply && !reply.game) startWaiting(terms.clock !== "day");
}

async function stop() {
  if (await requestChange({ ask: "queue", action: { kind: "stop" } })) stopWaiting();
}

const practise = () => startGame({ kind: "practice", level: "easy", terms: { fair: true } });

/** @type {(page: QueuePage) => Child[]} */
function form({ game, clocks, digits, items, labels }) {
  /** @type {(name: "clock" | "digits" | "items", any: string, options: [string, string][]) => Child} */
  const choice = (name, any, options) =>
    radioGroup(labels[name], [["", any], ...options], wish.get()[name] ?? "", (value) =>
      wish.set({ ...wish.get(), [name]: value || undefined }),
    );
  return [
    game && h("a.button.main", { href: href({ page: "game", game }) }, labels.game),
    button(labels.find, find, { class: !game && "main" }),
    choice("clock", labels.quick, clocks),
    choice("digits", labels.any, digits),
    choice("items", labels.any, items),
  ];
}

/** @param {QueuePage} page */
export function queuePage(page) {
  const { waiting, quick, game, labels } = page;
  if (waiting) startWaiting(quick);
  if (game) showIfAwaited(game);
  return h(
    "main.queue.narrow",
    null,
    h("h1", null, labels.find),
    h(
      "div",
      { role: "status", class: waiting && "search-status" },
      page.lines.map((line) => h("p", null, prose(line))),
    ),
    h(
      "div.stack",
      { key: String(waiting) },
      ...(waiting
        ? [quick && button(labels.practice, practise, { class: "main" }), button(labels.stop, stop)]
        : form(page)),
    ),
  );
}
