// Every page fits its screen and passes axe, in English and Japanese, and in both themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./launch.js";
import { DESKTOP, PHONE, browse, command, inOrder, linkIn, driver } from "./driver.js";

const NAMES = {
  en: ["Aki", "Ben", "Cho", "Dana", "Emeka", "Fumiko the Unbeaten"],
  ja: ["あき", "ベン", "ちょう", "だいち", "えみ", "負け知らずのふみこさん"],
};
const SETTINGS = [
  ["a dark phone", { ...PHONE, locale: "en-US", colorScheme: "dark" }],
  ["a light phone", { ...PHONE, locale: "ja-JP", colorScheme: "light" }],
  ["a light desktop", { ...DESKTOP, locale: "en-US", colorScheme: "light" }],
  ["a dark desktop", { ...DESKTOP, locale: "ja-JP", colorScheme: "dark" }],
];

async function duel(t, options, [own, other], look) {
  const [aki, ben, cho] = [await browse(t, options), await browse(t, options), await browse(t, options)];
  await aki.page.goto(driver.url);
  await look(aki, "welcome", ".guest-form");
  await aki.comeIn(own, "come-in");
  await aki.view.locator(".friend summary").click();
  await look(aki, "home", ".tiles");
  await aki.press("friend-start");
  await look(aki, "invitation", ".copyable");
  const link = await aki.view.locator("textarea").inputValue();
  await ben.page.goto(link);
  await look(ben, "invited", ".guest-form");
  await ben.comeIn(other, "accept");
  await ben.hide("253");
  await aki.spell("25");
  await look(aki, "hiding", ".keys");
  await aki.hide("3");
  const [first, second] = await inOrder(aki, ben);
  await first.call("012");
  await second.use("HIGH&LOW");
  await second.call("184");
  await first.use("TARGET", () => first.spell("5"));
  await first.call("450");
  await second.press("CHANGE");
  await second.touch(1);
  await look(second, "change", ".sheet .keys");
  await second.press("cancel");
  await second.call("360");
  if (options.isMobile) await first.press("notes");
  for (const cell of [0, 4, 5, 5]) await first.view.locator(".notes .cell").nth(cell).click();
  await look(first, "notes", ".notes .in");
  if (options.isMobile) await first.press("keys");
  await first.spell("15");
  await look(first, "table", ".key.out");
  await cho.page.goto(link);
  await look(cho, "watching", ".odds");
  await first.call("7");
  await second.call("253");
  await look(second, "ending", ".ending");
  await first.press("review");
  await look(first, "review", ".all-moves");
  await first.view.locator(".me").click();
  await look(first, "record", ".list");
  return first;
}

async function alone(person, look) {
  const home = () => person.view.locator(".logo").click();
  await person.page.goto(`${driver.url}#/analysis/three/slash/012=0-1`);
  await person.spell("134");
  await person.press("add");
  await look(person, "analysis", ".entered li:nth-child(2)");
  await person.page.goto(`${driver.url}#/lesson`);
  await person.view.locator(".lesson .actions button").first().click();
  await look(person, "lesson", ".comment");
  await home();
  await person.view.locator(".practice summary").click();
  await person.view.locator(".practice label").getByText(person.say("items-draft"), { exact: true }).click();
  await person.view
    .locator(".practice fieldset", { hasText: person.say("digits") })
    .getByText("5")
    .click();
  await person.press("practice-start");
  for (const nth of [0, 3, 4]) await person.view.locator(".draft-card").nth(nth).click();
  await look(person, "draft", ".draft");
  await person.press("draft-confirm", { count: 3 });
  await person.press("random");
  await person.call("01234");
  await look(person, "practice", ".status.due");
  await person.press("hint");
  await look(person, "hint", "dialog");
  await person.press("close");
  await home();
  await person.press("daily-start");
  await person.press("more");
  await person.press("give-up");
  await person.sees("dialog p", person.say("give-up-warning"));
  await person.press("give-up");
  await look(person, "daily", ".ending");
}

async function onDiscord(t, options, names, look) {
  const [viewer, channel] = [await browse(t, options), JSON.stringify(options)];
  for (const format of ["knockout", "swiss"]) {
    await viewer.page.goto(linkIn(await command("tournament", channel + format, names, `format:${format}`)));
    await look(viewer, format, format === "swiss" ? ".pairings .live" : ".bracket .live");
    if (format === "swiss") break;
    await command("finish");
    await viewer.press("stream");
    await look(viewer, "stream", ".stream .bracket section:last-child .through");
  }
  await command("duel", channel, names.slice(0, 2), "253");
  await viewer.page.goto(linkIn(await command("press", channel, names[0], "Open board")));
  await look(viewer, "enter", ".narrow .cards");
  await launch(t, channel, names[3], options);
  await look(await launch(t, channel, names[2], options), "lobby", ".list button");
}

for (const [name, options] of SETTINGS) {
  test(`${name} in ${options.locale}`, async (t) => {
    const [faults, names] = [[], NAMES[options.locale.slice(0, 2)]];
    const look = async (person, name, ready) => {
      await person.sees(ready);
      faults.push(...(await person.look(name)));
    };
    await alone(await duel(t, options, names, look), look);
    await onDiscord(t, options, names, look);
    assert.deepEqual(faults, []);
  });
}
