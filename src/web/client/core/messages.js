// Texts: the client's own messages, which come from the Fluent files, and rich text from the server.

/** @import { Prose, Style } from "./wire" */
import { h } from "./dom.js";
import { formatMessage, formatQuantity } from "./format.js";
import { language, messages } from "./language.js";
import { relativeTime } from "./relative-time.js";
import { redraw } from "./state.js";

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  return formatMessage(messages[key] ?? key, values, language);
}

/** @type {(quantity: number, options?: Intl.NumberFormatOptions) => string} */
export const formatNumber = (quantity, options) => formatQuantity(quantity, language, options);

/** @type {(quantity: number, places: number) => string} */
export const formatDecimal = (quantity, places) =>
  formatNumber(quantity, { minimumFractionDigits: places, maximumFractionDigits: places });

/** @param {number} percent From 0 to 100. */
export const formatPercent = (percent) => formatNumber(percent / 100, { style: "percent" });

/** @param {string[]} items */
export const formatList = (items) => new Intl.ListFormat(language, { style: "narrow" }).format(items);

/** @param {number} seconds */
export function formatTime(seconds) {
  return new Date(1000 * seconds).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * Returns the words of a run. The server sends a time as Unix seconds.
 * @param {[Style, string]} run
 */
function wordsOf([style, text]) {
  const milliseconds = 1000 * Number(text);
  switch (style) {
    case "time":
      return formatTime(Number(text));
    case "date":
      return new Date(milliseconds).toLocaleDateString(language, { dateStyle: "medium" });
    case "relative":
      return relativeTime(milliseconds - Date.now(), language);
    default:
      return text;
  }
}

/**
 * The relative times that have been drawn since the words of any of them last changed, with those words.
 * @type {Map<string, string>}
 */
const drawnTimes = new Map();

setInterval(() => {
  if ([...drawnTimes].every(([time, words]) => wordsOf(["relative", time]) === words)) return;
  drawnTimes.clear();
  redraw();
}, 1000);

/**
 * The server has already isolated any right-to-left name in the runs.
 * @param {Prose} runs
 */
export function prose(runs) {
  const parts = runs.map(([style, text]) => {
    const words = wordsOf([style, text]);
    if (style === "relative") {
      drawnTimes.set(text, words);
      return h("span.relative-time", null, words);
    }
    if (style !== "strong" && style !== "code") return words;
    return h(style, { class: text.includes("\n") && "block" }, style === "code" ? text.trim() : text);
  });
  return h("span.prose", null, parts);
}

/** @type {(runs: Prose) => string} */
export const plainText = (runs) => runs.map(wordsOf).join("");
