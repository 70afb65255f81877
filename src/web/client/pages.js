// The view of each page. Those that a first game does not need are loaded on demand.

/** @import { View } from "./core/dom.js" */
/** @import { NotLoaded } from "./core/on-demand.js" */
/** @import { ClientRoute } from "./core/types" */
/** @import { Page } from "./core/wire" */
import { onDemand } from "./core/on-demand.js";
import { gamePage } from "./game/page.js";
import { homePage } from "./home/page.js";

/**
 * @type {{ [Name in Page["page"]]:
 *   (page: Extract<Page, { page: Name }>, route: Extract<ClientRoute, { page: Name }>) => View | NotLoaded }}
 */
const VIEWS = {
  home: homePage,
  game: gamePage,
  analysis: onDemand("analysis", async () => (await import("./analysis/page.js")).analysisPage),
  blocks: onDemand("blocks", async () => (await import("./blocks/page.js")).blocksPage),
  daily: onDemand("daily", async () => (await import("./daily/page.js")).dailyPage),
  dare: onDemand("dare", async () => (await import("./dare/page.js")).darePage),
  dares: onDemand("dare", async () => (await import("./dare/page.js")).newDarePage),
  enter: onDemand("enter", async () => (await import("./enter/page.js")).signInPage),
  event: onDemand("tournament", async () => (await import("./tournament/page.js")).tournamentPage),
  ladder: onDemand("ladder", async () => (await import("./ladder/page.js")).ladderPage),
  leaderboard: onDemand("leaderboard", async () => (await import("./leaderboard/page.js")).leaderboardPage),
  lesson: onDemand("lesson", async () => (await import("./lesson/page.js")).lessonPage),
  queue: onDemand("queue", async () => (await import("./queue/page.js")).queuePage),
  record: onDemand("record", async () => (await import("./record/page.js")).recordPage),
  review: onDemand("review", async () => (await import("./review/page.js")).reviewPage),
  train: onDemand("training", async () => (await import("./training/page.js")).trainingPage),
};

/** @type {(page: Page, route: ClientRoute) => View | NotLoaded} */
export function pageView(page, route) {
  // TypeScript cannot tell that the view which is looked up by a page's name takes that page.
  return /** @type {typeof pageView} */ (VIEWS[page.page])(page, route);
}
