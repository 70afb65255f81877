// What the player should work on: their commonest mistake, and a chart of their skill.

/** @import { View } from "../core/dom.js" */
/** @import { RecordProgress } from "../core/wire" */
import { h } from "../core/dom.js";
import { formatList, prose } from "../core/messages.js";
import { href } from "../core/routes.js";

/** The skills at which the chart has a line, from the top down. */
const TICKS = [100, 50, 0];

/**
 * The plot is 100 units wide and high, and the styles stretch it to its box. So each dot is a line of no
 * length, whose round ends keep their shape.
 * @param {RecordProgress} progress
 */
function skillChart({ chart, labels: [legend, oldest, newest] }) {
  const point = (/** @type {number} */ game, /** @type {number} */ skill) =>
    `${(100 * game) / (chart.length - 1)},${100 - skill}`;
  const skills = chart.map(([skill]) => skill);
  return h(
    "figure.skill-chart",
    null,
    h("figcaption", null, legend),
    h(
      "div.ticks",
      { "aria-hidden": true },
      TICKS.map((skill) => h("span", null, skill)),
    ),
    h(
      "svg",
      {
        viewBox: "0 0 100 100",
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": formatList(skills.map(String)),
      },
      h("path.grid-lines", { d: TICKS.map((skill) => `M0 ${skill}H100`).join("") }),
      h("path.games", { d: skills.map((skill, game) => `M${point(game, skill)}h0`).join("") }),
      h("polyline.mean", { points: chart.map(([, mean], game) => point(game, mean)).join(" ") }),
    ),
    h("div.ends", { "aria-hidden": true }, h("span", null, oldest), h("span", null, newest)),
  );
}

/** @type {(progress: RecordProgress) => View} */
export function progressTile(progress) {
  const { title, chart, trend, mistake, train } = progress;
  return h(
    "section.tile.progress",
    null,
    h("h2", null, title),
    h("p", null, prose(mistake)),
    train && h("a.button.main", { href: href({ page: "train", theme: train[0] }) }, train[1]),
    h("p", null, prose(trend)),
    chart.length > 0 && skillChart(progress),
  );
}
