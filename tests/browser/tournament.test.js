// A tournament's page, on a phone and on a stream.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, browse, command, linkIn } from "./driver.js";
import { faultsOnAnyScreen, isInView } from "./sizes.js";

const SMALL = { viewport: { width: 320, height: 520 } };
const STREAM = { ...DESKTOP, viewport: { width: 1280, height: 720 }, colorScheme: "dark" };
const NAMES = ["Aki", "Fumiko the Unbeaten", "負け知らずのふみこさん", "Dana", "Emeka", "ちょう"];

const players = (count) => Array.from({ length: count }, (_, index) => NAMES[index] ?? `Player ${index + 1}`);
const start = async (t, count, options) =>
  linkIn(await command("tournament", t.name + options, players(count), options));

async function follow(t, link, options) {
  const viewer = await browse(t, options);
  await viewer.page.goto(link);
  await viewer.sees(".pairing.live");
  return viewer;
}

/** Returns how many pixels of the page, and of each of its panes, are out of view. */
const hiddenHeights = ({ page }) =>
  page.locator("html, .pane").evaluateAll((all) => all.map((each) => each.scrollHeight - each.clientHeight));

test("a phone's bracket opens on the current round, and the others can be chosen", async (t) => {
  const link = await start(t, 6, "format:knockout");
  const viewer = await follow(t, link, SMALL);
  const title = () => viewer.page.locator(".bracket h2").allTextContents();
  assert.deepEqual(await title(), ["Quarter-finals"]);
  assert.equal(await viewer.page.title(), "Cup · Quarter-finals · Numer0n");
  await viewer.page.locator("label", { hasText: "Semi-finals" }).click();
  assert.deepEqual(await title(), ["Semi-finals"]);
  assert.equal(await viewer.page.locator(".pairing bdi", { hasText: "…" }).count(), 2);

  await command("finish");
  await viewer.sees("main", "Champion");
  assert.deepEqual(await title(), ["Final"]);
  await viewer.page.reload();
  await viewer.sees(".through", "Aki");
  assert.ok(await isInView(viewer.page.locator(".pairing")));
});

test("a stream shows a bracket of 16 whole, and its links keep the stream view", async (t) => {
  const viewer = await follow(t, await start(t, 16, "format:knockout best_of:3"), STREAM);
  assert.doesNotMatch(await viewer.control("live").getAttribute("href"), /stream$/);
  await viewer.press("stream");
  await viewer.page.locator(".stream .pairing.live").nth(7).waitFor();
  assert.deepEqual(await viewer.look("stream-16"), []);
  assert.deepEqual(await hiddenHeights(viewer), [0, 0]);
  assert.deepEqual(await viewer.page.locator(".pairing.live b").allTextContents(), Array(16).fill("0"));
  await viewer.press("live");
  await viewer.sees(".stream main.game");
});

test("a stream turns the pages of standings that are too long for it", async (t) => {
  const viewer = await follow(t, `${await start(t, 20, "format:swiss")}/stream`, STREAM);
  await viewer.sees("th", viewer.say("tie-break"));
  assert.deepEqual(await viewer.look("stream-swiss"), []);
  const [ofPage, ofStandings] = await hiddenHeights(viewer);
  assert.ok(ofPage === 0 && ofStandings > 0);
  await viewer.page.waitForFunction(
    () => document.querySelector("tbody tr:last-child").getBoundingClientRect().bottom <= innerHeight,
  );
});

test("a relative time stays current", async (t) => {
  const viewer = await follow(t, await start(t, 2, "format:arena"), SMALL);
  await viewer.sees("main", /stops pairing players in (2\d|30) minutes\./);
  await viewer.page.clock.setFixedTime(Date.now() + 20 * 60_000);
  await viewer.sees("main", /stops pairing players in (\d|10) minutes\./);
});

test("a break shows the round's walkovers, and its end once as a date and once as a distance", async (t) => {
  const options = "format:swiss break:5m";
  const viewer = await follow(t, `${await start(t, 8, options)}/stream`, STREAM);
  const leavers = await viewer.page.locator(".pairing p:first-child bdi").allTextContents();
  for (const name of leavers) await command("run", t.name + options, name, "tournament leave");
  await viewer.sees("main", /The next round starts [^(]*\d:\d\d[^(]* \(in [1-5] minutes?\)\./);
  assert.equal(await viewer.page.locator(".pairing", { hasText: "walkover" }).count(), 4);
  assert.deepEqual(await viewer.look("stream-break"), []);
  assert.deepEqual(await hiddenHeights(viewer), [0, 0, 0]);
});

test("every format fits every screen, in English and Japanese", async (t) => {
  const faults = [];
  const viewers = [await browse(t, SMALL), await browse(t, { ...SMALL, locale: "ja-JP" })];
  for (const [name, options] of [
    ["knockout", "format:knockout best_of:3"],
    ["swiss", "format:swiss"],
    ["teams", "format:league teams:2"],
  ]) {
    const link = await start(t, 6, options);
    for (const viewer of viewers) {
      await viewer.page.goto("about:blank");
      await viewer.page.goto(link);
      await viewer.page
        .getByRole("link", { name: viewer.say("live") })
        .nth(name === "knockout" ? 1 : 2)
        .waitFor();
      faults.push(...(await faultsOnAnyScreen(viewer, name)));
    }
  }
  assert.deepEqual(faults, []);
});
