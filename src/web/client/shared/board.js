// The parts of a game's board that several pages show: cards, clues, items and odds.

/** @import { View } from "../core/dom.js" */
/** @import { Card, Item, Row, Seat } from "../core/wire" */
import { h, upTo } from "../core/dom.js";
import { formatList, formatPercent, say } from "../core/messages.js";
import { icon } from "./widgets.js";

/** @type {[Seat, Seat]} */
export const SEATS = ["host", "guest"];
/** @type {(seat: Seat) => Seat} */
export const otherSeat = (seat) => (seat === "host" ? "guest" : "host");

/** @type {Record<Item, { name: string, sign: string }>} */
export const ITEMS = {
  slash: { name: "SLASH", sign: "M17 4 7 20" },
  highlow: { name: "HIGH&LOW", sign: "M8 19V5M4 9l4-4 4 4M16 5v14m-4-4 4 4 4-4" },
  target: { name: "TARGET", sign: "M12 5a7 7 0 1 0 .01 0M12 2v6m0 8v6M2 12h6m8 0h6" },
  double: { name: "DOUBLE", sign: "m5 5 7 7-7 7m8-14 7 7-7 7" },
  shuffle: {
    name: "SHUFFLE",
    sign: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3 3 3-3 3m0 4 3 3-3 3",
  },
  change: { name: "CHANGE", sign: "M4 11a8 8 0 0 1 15-3m1-4v5h-5m5 4a8 8 0 0 1-15 3m-1 4v-5h5" },
};
export const ALL_ITEMS = /** @type {Item[]} */ (Object.keys(ITEMS));

/**
 * Shows a secret as a row of cards. A face-down card shows what items have revealed about its place.
 * @param {string | null} secret
 * @param {Card[]} [known]
 */
export function cards(secret, known = []) {
  const places = upTo(secret?.length ?? known.length).map((place) => {
    const { digit = null, high = null } = known[place] ?? {};
    return { face: secret?.[place] ?? digit, exposed: secret !== null && digit !== null, high };
  });
  const level = (/** @type {boolean | null} */ high) => (high === null ? "" : high ? "HIGH" : "LOW");
  const read = places.map(({ face, exposed, high }) =>
    [face ?? say("face-down"), level(high), exposed && say("exposed")]
      .filter((word) => word !== "" && word !== false)
      .join(" "),
  );
  return h(
    "div.cards",
    { role: "img", "aria-label": formatList(read), "--count": places.length },
    places.map(({ face, exposed, high }, place) =>
      h(
        "div.card",
        { class: [face !== null && "up", exposed && "exposed"].filter(Boolean).join(" "), "--place": place },
        h("div.back"),
        h("div.face", null, face),
        high !== null && h("div.level", null, level(high).slice(0, 2), h("span", null, level(high).slice(2))),
      ),
    ),
  );
}

/** @param {{ eat: number, bite: number }} answer */
export function answer({ eat, bite }) {
  /** @type {(name: string, count: number) => View} */
  const part = (name, count) =>
    h(
      `span.${name}`,
      { class: count === 0 && "none" },
      h("b", null, count),
      h("small", null, name.toUpperCase()),
    );
  return h("span.answer", null, part("eat", eat), " ", part("bite", bite));
}

/** @param {Row} row */
export function clue({ call, item, text, by, hunter }) {
  if (call) {
    const hit = call.eat === call.number.length;
    return h("span.clue", { class: hit && "hit" }, h("span.number", null, call.number), " ", answer(call));
  }
  return h("span.clue.item", { class: by !== hunter && "theirs" }, item && icon(ITEMS[item].sign), text);
}

/**
 * Shows both players' chances to win as a bar.
 * @param {number} percent The host's chance to win.
 * @param {Seat} first
 */
export function odds(percent, first = "host") {
  const [own, rest] = first === "host" ? [percent, 100 - percent] : [100 - percent, percent];
  return h(
    "div.odds",
    { "--share": `${own}%` },
    h(`b.${first}`, null, formatPercent(own)),
    h("span", null, say("chance")),
    h(`b.${otherSeat(first)}`, null, formatPercent(rest)),
    h(`div.${otherSeat(first)}`, null, h(`div.${first}`)),
  );
}
