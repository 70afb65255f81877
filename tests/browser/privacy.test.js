// Checks that secrets and private data stay off a screen that other people can see.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, browse, command, guest, inOrder, invited, linkIn, driver } from "./driver.js";

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };

/** The text, labels and titles of the player's own cards, and of the number that they are entering. */
const ownDigits = (person) =>
  person.view.locator(".side:first-child .cards, .own-cards, .slots").evaluateAll((parts) =>
    parts
      .flatMap((part) => [part, ...part.querySelectorAll("*")])
      .flatMap((element) => [element.textContent, element.ariaLabel?.replace(/^Place \d/, ""), element.title])
      .join("")
      .replace(/\D/g, ""),
  );

/** In how many ways the keypad's keys look or read, apart from their digits. */
const keyLooks = (person) =>
  person.view.locator(".key").evaluateAll((keys) => {
    const look = (key) => {
      const style = getComputedStyle(key);
      const painted = [...style].filter((name) => !/width|size|origin/.test(name));
      return [key.cloneNode().outerHTML, painted.map((name) => style.getPropertyValue(name))].join();
    };
    return new Set(keys.map(look)).size;
  });

async function assertConcealed(person) {
  await person.view.locator("[data-just-appeared]").first().waitFor({ state: "detached" });
  assert.equal(await ownDigits(person), "");
  assert.ok((await keyLooks(person)) <= 1, "the keys differ");
}

async function whilePeeking(person, check) {
  await person.control("peek").hover();
  await person.page.mouse.down();
  await check();
  await person.page.mouse.up();
}

for (const [screen, options] of Object.entries({ desktop: DESKTOP, phone: SMALL_PHONE })) {
  test(`face down on a ${screen}, no digit of the secret shows unless the player peeks`, async (t) => {
    const pair = await invited(t, ["Fair start"], options);
    const faults = [];
    for (const player of pair) {
      await player.view.getByLabel(player.say("mask")).check();
      await player.spell("25");
      await player.view.locator(".key", { hasText: "3" }).hover();
      await player.page.mouse.down();
      await assertConcealed(player);
      await player.page.mouse.up();
      await assertConcealed(player);
      faults.push(...(await player.look("masked-hiding")));
      await whilePeeking(player, () => player.sees(".slots", "253"));
      await player.press("hide");
    }
    const [first, second] = await inOrder(...pair);
    await first.use("TARGET", () => first.spell("5"));
    await first.call("987");

    await second.sees(".status.due");
    await second.openItem("SHUFFLE");
    await second.sees(".own-card");
    await assertConcealed(second);
    await second.touch(1);
    await second.touch(3);
    await assertConcealed(second);
    faults.push(...(await second.look("masked-shuffle")));
    await second.control("peek").focus();
    await second.page.keyboard.down("Space");
    await second.sees(".own-cards", "352");
    await second.page.keyboard.up("Space");
    await assertConcealed(second);
    await second.press("use", { item: "SHUFFLE" });
    await second.sees(".log .defender");
    await second.call("987");

    await first.sees(".status.due");
    await first.openItem("CHANGE");
    await first.touch(1);
    await first.spell("3");
    await first.sees(".asks", first.say("digit-unfit"));
    assert.ok(await first.control("use", { item: "CHANGE" }).isDisabled());
    await first.spell("4");
    await first.sees(".asks", first.say("digit-chosen"));
    await assertConcealed(first);
    faults.push(...(await first.look("masked-change")));
    await whilePeeking(first, () => first.sees(".own-cards", "453"));
    await first.press("use", { item: "CHANGE" });
    await first.sees(".log li", "CHANGE");
    await whilePeeking(first, () => first.sees('.side:first-child .cards[aria-label="4 LOW, 5, 3"]'));
    assert.equal(await ownDigits(first), "");
    assert.deepEqual(faults, []);
  });
}

test("face down, a hint to alter the secret shows its digits only while the player peeks", async (t) => {
  const aki = await browse(t);
  await aki.page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    // The coach seldom advises a defence, so this stands in for that answer.
    socket.onMessage((message) => {
      const { id, deed } = JSON.parse(message);
      if (!deed?.reveal) return server.send(message);
      socket.send(JSON.stringify({ re: id, secretNote: [["plain", "SHUFFLE to 352"]] }));
    });
  });
  await aki.page.goto(driver.url);
  await aki.comeIn("Aki", "come-in");
  await aki.view.getByLabel(aki.say("mask")).check();
  assert.deepEqual(await aki.look("masked-home"), []);
  await aki.press("practice-start");
  await aki.hide("253");
  await aki.sees(".status.due");
  await aki.press("hint");
  await aki.press("hint-reveal");
  await aki.sees("dialog", "SHUFFLE to •••");
  await whilePeeking(aki, () => aki.sees("dialog", "SHUFFLE to 352"));
});

test("a player's own spectator link and stream view show no secret, and lead to their seat", async (t) => {
  const [host, friend] = await invited(t, [], SMALL_PHONE);
  for (const player of [host, friend]) await player.hide("253");
  await host.press("more");
  const link = await host.view.locator("dialog textarea").inputValue();
  for (const player of [host, friend]) {
    await player.page.goto(link);
    await player.sees(".odds");
    assert.equal(await ownDigits(player), "");
    assert.deepEqual(await player.look("own-spectator"), []);
    await player.press("stream");
    await player.sees(".stream .odds");
    assert.doesNotMatch(await player.view.locator(".sides").textContent(), /\d/);
    await player.press("to-my-seat");
    await player.sees(".side:first-child .cards", "253");
  }
});

test("a host who opens their own invitation finds the way back to it", async (t) => {
  const aki = await guest(t, "Aki");
  await aki.press("friend-start");
  await aki.page.goto(await aki.view.locator(".copyable textarea").inputValue());
  await aki.press("to-my-seat");
  await aki.sees(".status", aki.say("invite-yours"));
});

test("a sign-out while offline clears every tab at once, and ends the session later", async (t) => {
  const [first] = await command("duel", "sign-out", ["Aki", "Ben"], "253");
  const player = await browse(t, SMALL_PHONE);
  const context = player.page.context();
  await player.page.goto(linkIn(await command("press", "sign-out", first, "Open board")));
  await player.sees("h1", "Your game is ready");
  assert.deepEqual(await player.look("small-enter"), []);
  await player.press("enter-as", { name: first });
  await player.sees(".cards", "253");
  const [seat, storageState] = [player.page.url(), await context.storageState()];
  const tab = new Person(await context.newPage(), "en");
  const copy = await browse(t, { storageState });
  for (const other of [tab, copy]) {
    await other.page.goto(seat);
    await other.sees(".cards", "253");
  }

  await context.setOffline(true);
  await player.sees(".offline");
  await player.press("more");
  await player.press("record");
  await player.press("sign-out");
  for (const each of [player, tab]) {
    await each.sees("main", each.say("signed-out-offline"));
    assert.doesNotMatch(await each.view.locator("body").textContent(), /253|Aki|Ben/);
  }
  assert.deepEqual(await player.look("signed-out-offline"), []);

  // The browser is closed before its network is back.
  await Promise.all([player.page.close(), tab.page.close()]);
  await context.setOffline(false);
  const later = new Person(await context.newPage(), "en");
  await later.page.goto(driver.url);
  await later.sees("h1", "Find their number");
  await copy.sees("h1", "You are signed out");
  await copy.sees("main", copy.say("come-by-chat"));
  assert.deepEqual(await copy.look("signed-out"), []);
});
