// Tests how the page's language is chosen: by the browser, by Discord, and in the menu.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, browse, driver, guest, learn } from "../driver.js";
import { launch } from "../launch.js";
import { layoutFaults } from "../measure.js";

/** Waits until the page is in the language, which the person then speaks too. */
async function reads(person, tag) {
  person.language = await learn(tag);
  await person.sees(`html[lang=${tag}] .bar`);
  await person.control("language").waitFor();
}

for (const [locale, tag] of [
  ["zh-HK", "zh-TW"],
  ["es-419", "es"],
  ["uk", "en"],
]) {
  test(`a browser in ${locale} gets ${tag}, and fetches no other language`, async (t) => {
    const aki = await browse(t, { locale });
    const fetched = [];
    aki.page.on("request", (request) => fetched.push(...(request.url().match(/[\w-]+\.json$/) ?? [])));
    await aki.page.goto(driver.url);
    await reads(aki, tag);
    assert.deepEqual(fetched, [`${tag}.json`]);
  });
}

test("the first language of the browser's list that the server speaks is taken", async () => {
  const response = await fetch(driver.url, { headers: { "accept-language": "nl,pt;q=0.9,en;q=0.8" } });
  assert.match(await response.text(), /<html lang="pt-BR">/);
  assert.match(response.headers.get("vary"), /accept-language/);
});

test("the menu lists every language, and the server's texts and the next visit follow a choice", async (t) => {
  const aki = await guest(t, "Aki", { viewport: { width: 320, height: 520 } });
  await aki.press("language");
  const choices = aki.view.locator("dialog .languages button");
  assert.deepEqual(await choices.evaluateAll((all) => all.map(({ lang }) => lang)), LANGUAGES);
  await aki.sees("dialog [aria-pressed=true]", "English");
  assert.deepEqual([...(await aki.look("languages")), ...(await aki.page.evaluate(layoutFaults))], []);

  await aki.page.route("**/ja.json", (route) => route.abort());
  await aki.press("日本語");
  await aki.sees(".toast", aki.say("not-loaded"));
  await reads(aki, "en");
  await aki.page.unrouteAll();

  await aki.press("language");
  await aki.press("日本語");
  await reads(aki, "ja");
  // The server words this heading.
  await aki.sees(".to-training h2", aki.say("to-training"));
  await aki.page.reload();
  await reads(aki, "ja");
  await aki.sees(".to-training h2", aki.say("to-training"));
});

test("a stored choice outranks the browser, unless the server lacks that language", async (t) => {
  const aki = await browse(t, { locale: "fr" });
  await aki.page.goto(driver.url);
  for (const [choice, tag] of [
    ['"ja"', "ja"],
    ['"tlh"', "fr"],
  ]) {
    await aki.page.evaluate((choice) => localStorage.setItem("numeron.language", choice), choice);
    await aki.page.reload();
    await reads(aki, tag);
  }
});

test("an Activity follows Discord's locale", async (t) => {
  const aki = await launch(t, "locale", "Aki", { discordLocale: "ja" });
  await reads(aki, "ja");
  await aki.sees(".to-training h2", aki.say("to-training"));
});
