// The table fits every screen, with any number of digits, any item open, and in English and Japanese.

import assert from "node:assert/strict";
import { test } from "node:test";
import { guest, inOrder, invited } from "./driver.js";
import { cluesAndKeysOutOfView, layoutFaults } from "./measure.js";

/** Each is a width, a height, and the size of text in percent. */
const SCREENS = [
  [320, 520, 100],
  [360, 560, 100],
  [375, 553, 100],
  [390, 760, 100],
  [568, 320, 100],
  [740, 300, 100],
  [768, 1024, 100],
  [1280, 640, 100],
  [320, 520, 200],
  [412, 780, 200],
];
const ITEMS = ["SLASH", "HIGH&LOW", "TARGET", "DOUBLE", "SHUFFLE", "CHANGE"];

/** Runs `check` on each screen, and adds the faults that it reports to `faults`. */
async function onEveryScreen(person, faults, check) {
  const { page } = person;
  const before = page.viewportSize();
  const resize = async (width, height, text) => {
    await page.setViewportSize({ width, height });
    await page.evaluate((text) => {
      document.documentElement.style.fontSize = `${text}%`;
      dispatchEvent(new Event("resize"));
    }, text);
  };
  for (const [width, height, text] of SCREENS) {
    await resize(width, height, text);
    const report = (name, found) =>
      faults.push(...found.map((fault) => `${width}×${height} at ${text}%, ${name}: ${fault}`));
    const measure = async (name) => {
      report(name, await page.evaluate(layoutFaults));
      await person.picture(`${height}-${text}-${name}`);
    };
    await check(measure, async (name) =>
      report(name, await page.evaluate(cluesAndKeysOutOfView, text > 100)),
    );
  }
  await resize(before.width, before.height, 100);
}

/** Presses without a pointer, so that no time goes on waiting for the guard against double taps. */
const activate = (control) => control.dispatchEvent("click");

async function openTab(person, name) {
  const tab = person.view.locator(".tab", { hasText: person.say(name) });
  if (await tab.count()) await activate(tab);
}

for (const locale of ["en-US", "ja-JP"]) {
  for (const digits of [3, 4, 5]) {
    test(`a duel with ${digits} digits in ${locale}`, async (t) => {
      const faults = [];
      const fits = (person, name) => onEveryScreen(person, faults, (measure) => measure(`${digits}-${name}`));
      const cut = (number) => number.slice(0, digits);
      const pair = await invited(t, [new RegExp(`^${digits}$`)], { locale });
      await fits(pair[0], "hiding");
      for (const player of pair) await player.hide(cut("25380"));
      const [first, second] = await inOrder(...pair);
      await first.call(cut("01234"));
      await second.use("HIGH&LOW");
      await second.call(cut("18467"));
      await onEveryScreen(first, faults, async (measure) => {
        for (const item of ITEMS) {
          await openTab(first, "items");
          if (item === ITEMS[0]) await measure(`${digits}-items`);
          await activate(first.control(item));
          if (item === "CHANGE") await activate(first.view.locator(".own-card").first());
          await measure(`${digits}-${item}`);
          await activate(first.control("cancel"));
        }
        await openTab(first, "notes");
        await measure(`${digits}-notes`);
        await openTab(first, "keys");
      });

      // The first player's latest four clues become the longest ones, and the other list is longer still.
      await first.call(cut("45091"));
      await second.use("DOUBLE");
      await first.sees(".pick");
      await fits(first, "pick");
      await first.pick(1);
      await second.call(cut("36012"));
      await second.call(cut("71935"));
      await first.call(cut("67812"));
      await second.use("SHUFFLE", async () => (await second.touch(1), await second.touch(3)));
      await second.call(cut("90123"));
      await first.use("HIGH&LOW");
      await first.call(cut("59321"));
      await second.use("CHANGE", async () => (await second.touch(2), await second.spell("9")));
      await second.call(cut("41235"));
      await first.sees(".status.due");
      await onEveryScreen(first, faults, async (measure, checkView) => {
        await measure(`${digits}-turn`);
        await checkView(`${digits}-turn`);
      });
      await first.call(cut("39280"));
      await first.sees(".ending");
      await fits(first, "result");
      assert.deepEqual(faults, []);
    });
  }

  test(`a draft, the menu, a practice game and a long daily in ${locale}`, async (t) => {
    const faults = [];
    const aki = await guest(t, "Fumiko the Unbeaten", { locale });
    const fits = (name) => onEveryScreen(aki, faults, (measure) => measure(name));
    await aki.view.locator(".practice summary").click();
    await aki.view.locator(".practice label").getByText(aki.say("items-draft"), { exact: true }).click();
    await aki.press("practice-start");
    await aki.sees(".draft");
    await fits("draft");
    await aki.press("more");
    await fits("menu");
    await aki.press("close");
    for (const item of ["SLASH", "DOUBLE", "CHANGE"])
      await aki.view.locator(".draft-card strong", { hasText: item }).click();
    await aki.press("draft-confirm", { count: 3 });
    await aki.press("random");
    // A game against the bot has a Hint button, and the longest commentary.
    await aki.sees(".status.due");
    await onEveryScreen(aki, faults, async (measure, checkView) => {
      await measure("practice");
      await checkView("practice");
    });

    await aki.view.locator(".logo").click();
    await aki.press("daily-start");
    await aki.solve(14);
    await aki.sees(".ending");
    await fits("daily");
    assert.deepEqual(faults, []);
  });
}
