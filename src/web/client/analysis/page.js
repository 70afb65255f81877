// The analysis page. Its clues are in the URL, so Back removes one and a link shows the same analysis.

/** @import { Child, View } from "../core/dom.js" */
/** @import { AnalysisRoute } from "../core/types" */
/** @import { AnalysisPage } from "../core/wire" */
import { h, upTo } from "../core/dom.js";
import { say } from "../core/messages.js";
import { DIGIT_COUNTS, navigateTo } from "../core/routes.js";
import { redraw, state } from "../core/state.js";
import { ITEMS, clue } from "../shared/board.js";
import { numberEntry } from "../shared/keypad.js";
import { digitsChoice } from "../shared/terms.js";
import { button, checkbox, icon, radioGroup } from "../shared/widgets.js";
import { findingsTiles } from "./findings.js";

const QUESTION_ITEMS = /** @type {const} */ (["slash", "highlow", "target"]);
const BLANK = {
  entered: "",
  eat: "0",
  bite: "0",
  digit: "0",
  place: "1",
  level: "L",
  spread: "5",
  pattern: "LLLLL",
};

/** The clue that the player is entering. */
let form = { kind: "call", ...BLANK };

/** @param {Partial<typeof form>} change */
function set(change) {
  form = { ...form, ...change };
  redraw();
}

/** @type {(from: number, to: number) => [string, Child][]} */
const range = (from, to) => upTo(to - from + 1).map((offset) => [String(from + offset), from + offset]);

/** @type {(length: number, add: (clue: string) => void) => Child[]} */
function fields(length, add) {
  const { kind, entered, eat, bite, digit, level, spread, pattern } = form;
  const place = form.place === "-" && kind !== "target" ? "1" : form.place;
  /** @type {[string, Child][]} */
  const levels = [
    ["L", "LOW"],
    ["H", "HIGH"],
  ];
  const digits = () => radioGroup(say("digit"), range(0, 9), digit, (digit) => set({ digit }));
  const places = (/** @type {[string, Child][]} */ ...extra) =>
    radioGroup(say("which-place"), [...range(1, length), ...extra], place, (place) => set({ place }));
  const adding = (/** @type {string} */ text) => button(say("add"), () => add(text), { class: "main" });
  switch (kind) {
    case "call": {
      const bites = String(Math.min(Number(bite), length - Number(eat)));
      return [
        h(
          "div.pair",
          null,
          radioGroup("EAT", range(0, length), eat, (eat) => set({ eat })),
          radioGroup("BITE", range(0, length - Number(eat)), bites, (bite) => set({ bite })),
        ),
        numberEntry({
          length,
          entered,
          setEntered: (entered) => set({ entered }),
          label: say("add"),
          send: () => add(`${entered}=${eat}-${bites}`),
        }),
      ];
    }
    case "highlow": {
      const at = (/** @type {number} */ index) =>
        radioGroup(say("place", { place: index + 1 }), levels, pattern.charAt(index), (chosen) =>
          set({ pattern: pattern.slice(0, index) + chosen + pattern.slice(index + 1) }),
        );
      return [h("div.pair", null, upTo(length).map(at)), adding(`highlow=${pattern.slice(0, length)}`)];
    }
    case "slash":
      return [
        radioGroup(say("spread"), range(length - 1, 9), spread, (spread) => set({ spread })),
        adding(`slash=${spread}`),
      ];
    case "target":
      return [digits(), places(["-", say("absent")]), adding(`target=${digit}@${place}`)];
    case "double":
      return [digits(), places(), adding(`reveal=${digit}@${place}`)];
    case "change":
      return [
        places(),
        radioGroup("HIGH / LOW", levels, level, (level) => set({ level })),
        adding(`change=${place}${level}`),
      ];
    default:
      return [adding("shuffle")];
  }
}

/** @type {(page: AnalysisPage, route: AnalysisRoute) => View} */
export function analysisPage(page, route) {
  const { digits, items, clues } = route;
  const add = (/** @type {string} */ text) => {
    set(BLANK);
    navigateTo({ ...route, clues: [...clues, text] });
  };
  const { findings } = page;
  state.title = `${findings ? say("left", { left: findings.left }) : say("no-fit")} · ${say("analysis")}`;
  const contradiction = page.rows.findIndex(([, left]) => left === null);
  /** @type {(row: AnalysisPage["rows"][number], index: number) => View} */
  const line = ([row, left], index) => {
    const remove = () => navigateTo({ ...route, clues: clues.filter((_, at) => at !== index) });
    const erase = button(icon("m6 6 12 12M18 6 6 18"), remove, {
      class: "quiet",
      "aria-label": `${say("remove")}: ${row.text}`,
    });
    return h(
      "li",
      { class: left === null && "void" },
      clue(row),
      h("small", null, left === null ? "" : say("left", { left })),
      erase,
    );
  };
  const itemCheckbox = (/** @type {(typeof QUESTION_ITEMS)[number]} */ item) =>
    checkbox(ITEMS[item].name, items.includes(item), (on) =>
      navigateTo({
        ...route,
        items:
          QUESTION_ITEMS.filter((candidate) => (candidate === item ? on : items.includes(candidate))).join(
            ",",
          ) || "none",
      }),
    );
  /** @type {[string, Child][]} */
  const kinds = [
    ["call", say("clue-call")],
    ...Object.entries(ITEMS).map(([item, { name }]) => /** @type {[string, Child]} */ ([item, name])),
  ];
  const restart = (/** @type {AnalysisRoute["digits"]} */ digits) => {
    set(BLANK);
    navigateTo({ ...route, digits, clues: [] });
  };
  return h(
    "main.analysis",
    null,
    h("h1", null, say("analysis")),
    h("p.lead", null, say("analysis-note")),
    h(
      "div.tiles",
      null,
      h(
        "div.stack",
        null,
        h(
          "section.tile",
          null,
          h("h2", null, say("clues")),
          h(
            "div.pair",
            null,
            digitsChoice(digits, restart, "digits"),
            h(
              "fieldset.held-items",
              null,
              h("legend", null, say("in-hand")),
              QUESTION_ITEMS.map(itemCheckbox),
            ),
          ),
          page.rows.length > 0 && h("ol.entered", null, page.rows.map(line)),
          contradiction >= 0 &&
            h("p.notice", { role: "alert" }, say("misfit", { number: contradiction + 1 })),
        ),
        h(
          "section.tile",
          null,
          h(
            "div.kinds",
            null,
            radioGroup(say("add-clue"), kinds, form.kind, (kind) => set({ kind })),
          ),
          h("div.stack", { key: form.kind }, ...fields(DIGIT_COUNTS[digits], add)),
        ),
      ),
      h(
        "div.stack",
        null,
        findings ? findingsTiles(findings) : h("section.tile", null, h("h2", null, say("no-fit"))),
      ),
    ),
  );
}
