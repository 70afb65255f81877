// The page of a tournament: its bracket, its standings and its live games.

/** @import { Child, View } from "../core/dom.js" */
/** @import { Standing, Standings, TournamentPage } from "../core/wire" */
import { h } from "../core/dom.js";
import { isolate } from "../core/format.js";
import { prose, say } from "../core/messages.js";
import { href, isStream } from "../core/routes.js";
import { state } from "../core/state.js";
import { figuresTable } from "../shared/figures.js";
import { bracket } from "./bracket.js";
import { roundTile } from "./pairing.js";
import { pane } from "./panes.js";

/** @param {Standings} table */
function standings({ title, rows }) {
  const hasTieBreak = rows.some(({ tieBreak }) => tieBreak !== null);
  const headings = [say("player"), say("won-tied-lost"), say("points")];
  /** @type {(row: Standing, index: number) => [Child, ...Child[]]} */
  const line = ({ name, wins, draws, losses, points, tieBreak, active }, index) => [
    h(
      "span.ranked",
      null,
      h("b", null, index + 1),
      h("span", null, h("bdi", null, name), !active && h("small", null, ` ${say("withdrawn")}`)),
    ),
    `${wins}–${draws}–${losses}`,
    h("strong", null, points),
    ...(hasTieBreak ? [tieBreak] : []),
  ];
  return h(
    "section.tile",
    null,
    h("h2", null, title),
    figuresTable(hasTieBreak ? [...headings, say("tie-break")] : headings, rows.map(line)),
    hasTieBreak && h("small", null, say("tie-break-note")),
  );
}

/** @param {string[]} names */
function entrantsTile(names) {
  const items = names.map((name) => h("li", null, h("bdi", null, name)));
  return h(
    "section.tile",
    null,
    h("h2", null, say("entrants", { count: names.length })),
    h("ul.entrants", null, items),
  );
}

/** @type {(page: TournamentPage) => View} */
export function tournamentPage(page) {
  const { name, system, terms, status, entrants, tables, round, upcoming } = page;
  const { route } = state;
  const hasBracket = page.bracket.length > 0;
  state.title = [isolate(name), (round ?? page.bracket.at(-1))?.title ?? system].join(" · ");
  // Once a show has reached its bracket, a stream leaves out the tables of its groups.
  const showsTables = tables.length > 0 && !(hasBracket && isStream());
  return h(
    "main.tournament",
    null,
    h(
      "div.tournament-heading",
      null,
      h("div", null, h("p.terms", null, `${system} · ${terms}`), h("h1", null, h("bdi", null, name))),
      // A countdown in a live region would be read out every second.
      h(
        "p",
        { "aria-live": status.some(([style]) => style === "relative") ? "off" : "polite" },
        prose(status),
      ),
    ),
    h(
      "div.panes",
      { class: hasBracket && "with-bracket" },
      entrants && pane([entrantsTile(entrants)]),
      hasBracket && pane([bracket(page.bracket, upcoming)]),
      showsTables && pane(tables.map(standings)),
      round && pane([roundTile(round)]),
    ),
    route.page === "event" &&
      h(
        "p.to-stream.hide-on-stream",
        null,
        h("a.button", { href: href({ ...route, stream: true }) }, say("stream")),
      ),
  );
}
