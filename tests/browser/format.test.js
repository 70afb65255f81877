// Tests how the client fills in a message. These tests need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { formatMessage } from "../../src/web/client/core/format.js";

test("a variant is chosen by its exact number, then by plural category, and else is other", () => {
  const variants = { 0: "none", one: "{$count} one", few: "{$count} few", other: "{$count} {$unit}" };
  const format = (locale, count) =>
    formatMessage({ select: "count", variants }, { count, unit: "x" }, locale);
  assert.deepEqual([format("en", 0), format("en", 1), format("en", 21)], ["none", "1 one", "21 x"]);
  assert.deepEqual([format("ru", 21), format("ru", 3), format("ru", 5)], ["21 one", "3 few", "5 x"]);
  assert.equal(format("ja", 1), "1 x");
});

test("a quantity is grouped as the language does it, and a label is not", () => {
  const format = (locale) => formatMessage("{$left} {$code}", { left: 30240, code: "01234" }, locale);
  assert.deepEqual(["en", "de", "ru"].map(format), ["30,240 01234", "30.240 01234", "30\u00a0240 01234"]);
  assert.equal(formatMessage("{$left}", { left: 5040 }, "en"), "5040");
});

test("a right-to-left name is isolated, and any other is left as it is", () => {
  const format = (name) => formatMessage("{$name} 2", { name }, "en");
  assert.deepEqual(["דנה", "A ليلى", "あき"].map(format), [
    "\u2068דנה\u2069 2",
    "\u2068A ليلى\u2069 2",
    "あき 2",
  ]);
});
