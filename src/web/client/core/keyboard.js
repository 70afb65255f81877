// Passes key presses to the view that was last drawn.

import { state } from "./state.js";

const TEXT_FIELDS = "textarea, input:not([type=radio], [type=checkbox])";
const CONTROLS = "a, button, summary, input";

/** Whether the pointer has been used since the keyboard last moved the focus. */
let focusIsFromPointer = false;
addEventListener("pointerdown", () => (focusIsFromPointer = true));

/**
 * Returns the key's digit, Latin letter or name. An input method may give a full-width character, or
 * none yet. Then, or for a character such as French "é" or Russian "ы", the key's position decides.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  const typed = key.normalize("NFKC");
  const byPosition = /^(?:Process|Unidentified|[^a-z\d])$/i.test(typed);
  return (byPosition && code.match(/^(?:Digit|Numpad|Key)(\w)$/)?.[1]) || typed;
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.key === "Tab" || event.key.startsWith("Arrow")) focusIsFromPointer = false;
  if (target.closest(TEXT_FIELDS) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Enter") {
    // A held Enter would go on to press whatever the next screen offers.
    if (event.repeat) return event.preventDefault();
    // Enter presses a control that was reached by keyboard, but not one that was merely clicked last.
    if (target.closest(CONTROLS) && !focusIsFromPointer) return;
  }
  if (!state.dialog && state.onKey?.(keyName(event))) event.preventDefault();
}

/**
 * Adds a key handler to those of the view that is being drawn. It is asked first, and returns whether
 * it handled the key.
 * @param {(key: string) => boolean} handler
 */
export function handleKeys(handler) {
  const earlier = state.onKey;
  state.onKey = (key) => handler(key) || !!earlier?.(key);
}

/**
 * Gives the focus to the view's submit button, so that Enter presses it and no other control.
 * It waits for the redraw, which may be about to add that button.
 */
export function focusSubmit() {
  queueMicrotask(() => {
    /** @type {HTMLElement | null} */ (document.querySelector("button.send"))?.focus({ preventScroll: true });
  });
}
