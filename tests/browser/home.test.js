// The home page, and offering a rematch on the result.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browse, driver, guest, inOrder, invited } from "./driver.js";

async function finished(t) {
  const pair = await invited(t);
  for (const player of pair) await player.hide("253");
  const [winner, loser] = await inOrder(...pair);
  await winner.call("253");
  for (const player of pair) await player.sees(".ending");
  return [winner, loser];
}

test("a newcomer is told what the game is, and is offered the tutorial until they have done it", async (t) => {
  const aki = await browse(t);
  const firstControl = () => aki.view.locator("main :is(a, button, input)").first().innerText();
  await aki.page.goto(driver.url);
  await aki.sees("main p", aki.say("about"));
  assert.equal(await firstControl(), aki.say("lesson-link"));
  await aki.comeIn("Aki", "come-in");
  await aki.sees(".about", aki.say("about"));
  assert.equal(await firstControl(), aki.say("lesson-link"));

  await aki.press("lesson-link");
  await aki.sees(".steps");
  const lastStep = (await aki.view.locator(".steps i").count()) - 1;
  await aki.page.goto(`${driver.url}#/lesson/${lastStep}/0`);
  await aki.control("lesson-practise").waitFor();
  await aki.view.locator(".logo").click();
  await aki.sees(".tiles");
  assert.equal(await aki.control("lesson-link").count(), 0);
});

test("starting a game and going back leaves one game of each kind", async (t) => {
  const aki = await guest(t, "Aki");
  for (const start of ["practice-start", "puzzle-start", "friend-start"].flatMap((key) => [key, key])) {
    await aki.press(start);
    await aki.sees("main.game");
    await aki.page.goBack();
  }
  await aki.sees(".friend .notice", "still open");
  assert.equal(await aki.view.locator(".home .list li").count(), 3);
});

test("the home page leads to a daily that is under way, and then to its result", async (t) => {
  const aki = await guest(t, "Aki");
  await aki.press("daily-start");
  await aki.sees("main.game");
  await aki.page.goBack();
  await aki.press("daily-continue");
  await aki.press("more");
  await aki.press("give-up");
  await aki.sees("dialog p", aki.say("give-up-warning"));
  await aki.press("give-up");
  await aki.press("home");
  await aki.sees(".daily", "is over");
  assert.equal((await aki.control("daily-start").count()) + (await aki.control("lesson-link").count()), 0);
  await aki.press("daily-result");
  await aki.sees(".ending h2", "Not solved");
});

test("a rematch is declined, withdrawn, and started by two presses at once", async (t) => {
  const [winner, loser] = await finished(t);
  await loser.press("rematch");
  await loser.sees(".invitation");
  await winner.press("decline");
  await loser.sees(".ending h2", "Declined");
  await loser.page.goBack();
  await loser.sees(".ending .notice", "declined the rematch");

  await loser.press("rematch");
  await loser.sees(".invitation");
  await loser.page.goBack();
  await winner.control("decline").waitFor();
  await loser.press("withdraw");
  await winner.control("decline").waitFor({ state: "detached" });

  await Promise.all([winner, loser].map((player) => player.press("rematch")));
  for (const player of [winner, loser]) await player.control("random").waitFor();
  assert.equal(winner.page.url(), loser.page.url());
});
