// The review's charts of the chance to win and of the numbers left, move by move.

/** @import { View } from "../core/dom.js" */
/** @import { ReviewPage, Seat } from "../core/wire" */
import { h } from "../core/dom.js";
import { formatNumber, formatPercent, say } from "../core/messages.js";

/** The width and the height of a plot in its own units. The styles stretch it to its box. */
const SIZE = 100;

/**
 * @typedef {object} Plot
 * @property {string} title
 * @property {[share: number, label: string][]} ticks
 * @property {(x: (step: number) => number, y: (share: number) => number) => View[]} draw
 */

/** @type {(review: ReviewPage, step: number, goTo: (step: number) => void, plot: Plot) => View} */
function chart({ states, worst }, step, goTo, { title, ticks, draw }) {
  const pitch = SIZE / (states.length - 1);
  const x = (/** @type {number} */ at) => at * pitch;
  const y = (/** @type {number} */ share) => (1 - share) * SIZE;
  const goToNearest = (/** @type {MouseEvent} */ { currentTarget, clientX }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    goTo(Math.round(((clientX - left) / width) * (states.length - 1)));
  };
  // The labels stand outside the SVG, so that they keep the size of the page's text at any width.
  const labels = ticks.map(([share, label]) => h("span", { "--share": share }, label));
  return h(
    "figure.chart",
    null,
    h("figcaption", null, title),
    h("div.axis", { "aria-hidden": true }, labels),
    h(
      "svg",
      {
        viewBox: `0 0 ${SIZE} ${SIZE}`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": title,
        onclick: goToNearest,
      },
      worst !== null && h("rect.worst", { x: x(worst), width: pitch, height: SIZE }),
      ticks.map(([share]) => h("path.grid-line", { d: `M0 ${y(share)}H${SIZE}` })),
      draw(x, y),
      h("path.cursor", { d: `M${x(step)} 0V${SIZE}` }),
    ),
  );
}

/**
 * `seats` are the players who made calls. The chart of chances is drawn for the first of them.
 * @type {(review: ReviewPage, seats: [Seat, ...Seat[]], step: number, goTo: (step: number) => void) => (View | false)[]}
 */
export function charts(review, seats, step, goTo) {
  const { states, sides } = review;
  const [first] = seats;
  const most = states[0]?.left.host ?? 1;
  const height = (/** @type {number} */ left) => Math.log(left) / Math.log(most);
  /** @type {Plot} */
  const chance = {
    title: say("chance-of", { name: sides[first].name }),
    ticks: [0, 0.5, 1].map((share) => [share, formatPercent(100 * share)]),
    draw(x, y) {
      const points = states
        .map(
          ({ chance }, at) => `${x(at)},${y((first === "host" ? (chance ?? 0) : 100 - (chance ?? 0)) / 100)}`,
        )
        .join(" ");
      return [
        h(`polygon.area.${first}`, { points: `${x(0)},${y(0)} ${points} ${x(states.length - 1)},${y(0)}` }),
        h(`polyline.line.${first}`, { points }),
      ];
    },
  };
  /** @type {Plot} */
  const left = {
    title: say("numbers-left"),
    ticks: [1, 10, 100, most].map((count) => [height(count), formatNumber(count)]),
    draw: (x, y) =>
      seats.map((seat) =>
        h(`polyline.line.${seat}`, {
          class: seat !== first && "dashed",
          points: states.map((position, at) => `${x(at)},${y(height(position.left[seat]))}`).join(" "),
        }),
      ),
  };
  const legend = seats.map((seat) =>
    h(`span.${seat}`, { class: seat !== first && "dashed" }, h("bdi", null, sides[seat].name)),
  );
  return [
    seats.length > 1 && chart(review, step, goTo, chance),
    chart(review, step, goTo, left),
    seats.length > 1 && h("p.legend", null, legend),
  ];
}
