// The players whom the viewer has blocked, and the offer to block a game's opponent.

/** @import { BlocksPage } from "../core/wire" */
import { h } from "../core/dom.js";
import { isolate } from "../core/format.js";
import { prose } from "../core/messages.js";
import { openPage, requestChange } from "../core/socket.js";
import { button } from "../shared/widgets.js";

/** @type {(game: string, on: boolean) => Promise<void>} */
async function setBlock(game, on) {
  await requestChange({ ask: "block", game, on });
  openPage();
}

/** @param {BlocksPage} page */
export function blocksPage({ heading, rule, offer, rows, unblock }) {
  const row = (/** @type {BlocksPage["rows"][number]} */ [game, name, date]) =>
    h(
      "li",
      { key: game },
      h(
        "div",
        null,
        h("span", null, h("bdi", null, name), h("small", null, prose(date))),
        button(unblock, () => setBlock(game, false), { "aria-label": `${unblock}: ${isolate(name)}` }),
      ),
    );
  return h(
    "main.narrow",
    null,
    h("h1", null, heading),
    h("p", { role: "status" }, prose(rule)),
    offer && button(offer[0], () => setBlock(offer[1], true), { class: "main" }),
    rows.length > 0 && h("section.tile", null, h("ul.list", null, rows.map(row))),
  );
}
