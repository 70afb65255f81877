// The home page's tiles, one for each way to start a game.

/** @import { Child, View } from "../core/dom.js" */
/** @import { Digits, HomePage } from "../core/wire" */
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { startGame } from "../core/socket.js";
import { stored } from "../core/state.js";
import { digitsChoice, terms, termsForm } from "../shared/terms.js";
import { button, radioGroup } from "../shared/widgets.js";

const FACES = { easy: "🐣", normal: "🦊", hard: "🐺", master: "🦉" };
/** From 1 to 999999999. A field of the type "number" may refuse an input method's full-width digits. */
const PUZZLE_NUMBER = "[0０]*[1-9１-９][0-9０-９]{0,8}";

const level = stored("local", "level", "easy");
const puzzleDigits = stored("local", "puzzle", /** @type {Digits} */ ("three"));

/** @type {(name: string, ...body: Child[]) => View} */
const tile = (name, ...body) =>
  h(`section.tile.${name}`, null, h("h2", null, say(name)), h("p.lead", null, say(`${name}-note`)), ...body);

export function practice() {
  const rivals = Object.entries(FACES).map(
    ([name, face]) =>
      /** @type {[string, Child]} */ ([
        name,
        [
          h("i", { "aria-hidden": true }, face),
          h("b", null, say(`rival-${name}`)),
          h("small", null, say(`level-${name}`)),
        ],
      ]),
  );
  const play = () => startGame({ kind: "practice", level: level.get(), terms: terms.get() });
  return tile(
    "practice",
    h("div.rivals", null, radioGroup(say("opponent"), rivals, level.get(), level.set)),
    termsForm("practice", false),
    button(say("practice-start"), play, { class: "main" }),
  );
}

export function puzzle() {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("number");
    const number = String(typed).normalize("NFKC");
    startGame({ kind: "puzzle", digits: puzzleDigits.get(), number: number ? Number(number) : null });
  };
  const number = h(
    "label.numbered",
    null,
    say("puzzle-number"),
    h("input", { name: "number", pattern: PUZZLE_NUMBER, inputmode: "numeric", autocomplete: "off" }),
  );
  return tile(
    "puzzle",
    h(
      "form.stack",
      { onsubmit },
      h("div.pair", null, digitsChoice(puzzleDigits.get(), puzzleDigits.set, "puzzle"), number),
      h("button", null, say("puzzle-start")),
    ),
  );
}

/** @param {HomePage} page */
export function friend({ inviting }) {
  return tile(
    "friend",
    h("div.duo", { "aria-hidden": true }, h("i.host"), "VS", h("i.guest")),
    termsForm("friend", true),
    inviting && h("p.notice", null, say("friend-replaces")),
    button(say("friend-start"), () => startGame({ kind: "invite", terms: terms.get() }), { class: "main" }),
  );
}
