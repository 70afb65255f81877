// The player's notes: a mark for each digit, in each place and in the secret as a whole. The notepad in
// the chat shows the same marks.
//
// A wide screen shows them as one grid. A small one has no room for ten keys in a row, so it shows the
// keys of one place at a time, and each key sums up its digit's marks in every place.

/** @import { Child, View } from "../../core/dom.js" */
/** @import { Cell, GamePage, Page } from "../../core/wire" */
import { h, upTo } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { pendingRequests, sendAction, sendRequest } from "../../core/socket.js";
import { changes, redraw, state, stored, toast } from "../../core/state.js";
import { button, checkbox } from "../../shared/widgets.js";

/**
 * Place 0 is the secret as a whole. A `present` of `null` removes the mark.
 * @typedef {{ digit: number, place: number, present: boolean | null }} Mark
 */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -10, ArrowDown: 10 };
const NOTHING_CLEARED = { game: "", marks: /** @type {Mark[]} */ ([]) };

/** The marks that Clear marks last removed, so that Undo can put them back. */
const cleared = stored("session", "cleared", NOTHING_CLEARED);
changes.addEventListener("signout", () => cleared.set(NOTHING_CLEARED));

/** The server confirms a mark just before it sends a page with it. Until then, `page` lacks these marks. */
let confirmed = { page: /** @type {Page | null} */ (null), marks: /** @type {Mark[]} */ ([]) };
/** The index of the one cell of the grid that Tab stops at. The arrow keys move to the others. */
let cursor = 0;
/** The place whose keys a small screen shows. */
let shownPlace = 0;

/**
 * Returns the cells by place and digit. Marks that are on their way count already, so that quick taps
 * build on one another, also offline.
 * @param {GamePage} game
 */
function cellsOf(game) {
  // The newest page is used, since `game` lags behind while a move is revealed.
  const notes = (state.page?.page === "game" && state.page.notes) || game.notes;
  const cells = notes?.rows.map((row) => [...row]) ?? [];
  const sent = pendingRequests().flatMap((request) =>
    request.ask === "game" && request.game === game.game && request.deed.kind === "mark"
      ? request.deed.marks
      : [],
  );
  for (const { place, digit, present } of [
    ...(confirmed.page === state.page ? confirmed.marks : []),
    ...sent,
  ]) {
    const row = cells[place];
    if (row) row[digit] = present === null ? "" : present ? "in" : "out";
  }
  return cells;
}

/**
 * Returns what the notes say of a digit at place `next`, which is the next place to be entered.
 * @type {(game: GamePage, digit: string, next: number) => "in" | "out" | null}
 */
export function markOf(game, digit, next) {
  const cells = cellsOf(game);
  const [anywhere, there] = [0, next].map((place) => cells[place]?.[Number(digit)]);
  if (anywhere === "out" || there === "out" || anywhere === "impossible") return "out";
  return anywhere === "in" || there === "in" ? "in" : null;
}

/** @type {(game: GamePage, marks: Mark[]) => Promise<void>} */
async function setMarks(game, marks) {
  const reply = sendRequest({ ask: "game", game: game.game, deed: { kind: "mark", marks } });
  redraw();
  const { refused } = await reply;
  if (refused) return refused.stale ? undefined : toast(refused.why);
  const earlier = confirmed.page === state.page ? confirmed.marks : [];
  confirmed = { page: state.page, marks: [...earlier, ...marks] };
  redraw();
}

/** @param {number} place */
const placeName = (place) => (place ? say("place", { place }) : say("anywhere"));
/** @param {number} place */
const shortPlaceName = (place) => (place ? say("place-short", { place }) : say("any"));

/**
 * Makes a cell's button, which goes from unmarked to out, to in, and back.
 * @type {(game: GamePage, cells: Cell[][], place: number, digit: number, summary?: Child) => View}
 */
function cellButton(game, cells, place, digit, summary) {
  const cell = cells[place]?.[digit] ?? "";
  const index = 10 * place + digit;
  const press = () => {
    cursor = index;
    setMarks(game, [{ digit, place, present: cell === "in" ? null : cell === "out" }]);
  };
  return button([digit, ...[summary].flat(2)], press, {
    class: `cell ${cell}`,
    tabindex: summary || cursor === index ? 0 : -1,
    "aria-label": `${digit}, ${placeName(place)}: ${say(`mark-${cell || "open"}`)}`,
  });
}

/** @param {KeyboardEvent} event */
function moveCursor(event) {
  const buttons = /** @type {Element} */ (event.currentTarget).querySelectorAll("button");
  const to = cursor + (ARROWS[event.key] ?? NaN);
  if (!buttons[to]) return;
  event.preventDefault();
  buttons[(cursor = to)]?.focus();
  redraw();
}

/** @type {(game: GamePage, cells: Cell[][]) => View} */
function wholeGrid(game, cells) {
  cursor %= 10 * cells.length;
  const row = (/** @type {number} */ place) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, shortPlaceName(place)),
      upTo(10).map((digit) => h("td", null, cellButton(game, cells, place, digit))),
    );
  return h("table.grid", { onkeydown: moveCursor }, h("tbody", null, upTo(cells.length).map(row)));
}

/** @type {(game: GamePage, cells: Cell[][]) => View} */
function onePlace(game, cells) {
  if (shownPlace >= cells.length) shownPlace = 0;
  const placeButton = (/** @type {number} */ place) => {
    const show = () => {
      shownPlace = place;
      redraw();
    };
    return button(shortPlaceName(place), show, { "aria-pressed": shownPlace === place });
  };
  const key = (/** @type {number} */ digit) => {
    // A digit that is nowhere in the secret is out of every place.
    const absent = ["out", "impossible"].includes(cells[0]?.[digit] ?? "");
    const dots = cells.slice(1).map((row) => h("i", { class: absent ? "out" : row[digit] }));
    return cellButton(game, cells, shownPlace, digit, h("span.dots", null, dots));
  };
  return h(
    "div.entry",
    null,
    h("div.places", { role: "group", "aria-label": say("notes-place") }, upTo(cells.length).map(placeButton)),
    h("div.keys", null, upTo(10).map(key)),
  );
}

/** @type {(game: GamePage, cells: Cell[][]) => View} */
function clearOrUndo(game, cells) {
  const marks = cells.flatMap((row, place) =>
    row.flatMap((cell, digit) =>
      cell === "in" || cell === "out" ? [{ digit, place, present: cell === "in" }] : [],
    ),
  );
  const last = cleared.get();
  if (marks.length === 0 && last.game === game.game) {
    return button(say("undo"), () => setMarks(game, last.marks), { class: "quiet" });
  }
  const clear = () => {
    cleared.set({ game: game.game, marks });
    setMarks(
      game,
      marks.map((mark) => ({ ...mark, present: null })),
    );
  };
  return button(say("clear-marks"), clear, { class: "quiet", off: marks.length === 0 });
}

/** @type {(game: GamePage, wide: boolean) => View | null} */
export function notesPane(game, wide) {
  if (!game.notes) return null;
  const { assist, left } = game.notes;
  const cells = cellsOf(game);
  return h(
    "section.notes",
    { "aria-label": say("notes") },
    wide ? wholeGrid(game, cells) : onePlace(game, cells),
    h(
      "div.tools",
      null,
      game.help
        ? checkbox(left === null ? say("assist") : say("assist-left", { left }), assist, (on) =>
            sendAction(game, { kind: "assist", on }),
          )
        : h("small", null, say("notes-key")),
      clearOrUndo(game, cells),
    ),
  );
}
