// The daily puzzle's page, and the home page's way to it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { guest } from "../driver.js";
import { launch } from "../launch.js";
import { faultsOnAnyScreen } from "../sizes.js";

async function giveUp(person) {
  await person.press("more");
  await person.press("give-up");
  await person.sees("dialog p", person.say("give-up-warning"));
  await person.press("give-up");
  await person.sees(".ending");
}

test("a daily's result leads to its distribution, and to an archive that adds nothing to that", async (t) => {
  const aki = await guest(t, "Aki");
  await aki.press("daily-start");
  await giveUp(aki);
  await aki.press("daily-more");
  await aki.sees(".distribution .marked", "X");
  assert.equal(await aki.view.locator(".reminder").count(), 0, "a guest cannot be sent a DM");
  assert.deepEqual([...(await aki.look("dailies")), ...(await faultsOnAnyScreen(aki, "dailies"))], []);

  await aki.view.locator(".archive button").first().click();
  await aki.sees("main.game", "From the archive");
  await aki.page.goBack();
  await aki.view.locator(".archive button", { hasText: "Under way" }).click();
  await giveUp(aki);
  await aki.sees(".ending .story", "not count for your streak");
  await aki.press("daily-more");
  await aki.sees(".distribution");
  assert.deepEqual(await aki.view.locator(".stats b").allInnerTexts(), ["1", "0", "0", "0"]);
});

test("a Discord account sets a reminder in the device's time zone, and stops it", async (t) => {
  const aki = await launch(t, "reminded", "Aki");
  await aki.view.getByText(aki.say("daily-more")).click();
  await aki.view.locator(".reminder select").selectOption("8");
  await aki.view.getByText("Remind me").click();
  await aki.sees(".reminder [role=status]", "on, at 08:00");
  assert.deepEqual(await aki.look("reminder"), []);
  await aki.view.getByText("Stop reminders").click();
  await aki.sees(".reminder [role=status]", "is off");
});
