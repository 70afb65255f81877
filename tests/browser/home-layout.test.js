// The home page, invitations and results fit small screens and large text, in English and Japanese.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browse, driver, inOrder } from "./driver.js";
import { layoutFaults } from "./measure.js";

/** Each is a width, a height and the root font size in percent. The last is the one that stays set. */
const SCREENS = [
  [320, 520, 100],
  [320, 520, 200],
  [640, 320, 100],
  [640, 320, 200],
  [360, 560, 100],
];

async function assertFits(person, name, ready) {
  await person.sees(ready);
  const faults = [];
  for (const [width, height, percent] of SCREENS) {
    await person.page.setViewportSize({ width, height });
    await person.page.evaluate((percent) => {
      document.documentElement.style.fontSize = `${percent}%`;
      dispatchEvent(new Event("resize"));
    }, percent);
    const found = await person.page.evaluate(layoutFaults);
    faults.push(...found.map((fault) => `${name} at ${width}×${height}, ${percent}%: ${fault}`));
    if (width === 320 && percent === 200) faults.push(...(await person.look(`${name}-large`)));
  }
  assert.deepEqual([...faults, ...(await person.look(name))], []);
}

for (const [locale, name, fiveDigits] of [
  ["en-US", "Fumiko the Unbeaten", "5 different digits"],
  ["ja-JP", "負け知らずのふみこさん", "重複のない5桁"],
]) {
  test(`the home page, a 5-digit invitation and a result fit every screen in ${locale}`, async (t) => {
    const [host, friend] = [await browse(t, { locale }), await browse(t, { locale })];
    await host.page.goto(driver.url);
    await assertFits(host, "welcome", "main.home");
    await host.comeIn(name, "come-in");
    await host.view.locator(".friend summary").click();
    await host.view
      .locator(".friend fieldset", { hasText: host.say("digits") })
      .getByText("5")
      .click();
    await host.press("friend-start");
    await assertFits(host, "inviting", ".invitation");
    await friend.page.goto(await host.view.locator(".copyable textarea").inputValue());
    await friend.sees(".invitation", fiveDigits);
    await assertFits(friend, "invited", ".invitation");
    await host.page.goBack();
    await host.view.locator(".friend summary").click();
    await assertFits(host, "home", "main.home");
    await host.page.goForward();

    await friend.comeIn("Ben", "accept");
    for (const player of [host, friend]) await player.hide("25307");
    const [winner, loser] = await inOrder(host, friend);
    await winner.call("25307");
    await loser.press("rematch");
    await winner.control("decline").waitFor();
    await assertFits(winner, "offered", ".ending");

    await winner.page.goto(`${driver.url}#/home`);
    await winner.press("daily-start");
    await winner.call("012");
    // The call may have hit the day's secret, and then there is nothing to give up.
    if (!(await winner.view.locator(".ending").count())) {
      await winner.press("more");
      await winner.press("give-up");
      await winner.sees("dialog p", winner.say("give-up-warning"));
      await winner.press("give-up");
    }
    await assertFits(winner, "daily-result", ".ending");
    await winner.press("home");
    await assertFits(winner, "home-after-daily", "main.home");
  });
}
