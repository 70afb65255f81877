// Blocking an opponent from the queue, and the leaderboard across the bot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { driver, guest, inOrder } from "../driver.js";
import { faultsOnAnyScreen } from "../sizes.js";

test("a result leads to blocking, which can be undone, and to the leaderboard", async (t) => {
  const viewport = { width: 360, height: 560 };
  const [aki, ben] = [await guest(t, "Aki", { viewport }), await guest(t, "Ben", { viewport })];
  for (const player of [aki, ben]) {
    await player.page.goto(`${driver.url}#/queue`);
    await player.press("Find opponent");
  }
  for (const player of [aki, ben]) await player.hide("253");
  const [first, second] = await inOrder(aki, ben);
  await first.call("253");
  await second.sees(".ending", "a game with a guest");
  assert.deepEqual(await second.look("apart-result"), []);

  await aki.press("Block");
  await aki.press("Block Ben");
  await aki.sees("main", "blocked 1 of");
  assert.deepEqual(await faultsOnAnyScreen(aki, "blocks"), []);
  await aki.view.locator("li button").click();
  await aki.sees("main", "blocked 0 of");

  await ben.press("Leaderboard");
  await ben.sees("main", "Games of guests are not rated");
  assert.deepEqual(await ben.look("leaderboard"), []);
});
