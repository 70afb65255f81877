// Keeps a search up while this tab is open, on any page, and shows what comes of it.

import { say } from "../core/messages.js";
import { navigateTo } from "../core/routes.js";
import { openPage, sendRequest } from "../core/socket.js";
import { changes, state, storedForBoard, toast } from "../core/state.js";

/** @typedef {"quick" | "slow" | null} Pace */

const TICK_MS = 2000;
/** A search with the day clock needs no sign of life, so other pages ask about it less often. */
const TICKS_FOR_SLOW = 5;

/** The browser's running search. `main.js` loads this file on any page while there is one. */
const storedPace = storedForBoard("local", "search", /** @type {Pace} */ (null));

/** The search that this tab waits for. It is kept when another tab hears of the end first. */
let pace = storedPace.get();
let asking = false;
let ticks = 0;

/** @param {Pace} next */
function setPace(next) {
  pace = next;
  // Storing redraws the page, and drawing the queue's page calls this.
  if (storedPace.get() !== next) storedPace.set(next);
}

/** @param {boolean} quick */
export const startWaiting = (quick) => setPace(quick ? "quick" : "slow");

export const stopWaiting = () => setPace(null);

const isOnQueuePage = () => state.route.page === "queue";

/**
 * A game with the day clock can wait, so it takes nobody away from another page.
 * @param {string} game
 */
export function showIfAwaited(game) {
  if (!pace) return;
  const opens = pace === "quick" || isOnQueuePage();
  stopWaiting();
  if (state.route.page === "game" && state.route.game === game) return;
  if (opens) navigateTo({ page: "game", game });
  else toast([["plain", say("queue-found")]]);
}

async function stay() {
  if (!pace || asking || !state.online || !state.welcome?.me) return;
  if (pace === "slow" && !isOnQueuePage() && ticks++ % TICKS_FOR_SLOW) return;
  asking = true;
  const { game, note } = await sendRequest({ ask: "queue", action: { kind: "stay" } });
  asking = false;
  if (game) return showIfAwaited(game);
  if (note && pace && !isOnQueuePage()) toast(note);
  if (note) stopWaiting();
  // The page is asked for again, because nothing tells it when others begin or stop waiting.
  if (isOnQueuePage()) openPage();
}

setInterval(stay, TICK_MS);
addEventListener("storage", () => (pace = storedPace.get() ?? pace));
changes.addEventListener("signout", stopWaiting);
