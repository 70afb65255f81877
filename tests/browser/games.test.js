// Plays whole games in a browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { DESKTOP, LANGUAGES, browse, command, driver, guest, inOrder, invited, linkIn } from "./driver.js";

test("two guests use every item, with each answer revealed in its turn", async (t) => {
  const pair = await invited(t, ["Fair start"], { reducedMotion: "no-preference" });
  for (const player of pair) await player.hide("253");
  const [first, second] = await inOrder(...pair);
  await first.use("SLASH");
  await second.sees(".reveal", "SLASH");
  await first.call("123");
  await second.use("SHUFFLE", async () => (await second.touch(1), await second.touch(3)));
  await second.call("987");
  await first.use("HIGH&LOW");
  await first.sees('.cards[aria-label="face down LOW, face down HIGH, face down LOW"]');
  await first.call("253");
  await first.sees(".log li", /253\s*1EAT 2BITE/);
  await second.use("CHANGE", async () => (await second.touch(2), await second.spell("9")));
  await second.call("456");
  await first.use("TARGET", () => first.spell("9"));
  await first.sees('.cards[aria-label*="9 HIGH"]');
  await first.call("190");
  await second.use("DOUBLE");
  await first.pick(1);
  await second.call("012");
  await second.call("253");
  await second.sees(".ending h2", "You win!");
  await first.sees(".ending h2", "You lose");
  await second.sees('.cards[aria-label="3, 9, 2"]');

  await first.press("rematch");
  await second.sees(".notice", "A rematch is on offer");
  await second.press("rematch");
  for (const player of pair) await player.sees(".status", "Hide 3 different digits");
});

test("a player on the web meets one in the chat, and a spectator watches", async (t) => {
  const [first, second] = await command("duel", "general", ["Aki", "Ben"], "253");
  const [player, spectator] = [await browse(t), await browse(t, DESKTOP)];
  const link = linkIn(await command("press", "general", first, "Open board"));
  const asked = [];
  spectator.page.on("request", (request) =>
    asked.push(request.url().split("#")[0], request.headers().referer),
  );
  await spectator.page.goto(link);
  await spectator.sees("h1", "Your game is ready");
  assert.ok(!asked.join().includes(link.split("/").at(-1)));

  await player.page.goto(link);
  await player.press("enter-as", { name: first });
  await player.call("123");
  assert.ok(!player.page.url().includes("enter"));
  await command("sees", "general", "123 → 1EAT 1BITE");
  await spectator.press("enter-as", { name: first });
  await spectator.sees(".toast", "has been used");
  await spectator.page.goto(linkIn(await command("press", "general", "Cho", "Open board")));

  await command("run", "general", second, "call number:987");
  await spectator.sees(".column h2", "42 left");
  assert.doesNotMatch(await spectator.page.locator(".sides").innerText(), /\d/);
  await player.call("253");
  await command("sees", "general", "wins");
  await spectator.sees(".ending h2", `${first} wins!`);

  await player.press(first);
  await player.press("sign-out");
  await player.sees("h1", "Find their number");
});

test("a drafted match goes on to its next game", async (t) => {
  const pair = await invited(t, ["Draft three", /^7$/]);
  for (const player of pair) {
    for (const item of ["SLASH", "DOUBLE", "CHANGE"])
      await player.view.locator(".draft-card strong", { hasText: item }).click();
    await player.press("draft-confirm", { count: 3 });
  }
  for (const player of pair) await player.hide("253");
  const [first, second] = await inOrder(...pair);
  await first.press("SLASH");
  await first.sees(".sheet", "Fair start");
  await first.press("cancel");
  await first.call("253");
  await second.press("next-game");
  await second.sees(".status", "Pick your three items");
  assert.deepEqual(await second.view.locator(".wins").allInnerTexts(), ["0", "1"]);
});

test("the keyboard alone plays a puzzle, and the notes dim its keys", async (t) => {
  const aki = await browse(t, DESKTOP);
  const { keyboard } = aki.page;
  const tabTo = async (target) => {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
      assert.ok(tabs < 60, "it is out of the keyboard's reach");
      await keyboard.press("Tab");
    }
  };
  await aki.page.goto(driver.url);
  await tabTo(aki.view.getByLabel("Your name"));
  await keyboard.type("<i>Aki</i>\n");
  await aki.sees("h1", "Ready, <i>Aki</i>?");
  await tabTo(aki.view.getByLabel("Number (optional)"));
  await keyboard.type("15\n");
  await tabTo(aki.control("0, anywhere: unmarked"));
  for (const key of ["ArrowRight", "Space"]) await keyboard.press(key);
  await aki.sees(".key.out", "1");
  await keyboard.type("951");
  await keyboard.press("Backspace");
  await keyboard.type("0\n");
  await aki.sees("#spoken", "950 1EAT 2BITE");
  await keyboard.type("905\n");
  await aki.sees("#spoken", "Solved!");
});

test("a guest finds their games again, and deletes them", async (t) => {
  const aki = await guest(t, "Aki");
  await aki.press("daily-start");
  await aki.sees(".status.due");
  const back = await browse(t, { storageState: await aki.page.context().storageState() });
  await back.page.goto(driver.url);
  await back.sees(".list a", "Your move");
  await back.press("Aki");
  await back.press("forget");
  await back.sees("dialog", "cannot be undone");
  await back.press("forget");
  await back.sees(".toast", "Your data is deleted");
  await back.sees("h1", "Find their number");
  await aki.sees("h1", "You are signed out");
});

test("numeron web needs nothing, and its first page is small", async (t) => {
  const home = mkdtempSync(`${tmpdir()}/numeron-`);
  const server = spawn(driver.binary, ["web", "--listen", "127.0.0.1:0"], { cwd: home, env: {} });
  t.after(async () => {
    server.kill();
    await once(server, "exit");
    rmSync(home, { recursive: true });
  });
  const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
  const aki = await browse(t, { locale: "ja-JP" });
  await aki.page.goto(url);
  await aki.comeIn("あき", "come-in");
  await aki.press("practice-start");
  await aki.press("random");
  await aki.call("123");
  const loaded = await aki.page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry.transferSize)
      .map((entry) => entry.toJSON()),
  );
  assert.ok(loaded.every((entry) => entry.name.startsWith(url)));
  const bytes = loaded.reduce((sum, entry) => sum + entry.transferSize, 0);
  // Only the HTML and the messages differ between languages.
  const messages = loaded.find(({ name }) => name.endsWith("/ja.json")).name;
  const ownBytes = async (tag) => {
    const size = async (address) => {
      const { headers } = await fetch(address, { headers: { "accept-language": tag } });
      return Number(headers.get("content-length"));
    };
    return (await size(url)) + (await size(new URL(`${tag}.json`, messages)));
  };
  const sharedBytes = bytes - (await ownBytes("ja"));
  for (const tag of LANGUAGES) {
    const total = sharedBytes + (await ownBytes(tag));
    t.diagnostic(`the first page is ${total} bytes in ${tag}`);
    assert.ok(sharedBytes < total && total < 100_000, tag);
  }
});
