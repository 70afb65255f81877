// What the clues of an analysis imply: the best moves, each digit's chances, and the numbers left.

/** @import { View } from "../core/dom.js" */
/** @import { Findings } from "../core/wire" */
import { h, upTo } from "../core/dom.js";
import { formatDecimal, say } from "../core/messages.js";
import { redraw } from "../core/state.js";
import { figuresTable } from "../shared/figures.js";
import { button } from "../shared/widgets.js";

const LISTED_AT_FIRST = 120;
/** The whole list is cut into blocks of this many numbers, and a browser lays out only those in view. */
const NUMBERS_IN_A_BLOCK = 840;

/** The whole list that the player has asked for. It is kept, so that a redraw need not cut it up again. */
let opened = { numbers: "", blocks: /** @type {string[]} */ ([]) };

/** @type {(findings: Findings, from: number, count: number) => string} */
function listed({ numbers, left }, from, count) {
  const length = numbers.length / left;
  const number = (/** @type {number} */ index) => numbers.slice(index * length, (index + 1) * length);
  return upTo(Math.min(count, left - from))
    .map((offset) => number(from + offset))
    .join(" ");
}

/** @param {Findings} findings */
function numbersLeft(findings) {
  const { numbers, left } = findings;
  const isOpen = opened.numbers === numbers;
  const toggle = () => {
    const starts = upTo(Math.ceil(left / NUMBERS_IN_A_BLOCK)).map((block) => block * NUMBERS_IN_A_BLOCK);
    opened = isOpen
      ? { numbers: "", blocks: [] }
      : { numbers, blocks: starts.map((from) => listed(findings, from, NUMBERS_IN_A_BLOCK)) };
    redraw();
  };
  const paragraphs = (isOpen ? opened.blocks : [listed(findings, 0, LISTED_AT_FIRST)]).map((text) =>
    h("p", null, text),
  );
  const scrolling = { class: "whole", tabindex: 0, role: "group", "aria-label": say("left", { left }) };
  return [
    h("div.numbers-left", isOpen ? scrolling : null, paragraphs),
    left > LISTED_AT_FIRST &&
      button(isOpen ? say("show-fewer") : say("show-all", { count: left }), toggle, {
        "aria-expanded": isOpen,
      }),
  ];
}

/**
 * The table has a column for each place, because ten columns of digits would not fit a phone.
 * @param {Findings["chances"]} chances
 */
function heatTable(chances) {
  const cell = (/** @type {number} */ chance) =>
    h("td", { "--heat": Math.sqrt(chance) }, chance ? Math.max(1, Math.round(100 * chance)) : "✕");
  const row = (/** @type {number} */ digit) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, digit),
      chances.map((place) => cell(place[digit] ?? 0)),
    );
  const places = chances.map((_, place) =>
    h("th", { scope: "col" }, say("place-short", { place: place + 1 })),
  );
  return h(
    "table.heat",
    null,
    h("caption", null, say("heat")),
    h("thead", null, h("tr", null, h("td"), places)),
    h("tbody", null, upTo(10).map(row)),
  );
}

/** @type {(findings: Findings) => View[]} */
export function findingsTiles(findings) {
  const { left, chances, best } = findings;
  return [
    h(
      "section.tile",
      null,
      h("h2", null, say("best-moves")),
      figuresTable(
        [say("move"), say("calls-to-go")],
        best.map(({ move, calls, exact }) => [move, `${exact ? "" : "≈ "}${formatDecimal(calls, 2)}`]),
      ),
    ),
    h(
      "section.tile",
      null,
      h("h2", { "aria-live": "polite" }, say("left", { left })),
      heatTable(chances),
      numbersLeft(findings),
    ),
  ];
}
