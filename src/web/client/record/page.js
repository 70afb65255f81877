// The record page: the player's statistics and past games.

/** @import { View } from "../core/dom.js" */
/** @import { HeadToHead, RecordPage } from "../core/wire" */
import { h } from "../core/dom.js";
import { formatDecimal, formatNumber, formatTime, prose, say } from "../core/messages.js";
import { href } from "../core/routes.js";
import { state } from "../core/state.js";
import { figuresTable } from "../shared/figures.js";
import { yourData } from "../sign-in/your-data.js";
import { achievementsTile } from "./achievements.js";
import { progressTile } from "./progress.js";

/** @type {(value: string | number, label: string) => View} */
const figure = (value, label) => h("li", null, h("b", null, value), h("small", null, label));

/** @type {(title: string, rows: HeadToHead[]) => View | false} */
function tallies(title, rows) {
  const table = figuresTable(
    [say("opponent"), say("won"), say("drawn"), say("lost")],
    rows.map(({ name, wins, draws, losses }) => [
      h("bdi", null, name),
      ...[wins, draws, losses].map((count) => formatNumber(count)),
    ]),
  );
  return rows.length > 0 && h("section.tile", null, h("h2", null, title), table);
}

/** @param {RecordPage} page */
export function recordPage(page) {
  const { skill, streak, rating, means, bots, people, titles, games, progress, achievements } = page;
  const me = state.welcome?.me;
  const past = (/** @type {RecordPage["games"][number]} */ { game, outing, terms, ended, review }) =>
    h(
      "li",
      null,
      h(
        "a",
        { href: href({ page: review ? "review" : "game", game }) },
        h("span", null, prose(outing), h("small", null, `${formatTime(ended)} · ${terms}`)),
        review && h("b.badge", null, say("review")),
      ),
    );
  return h(
    "main.record",
    null,
    h("h1", null, say("record-of", { name: me?.name ?? "" })),
    h(
      "ul.stats",
      null,
      rating !== null && figure(rating, say("rating")),
      figure(skill ?? "–", say("skill")),
      figure(formatNumber(streak), say("streak")),
      means.map(([digits, calls]) => figure(formatDecimal(calls, 1), say("mean-calls", { digits }))),
    ),
    h(
      "div.tiles",
      null,
      progress && progressTile(progress),
      achievementsTile(achievements),
      tallies(say("against-bots"), bots),
      tallies(say("against-people"), people),
      titles.length > 0 &&
        h(
          "section.tile",
          null,
          h("h2", null, say("titles")),
          h(
            "ul",
            null,
            titles.map((name) => h("li", null, "🏆 ", h("bdi", null, name))),
          ),
        ),
      h(
        "section.tile.wide",
        null,
        h("h2", null, say("past-games")),
        games.length > 0 ? h("ul.list", null, games.map(past)) : h("p.lead", null, say("no-games")),
      ),
      h(
        "section.tile",
        null,
        page.across && h("p", null, prose(page.across)),
        h("a.button", { href: href({ page: "leaderboard" }) }, page.links[0]),
        h("a.button", { href: href({ page: "blocks", game: null }) }, page.links[1]),
      ),
      yourData(),
    ),
  );
}
