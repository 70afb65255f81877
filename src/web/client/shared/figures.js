// A table of names with their figures.

/** @import { Child, View } from "../core/dom.js" */
import { h } from "../core/dom.js";

/** Headings with more characters than this, taken together, do not fit side by side on a phone. */
const MAX_SHORT_HEADINGS = 28;

/**
 * Each row has a name, and then a figure for each further heading. Where the columns do not fit, the
 * styles put the figures below their name, each with its heading as a label.
 * @type {(headings: string[], rows: [name: Child, ...figures: Child[]][]) => View}
 */
export function figuresTable(headings, rows) {
  const heading = (/** @type {string} */ text) => h("th", { scope: "col" }, text);
  const row = (/** @type {Child[]} */ [name, ...figures]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      figures.map((figure, column) => h("td", { "data-label": headings[column + 1] }, figure)),
    );
  return h(
    "div.figures",
    { class: headings.join("").length > MAX_SHORT_HEADINGS && "long-headings" },
    h("table", null, h("thead", null, h("tr", null, headings.map(heading))), h("tbody", null, rows.map(row))),
  );
}
