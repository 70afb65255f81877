// Signing in as a new guest.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { requestChange, sendHello } from "../core/socket.js";
import { retryKey, state } from "../core/state.js";
import { tokens } from "../core/tokens.js";

const MAX_NAME_LENGTH = 24;

let entering = false;

/**
 * Shows the form for signing in as a guest, or where guests are off, how to sign in from the chat.
 * @param {string} label
 * @param {() => unknown} [then]
 */
export function guestForm(label, then) {
  if (!state.welcome?.guests) return h("p.notice", null, say("come-by-chat"));
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"));
    // A second tap could come between this reply and the next welcome, and must not make a second guest.
    const reply = entering ? null : await requestChange({ ask: "guest", name, retry: retryKey.get() });
    if (!reply?.signedIn) return;
    entering = true;
    setTimeout(() => (entering = false), 2000);
    tokens.guest.set(reply.signedIn.pass);
    retryKey.drop();
    sendHello();
    then?.();
  };
  const field = h("input", {
    id: "name",
    name: "name",
    dir: "auto",
    required: true,
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "nickname",
  });
  return h(
    "form.guest-form",
    { onsubmit },
    h("label", { for: "name" }, say("your-name")),
    h("div.field", null, field, h("button.main", null, label)),
    h("small", null, say("guest-note")),
  );
}
