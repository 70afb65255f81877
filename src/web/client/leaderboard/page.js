// The leaderboard across the bot, and whether it names the player.

/** @import { LeaderboardPage } from "../core/wire" */
import { h } from "../core/dom.js";
import { formatNumber, prose } from "../core/messages.js";
import { openPage, requestChange } from "../core/socket.js";
import { figuresTable } from "../shared/figures.js";
import { button } from "../shared/widgets.js";

/** @param {boolean} on */
async function showName(on) {
  await requestChange({ ask: "showName", on });
  openPage();
}

/** @param {LeaderboardPage} page */
export function leaderboardPage({ heading, own, naming, columns, rows, footnote }) {
  const table = figuresTable(
    columns,
    rows.map(([rank, name, rating, games]) => [
      [`${rank}. `, h("bdi", null, name)],
      rating,
      formatNumber(games),
    ]),
  );
  return h(
    "main.narrow",
    null,
    h("h1", null, heading),
    own.map((line) => h("p", null, prose(line))),
    naming && button(naming[0], () => showName(naming[1])),
    rows.length > 0 && h("section.tile", null, table),
    footnote && h("p.lead", null, prose(footnote)),
  );
}
