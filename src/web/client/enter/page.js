// The page of a one-time sign-in link, from the chat or from a guest's other device. Signing in takes
// a press, so that a link preview cannot use the link up.

/** @import { Child } from "../core/dom.js" */
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { href, navigateTo } from "../core/routes.js";
import { requestChange, sendHello, signOut } from "../core/socket.js";
import { retryKey, state } from "../core/state.js";
import { tokens } from "../core/tokens.js";
import { cards } from "../shared/board.js";
import { maskSwitch } from "../shared/mask.js";
import { button } from "../shared/widgets.js";
import { showDeviceLink } from "../sign-in/device-link.js";

/** @param {"account" | "guest"} kind */
async function redeem(kind) {
  const { route } = state;
  if (route.page !== "enter") return;
  const reply = await requestChange({ ask: "redeem", link: route.link, retry: route.retry });
  if (!reply?.signedIn) return;
  tokens[kind].set(reply.signedIn.pass);
  retryKey.drop();
  sendHello();
  navigateTo(route.game ? { page: "game", game: route.game } : { page: "home" }, true);
}

/** @param {{ name: string, guest: boolean, own: boolean }} page */
export function signInPage({ name, guest, own }) {
  if (guest)
    return h("main.narrow", null, h("h1", null, say("device-title", { name })), guestOffer(name, own));
  return h(
    "main.narrow.host",
    null,
    cards(null, Array(3).fill({ digit: null, high: null })),
    h("h1", null, say("enter-title")),
    h("p", null, say("enter-note")),
    maskSwitch(),
    button(say("enter-as", { name }), () => redeem("account"), { class: "main" }),
  );
}

/**
 * A browser holds one guest, so what the link offers depends on who is signed in here.
 * @type {(name: string, own: boolean) => Child}
 */
function guestOffer(name, own) {
  const me = state.welcome?.me;
  const home = (/** @type {string} */ label) => h("a.button", { href: href({ page: "home" }) }, label);
  if (own) return [h("p", null, say("device-own")), home(say("home"))];
  if (!me) {
    const accept = button(say("device-accept", { name }), () => redeem("guest"), { class: "main" });
    return [h("p", null, say("device-note")), accept];
  }
  const current = me.name;
  if (!me.guest) {
    return [
      h("p", null, say("device-account", { current })),
      button(say("sign-out"), signOut),
      home(say("cancel")),
    ];
  }
  return [
    h("p.notice", null, say("device-replaces", { current })),
    button(say("device-save", { current }), showDeviceLink),
    button(say("device-replace", { name }), () => redeem("guest"), { class: "danger" }),
    home(say("cancel")),
  ];
}
