// Starts the bot with a loopback Discord (see tests/browser_driver), and gives each simulated person a browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { after } from "node:test";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { formatMessage } from "../../src/web/client/core/format.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/** Firefox is driven by WebDriver BiDi, which cannot emulate media, so it asks for reduced motion itself. */
const browser = process.env.FIREFOX
  ? await firefox.launch({
      channel: "moz-firefox",
      executablePath: onPath(process.env.FIREFOX),
      firefoxUserPrefs: {
        "ui.prefersReducedMotion": 1,
        "messaging-system.rsexperimentloader.enabled": false,
      },
    })
  : await chromium.launch({
      executablePath: onPath(process.env.CHROMIUM ?? "chromium"),
      args: ["--disable-quic"],
    });

const cargo = spawn("cargo", ["test", "--locked", "--quiet", "--test", "browser_driver", "--", "--serve"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const lines = createInterface(cargo.stdout)[Symbol.asyncIterator]();
const next = async () => JSON.parse((await lines.next()).value ?? assert.fail("the driver has ended"));

export const driver = await next();

/** Makes something happen on the loopback Discord. `tests/browser_driver/commands.rs` lists the possible commands. */
export function command(name, ...details) {
  cargo.stdin.write(`${JSON.stringify({ [name]: details })}\n`);
  return next();
}

export const linkIn = (message) => message.match(/<(http.*)>/)[1];

after(async () => {
  await browser.close();
  cargo.stdin.end();
});

/** Opens a fresh browser until the test ends. Any error in the browser's console fails the test. */
export async function browse(test, options = {}) {
  const context = await browser.newContext({
    ...PHONE,
    reducedMotion: "reduce",
    locale: "en-US",
    ...options,
  });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on(
    "console",
    (message) =>
      message.type() === "error" && !/WebSocket|ERR_/.test(message.text()) && errors.push(message.text()),
  );
  context.setDefaultTimeout(60_000);
  await context.addInitScript(axe.source);
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return new Person(await context.newPage(), await learn(options.locale ?? "en"));
}

export async function guest(test, name, options) {
  const person = await browse(test, options);
  await person.page.goto(driver.url);
  await person.comeIn(name, "come-in");
  await person.sees("h1", name);
  return person;
}

/** Starts a duel between two guests. `choices` are the labels of the options that the host picks. */
export async function invited(test, choices = [], options = {}) {
  const [host, friend] = [await guest(test, "Aki", options), await browse(test, options)];
  const tile = host.view.locator(".tile.friend");
  await tile.locator("summary").click();
  for (const choice of choices) await tile.locator("label").getByText(choice).first().click();
  await host.press("friend-start");
  await friend.page.goto(await host.view.locator(".copyable textarea").inputValue());
  await friend.comeIn("Ben", "accept");
  return [host, friend];
}

/** Returns the two players, with the one who calls first in front. */
export async function inOrder(one, other) {
  await Promise.all([one, other].map((person) => person.sees("main.playing")));
  return (await one.view.locator(".status.due").count()) ? [one, other] : [other, one];
}

const index = await (await fetch(driver.url)).text();
/** The tag of every language that the server speaks. */
export const LANGUAGES = [...index.matchAll(/<option value="(.+?)"/g)].map(([, tag]) => tag);

/** The messages of each language that a test has used. */
const WORDS = {};

/** Returns the tag of the server's language for a locale, once a `Person` can speak it. */
export async function learn(locale) {
  const tag = (await (await fetch(`${driver.url}language/${locale}`)).text()) || "en";
  WORDS[tag] ??= await (await fetch(`${driver.url}${index.match(/files\/\w+/)}/${tag}.json`)).json();
  return tag;
}

export class Person {
  constructor(page, language) {
    this.page = page;
    this.language = language;
    /** The page that shows the board, or for an Activity the frame that does. */
    this.view = page;
  }

  say(key, values = {}) {
    return formatMessage(WORDS[this.language][key] ?? key, values, this.language);
  }

  /** Finds a button or link by the key of its message, or else by its literal text. */
  control(key, values) {
    const named = { name: this.say(key, values), exact: true };
    return this.view.getByRole("button", named).or(this.view.getByRole("link", named)).last();
  }

  press(key, values) {
    return this.control(key, values).click();
  }

  sees(selector, hasText) {
    return this.view.locator(selector, { hasText }).first().waitFor();
  }

  /** The first request of this kind reaches the server, and the socket is cut before its reply. */
  async loseReplyTo(ask) {
    let lost = false;
    await this.page.routeWebSocket(/socket/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        const request = JSON.parse(message);
        if (request.ask === ask && !lost) {
          lost = true;
          server.onMessage((reply) => JSON.parse(reply).re === request.id && socket.close());
        }
        server.send(message);
      });
    });
  }

  async comeIn(name, key) {
    await this.view.getByLabel(this.say("your-name")).fill(name);
    await this.press(key);
  }

  async spell(number) {
    for (const digit of number) await this.view.locator(".key", { hasText: digit }).click();
  }

  async hide(secret) {
    await this.control("random").waitFor();
    await this.spell(secret);
    await this.press("hide");
  }

  /** Returns once the call is on the board, where the rival's next item may follow it at once. */
  async call(number) {
    await this.sees(".status.due");
    const made = this.view.locator(".column:first-child .number", { hasText: number });
    const before = await made.count();
    await this.spell(number);
    await this.press("call");
    await made.nth(before).waitFor();
  }

  /** Uses an item. `choose` fills in the item's form. */
  async use(item, choose, key = "use") {
    await this.sees(".status.due");
    await this.openItem(item);
    await choose?.();
    await this.press(key, { item });
    await this.view.locator(".sheet").waitFor({ state: "detached" });
  }

  /** Opens an item's sheet. A short screen has the items in a tab of their own. */
  async openItem(item) {
    const tab = this.view.locator(".tab", { hasText: this.say("items") });
    if (await tab.count()) await tab.click();
    await this.press(item);
  }

  /** Picks the card that the opponent must show for their DOUBLE. */
  async pick(place) {
    await this.touch(place);
    await this.press("pick-confirm");
  }

  /** Solves a 3-digit puzzle, but keeps from hitting until the given call. */
  async solve(calls) {
    const numbers = Array.from({ length: 1000 }, (_, number) => String(number).padStart(3, "0")).filter(
      (number) => new Set(number).size === 3,
    );
    const answer = (secret, call) => {
      const eat = [...call].filter((digit, place) => secret[place] === digit).length;
      return `${eat}EAT ${[...call].filter((digit) => secret.includes(digit)).length - eat}BITE`;
    };
    for (let [left, made] = [numbers, []]; ;) {
      const misses = numbers.filter((number) => !left.includes(number) && !made.includes(number));
      const answers = (call) => new Set(left.map((secret) => answer(secret, call))).size;
      const best = misses.reduce((one, other) => (answers(other) > answers(one) ? other : one), misses[0]);
      const call = (made.length + 1 < calls && best) || left[0];
      await this.call(call);
      const shown = await this.view.locator(".log .answer").last().textContent();
      if (shown === "3EAT 0BITE") return;
      [left, made] = [left.filter((secret) => answer(secret, call) === shown), [...made, call]];
    }
  }

  touch(place) {
    return this.view
      .locator(".own-card")
      .nth(place - 1)
      .click();
  }

  /** Returns the page's overflow and axe faults, and saves its picture. */
  async look(name) {
    const faults = await this.view.locator("html").evaluate(async (html) => {
      await Promise.allSettled(
        document
          .getAnimations()
          .filter((animation) => animation.effect.getComputedTiming().endTime < 5000)
          .map((animation) => animation.finished),
      );
      const { violations } = await window.axe.run({ preload: false, iframes: false });
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message}`),
      );
      return html.scrollWidth > html.clientWidth ? [...found, "it scrolls sideways"] : found;
    });
    await this.picture(name);
    return faults.map((fault) => `${name}: ${fault}`);
  }

  /** Saves a picture of the page and its visible text, if NUMERON_SCREENSHOTS names a folder. */
  async picture(name) {
    const folder = process.env.NUMERON_SCREENSHOTS;
    const path = `${folder}/${this.language}-${this.page.viewportSize().width}-${name}`;
    if (!folder) return;
    await this.page.screenshot({ path: `${path}.png`, fullPage: true });
    await writeFile(`${path}.txt`, await this.view.locator("dialog, #app").last().innerText());
  }
}
