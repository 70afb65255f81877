// Which language the page is in, and that language's messages. The server lists its languages in
// index.html, and sets <html lang> to the one that suits the browser.

/** @import { Message } from "./format.js" */
import { stored } from "./state.js";

/** Each language's tag, and its own name for itself. */
export const LANGUAGES = new Map(
  [...(document.querySelector("datalist")?.options ?? [])].map(({ value, text }) => [value, text]),
);

/** The tag that the player has picked in the menu, or "". */
export const chosenLanguage = stored("local", "language", "");

export let language = LANGUAGES.has(chosenLanguage.get())
  ? chosenLanguage.get()
  : document.documentElement.lang;

/** @type {Record<string, Message>} */
export let messages = {};

let lastRequested = language;

/**
 * Fetches a language's messages, and makes it the page's language unless another was requested meanwhile.
 * @param {string} tag
 */
export async function loadLanguage(tag) {
  lastRequested = tag;
  const loaded = await (await fetch(new URL(`../${tag}.json`, import.meta.url))).json();
  if (tag === lastRequested) [messages, language, document.documentElement.lang] = [loaded, tag, tag];
}
