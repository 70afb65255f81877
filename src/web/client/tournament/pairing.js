// The card of two players or two teams who meet.

/** @import { View } from "../core/dom.js" */
/** @import { Pairing, Round, Seat } from "../core/wire" */
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { href, isStream } from "../core/routes.js";
import { SEATS } from "../shared/board.js";

/** @type {(pairing: Pairing) => View} */
function score({ names, points, winner, walkover, live }) {
  const line = (/** @type {Seat} */ seat) =>
    h(
      "p",
      { class: winner && (winner === seat ? "through" : "beaten") },
      names[seat] === null
        ? h("i", null, (names.host ?? names.guest) ? say("bye") : "–")
        : h("bdi", null, names[seat]),
      winner === seat && h("span.visually-hidden", null, say("winner")),
      points && h("b", null, points[seat]),
    );
  return h(
    "div.pairing-score",
    null,
    h("div", null, SEATS.map(line)),
    live &&
      h("a", { href: href({ page: "game", game: live[0], key: live[1], stream: isStream() }) }, say("live")),
    walkover && h("small", null, say("walkover")),
  );
}

/** @type {(pairing: Pairing) => View} */
export function pairingItem(pairing) {
  // A stream has no room for the boards of teams whose meeting is over.
  const boards = isStream() && pairing.winner ? [] : pairing.boards;
  const isLive = [pairing, ...boards].some(({ live }) => live);
  return h("li", null, h("div.pairing", { class: isLive && "live" }, [pairing, ...boards].map(score)));
}

/** @type {(round: Round) => View} */
export const roundTile = ({ title, ties }) =>
  h("section.tile", null, h("h2", null, title), h("ol.pairings", null, ties.map(pairingItem)));
