// Tests names that are written from right to left, and keyboards that give no Latin letters or digits.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browse, guest } from "../driver.js";

/** Whether the element shows the first text to the left of the second. This runs in the browser. */
function showsInOrder(element, texts) {
  const [first, second] = texts.map((text) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(text));
    const [node, range] = [walker.currentNode, document.createRange()];
    range.setStart(node, node.data.indexOf(text));
    range.setEnd(node, node.data.indexOf(text) + text.length);
    return range.getBoundingClientRect();
  });
  return first.right <= second.left + 1;
}

test("a right-to-left name stays in its place in the page's texts and in the server's", async (t) => {
  const wide = { viewport: { width: 800, height: 740 } };
  const [host, friend] = [await guest(t, "דנה 7", wide), await browse(t, wide)];
  assert.match(await host.page.title(), /\u2068דנה 7\u2069/);
  await host.press("friend-start");
  await friend.page.goto(await host.view.locator(".copyable textarea").inputValue());
  await friend.sees(".status", "\u2068דנה 7\u2069");
  await friend.comeIn("ليلى", "accept");
  await host.sees("main.hiding");
  await host.press("more");
  assert.ok(await host.view.locator("dialog .prose").first().evaluate(showsInOrder, ["דנה", "ليلى"]));
});

test("digits and an item's letter are read from any keyboard", async (t) => {
  const aki = await guest(t, "Aki");
  const type = (key, code, isComposing = false) =>
    aki.view.locator("body").dispatchEvent("keydown", { key, code, isComposing });
  await aki.press("practice-start");
  await aki.sees("main.hiding .keys");
  await type("７", "");
  await type("é", "Digit2");
  await type("ArrowDown", "Numpad2");
  await type("Process", "Digit5", true);
  assert.equal(await aki.view.locator(".slots").textContent(), "725");
  await aki.press("hide");
  await aki.sees("main.playing .status.due");
  await type("ы", "KeyS");
  await aki.sees(".sheet", "SLASH");
  // A Latin letter counts as itself, wherever the layout has it.
  await type("t", "KeyK");
  await aki.sees(".sheet", "TARGET");

  await aki.view.locator(".logo").click();
  await aki.view.getByLabel(aki.say("puzzle-number")).fill("１２３４５");
  await aki.press("puzzle-start");
  await aki.sees("main.solo .terms", "12345");
});
