// The page on which a player looks for an opponent.

import assert from "node:assert/strict";
import { test } from "node:test";
import { driver, guest } from "../driver.js";
import { faultsOnAnyScreen, isInView } from "../sizes.js";

test("two who wait are taken to their game, one of them out of practice", async (t) => {
  const viewport = { width: 360, height: 560 };
  const aki = await guest(t, "Aki", { viewport });
  const ben = await guest(t, "Ben", { viewport, locale: "ja-JP" });
  for (const player of [aki, ben]) {
    await player.view.locator('a[href="#/queue"]').click();
    await player.sees("main.queue");
  }
  assert.deepEqual(await faultsOnAnyScreen(ben, "queue"), []);
  await aki.press("Find opponent");
  await aki.sees("main.queue", "Nobody else is waiting");
  assert.deepEqual(await aki.look("queue-waiting"), []);
  await aki.press("Practice meanwhile");
  await aki.page.waitForURL(/#\/game/);
  await ben.press("相手を探す");
  await ben.sees("main", "Aki");
  await aki.sees("main", "Ben");
  assert.equal(aki.page.url(), ben.page.url());
});

test("a slow search outlasts a reload, and its match shows on another page without leaving it", async (t) => {
  const viewport = { width: 320, height: 520 };
  const [aki, ben] = [await guest(t, "Aki", { viewport }), await guest(t, "Ben")];
  const findSlowGame = async (player) => {
    await player.view.locator('a[href="#/queue"]').click();
    await player.view.locator("label").getByText("1 day").click();
    await player.press("Find opponent");
  };
  await findSlowGame(aki);
  await aki.sees("main.queue", "A guest gets no message");
  assert.ok(await isInView(aki.control("Stop looking")));
  await aki.page.goto(`${driver.url}#/record`);
  await aki.page.reload();
  await findSlowGame(ben);
  await ben.sees("main", "Aki");
  await aki.sees(".toast", "An opponent was found");
  assert.match(aki.page.url(), /#\/record$/);
});
