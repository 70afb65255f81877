// Making a dare on the web, and taking it by its link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { driver, guest } from "../driver.js";

test("a friend takes a dare by its link, and dares its maker back", async (t) => {
  const viewport = { width: 360, height: 560 };
  const [maker, friend] = [await guest(t, "Mia", { viewport }), await guest(t, "Aki", { viewport })];
  await maker.page.goto(`${driver.url}#/dares`);
  await maker.view.locator("input[name=secret]").fill("583");
  assert.deepEqual(await maker.look("dare-form"), []);
  await maker.press("Hide it and get a link");
  await maker.sees("main.dare h1", "Your 3-digit dare");

  await friend.page.goto(maker.page.url());
  await friend.sees("main.dare h1", "Mia dares you");
  assert.equal(await friend.view.locator(".copyable").count(), 0);
  await friend.press("Take the dare");
  await friend.sees(".status.due");
  await friend.call("583");
  await friend.sees(".ending", "Dare them back");
  assert.deepEqual(await friend.look("dare-result"), []);

  await maker.sees("main.dare li", "Aki");
  assert.deepEqual(await maker.look("dare-open"), []);
  await maker.press("Close the dare");
  await maker.sees("main.dare", "The secret was 583");

  await friend.press("Dare them back");
  await friend.sees("main.dare h1", "Dare Mia back");
  await friend.view.locator("input[name=secret]").fill("901");
  await friend.press("Hide it and get a link");
  await maker.sees("main.dare a", "Aki dares you back");
  await maker.press("Make a dare");
  await maker.sees("main.dare a", "Your 3-digit dare closed");
  await maker.page.goto(`${driver.url}#/`);
  await maker.view.getByText("dares you back").click();
  await maker.sees("main.dare h1", "Aki dares Mia back");
});
