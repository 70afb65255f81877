// Walks through the main pages on the narrowest phone, and fails on any text that does not fit.
//
// German and Russian have the longest words. NUMERON_LANGUAGES names others, such as "ko,zh-TW", or "all".
// With NUMERON_SCREENSHOTS, each page's picture and text are saved for a reader of the language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, browse, command, driver, inOrder, linkIn } from "../driver.js";
import { layoutFaults } from "../measure.js";

const wanted = process.env.NUMERON_LANGUAGES ?? "de,ru";
const NAMES = ["Aki", "Ben", "Cho", "Dana", "Emeka"];

async function duel(aki, ben, look) {
  await aki.page.goto(driver.url);
  await look(aki, "welcome", ".guest-form");
  await aki.comeIn("Aki", "come-in");
  await aki.view.locator(".friend summary").click();
  await look(aki, "home", ".tiles");
  await aki.view.locator(".friend > button").click();
  await look(aki, "invitation", ".copyable");
  await ben.page.goto(await aki.view.locator("textarea").inputValue());
  await look(ben, "invited", ".guest-form");
  await ben.comeIn("Ben", "accept");
  await look(ben, "secret", ".keys");
  for (const player of [aki, ben]) await player.hide("253");
  const [first, second] = await inOrder(aki, ben);
  await first.call("012");
  await second.use("HIGH&LOW");
  await second.call("184");
  await look(first, "game", ".status.due");
  await first.openItem("SHUFFLE");
  await look(first, "item", ".own-cards");
  await first.press("cancel");
  await first.press("notes");
  await look(first, "notes", ".notes");
  await first.press("more");
  await look(first, "menu", "dialog");
  await first.press("close");
  await first.press("keys");
  await first.call("253");
  await look(first, "won", ".ending");
  await look(second, "lost", ".ending");
  await first.press("review");
  await look(first, "review", ".all-moves");
  await first.view.locator(".stepper button").last().click();
  await look(first, "review-move", ".comment");
}

async function alone(aki, look) {
  const open = (route) => aki.page.goto(`${driver.url}#/${route}`);
  await open("train/deduce");
  await look(aki, "training", ".training-modes");
  await aki.spell("01234".slice(0, await aki.view.locator(".slot").count()));
  await aki.view.locator(".send").click();
  await look(aki, "training-verdict", ".training-verdict");
  for (const [name, route, ready] of [
    ["record", "record", ".stats"],
    ["tutorial", "lesson", "main.lesson"],
    ["analysis", "analysis/three/slash/012=0-1", ".heat"],
    ["ladder", "ladder", "main.ladder"],
    ["daily", "daily", "main.dailies"],
    ["queue", "queue", "main.queue"],
    ["dare", "dares", "main.dare"],
  ]) {
    await open(route);
    await look(aki, name, ready);
  }
}

for (const locale of wanted === "all" ? LANGUAGES : wanted.split(",")) {
  test(`the main pages fit 320 px in ${locale}`, async (t) => {
    assert.ok(LANGUAGES.includes(locale), `NUMERON_LANGUAGES takes "all", or some of ${LANGUAGES}`);
    const options = { locale, viewport: { width: 320, height: 568 } };
    const [aki, ben, faults] = [await browse(t, options), await browse(t, options), []];
    const look = async (person, name, ready) => {
      await person.sees(`html[lang=${locale}] ${ready}`);
      faults.push(...(await person.page.evaluate(layoutFaults)).map((fault) => `${name}: ${fault}`));
      await person.picture(name);
    };
    await duel(aki, ben, look);
    await alone(aki, look);
    for (const format of ["knockout", "swiss"]) {
      await ben.page.goto(linkIn(await command("tournament", locale + format, NAMES, `format:${format}`)));
      await look(ben, format, format === "swiss" ? ".pairings .live" : ".bracket .live");
      await command("cancel");
    }
    assert.deepEqual(faults, []);
  });
}
