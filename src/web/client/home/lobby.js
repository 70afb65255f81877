// The lists of live games on the home page, and an Activity's lobby.

/** @import { View } from "../core/dom.js" */
/** @import { HomePage, ListedGame, Lobby } from "../core/wire" */
import { h } from "../core/dom.js";
import { isolate } from "../core/format.js";
import { prose, say } from "../core/messages.js";
import { href } from "../core/routes.js";
import { startGame } from "../core/socket.js";
import { stored } from "../core/state.js";
import { terms, termsForm } from "../shared/terms.js";
import { button, checkbox } from "../shared/widgets.js";

const ownTerms = stored("session", "own-terms", false);

/** @type {(games: ListedGame[], seated: boolean, more?: View[]) => View} */
function gameList(games, seated, more) {
  const badge = (/** @type {ListedGame} */ { due, invited }) => {
    if (!seated) return invited ? say("listed-open") : say("listed-watch");
    if (!due) return say("listed-waiting");
    return invited ? say("listed-invited") : say("listed-due");
  };
  const row = (/** @type {ListedGame} */ listed) =>
    h(
      "a",
      { href: href({ page: "game", game: listed.game }) },
      h("span", null, prose(listed.title), h("small", null, listed.terms)),
      h("b.badge", { class: listed.due && "due" }, badge(listed)),
    );
  return h(
    "ul.list",
    null,
    games.map((listed) => h("li", { key: listed.game }, row(listed))),
    more?.map((link) => h("li", null, link)),
  );
}

/** @param {HomePage} page */
export function ownGames({ games, dares, search }) {
  const more = dares.map(([dare, key, text]) =>
    h("a", { href: href({ page: "dare", dare, key }) }, h("span", null, prose(text))),
  );
  if (search) more.push(h("a", { href: href({ page: "queue" }) }, h("span", null, prose(search))));
  return (
    games.length + more.length > 0 &&
    h("section.tile.wide", null, h("h2", null, say("your-games")), gameList(games, true, more))
  );
}

/** @param {Lobby} lobby */
export function lobby({ people, games, rated }) {
  const challenge = (/** @type {string | null} */ opponent) =>
    startGame({ kind: "challenge", opponent, terms: ownTerms.get() ? terms.get() : {} });
  const person = (/** @type {Lobby["people"][number]} */ { id, name, playing }) =>
    h(
      "li",
      { key: id },
      h(
        "div",
        null,
        h("bdi", null, name),
        playing
          ? h("b.badge", null, say("playing"))
          : button(say("challenge"), () => challenge(id), {
              class: "main",
              "aria-label": `${say("challenge")}: ${isolate(name)}`,
            }),
      ),
    );
  return h(
    "section.tile.wide",
    null,
    h("h2", null, say("lobby")),
    h("p.lead", null, rated ? say("lobby-rated") : say("lobby-unrated")),
    games.length > 0 && gameList(games, false),
    people.length > 0 ? h("ul.list", null, people.map(person)) : h("p.notice", null, say("lobby-empty")),
    checkbox(say("own-terms"), ownTerms.get(), ownTerms.set),
    ownTerms.get() && termsForm("lobby", true),
    button(say("challenge-anyone"), () => challenge(null)),
  );
}
