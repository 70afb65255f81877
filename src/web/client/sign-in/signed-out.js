// Signing out, and what a signed-out browser is shown in place of a player's own page.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { currentKey, href, navigateTo } from "../core/routes.js";
import { signOut } from "../core/socket.js";
import { framed, state } from "../core/state.js";
import { button } from "../shared/widgets.js";
import { guestForm } from "./forms.js";

/** A guest gets no such button, because they could never sign in again. */
export function signOutButton() {
  const press = () => {
    signOut();
    navigateTo({ page: "home" });
  };
  return state.welcome?.me?.guest === false && !framed && button(say("sign-out"), press);
}

/** Whether the browser is signed out, and on a page that only a sign-in or a share link opens. */
export function needsSignIn() {
  const { welcome, route } = state;
  return (
    !!welcome &&
    !welcome.me &&
    !currentKey() &&
    ["game", "review", "record", "analysis", "train", "dares"].includes(route.page)
  );
}

export function signedOutPage() {
  const { welcome, route } = state;
  // A new guest has no seat in the game that this tab was showing.
  const leaveGame = () => "game" in route && navigateTo({ page: "home" }, true);
  return h(
    "main.narrow",
    { key: "signed-out" },
    h("h1", null, say("not-signed-in")),
    h("p", null, say("needs-sign-in")),
    welcome?.discord && h("p.lead", null, say("come-by-chat")),
    welcome?.guests && [h("p.lead", null, say("come-by-link")), guestForm(say("come-in"), leaveGame)],
    h("a.button", { href: href({ page: "home" }) }, say("home")),
  );
}

/**
 * Says where to get a new link, in place of one that is used up.
 * @param {{ game: string | null }} route
 */
export function newLinkAdvice({ game }) {
  if (!game) return h("p.lead", null, say("come-by-link"));
  return state.welcome?.discord && h("p.lead", null, say("come-by-chat"));
}
