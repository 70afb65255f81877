// The entry point. It connects to the server, and redraws the open page whenever the state changes.

/** @import { Prose } from "./core/wire" */
import { h, patch } from "./core/dom.js";
import { guardAgainstDoubleTaps } from "./core/double-tap.js";
import { onKey } from "./core/keyboard.js";
import { language, loadLanguage } from "./core/language.js";
import { prose, say } from "./core/messages.js";
import { currentRoute, href, isStream } from "./core/routes.js";
import { openPage, start } from "./core/socket.js";
import { changes, framed, redraw, state, storedForBoard } from "./core/state.js";
import { endedTokens } from "./core/tokens.js";
import { pageView } from "./pages.js";
import { closeDialog } from "./shared/dialog.js";
import { header, notices, theme } from "./shared/layout.js";
import { button } from "./shared/widgets.js";
import { needsSignIn, newLinkAdvice, signOutButton, signedOutPage } from "./sign-in/signed-out.js";

/** Only a page inside Discord's client needs this script. */
const activity = framed ? await import("./activity/page.js") : null;
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let drawQueued = false;
/** Whether a new page has been opened whose heading has yet to get the focus. */
let headingNeedsFocus = false;

/** @param {Prose} why */
function refusalPage(why) {
  const { route, welcome } = state;
  if (needsSignIn()) return signedOutPage();
  const game = route.page === "enter" && route.game;
  return h(
    "main.narrow",
    null,
    h("h1", null, say("closed")),
    h("p", null, prose(why)),
    route.page === "enter" && newLinkAdvice(route),
    game &&
      welcome?.me?.guest === false &&
      h("a.button.main", { href: href({ page: "game", game }) }, say("to-the-game")),
    h("a.button", { href: href({ page: "home" }) }, say("home")),
  );
}

function content() {
  if (activity?.hasFailed()) return activity.failurePage();
  if (state.refusal) return refusalPage(state.refusal);
  if (!state.page || (activity && !activity.hasLanded())) return loading();
  const view = pageView(state.page, state.route);
  if ("tag" in view) return view;
  return view.retry ? notLoaded(view.retry) : loading();
}

/** @param {() => unknown} retry */
function notLoaded(retry) {
  return h(
    "main.narrow",
    { key: "not-loaded" },
    h("h1", null, say("closed")),
    h("p", null, say("not-loaded")),
    button(say("try-again"), retry, { class: "main" }),
    state.route.page === "record" && signOutButton(),
  );
}

/** Sets the theme, and gives the browser's own bars its colour. */
function applyTheme() {
  const root = document.documentElement;
  if (root.dataset.theme === theme()) return;
  root.dataset.theme = theme();
  const colour = getComputedStyle(root).getPropertyValue("--background");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

/** The record page cannot be opened while offline, so this screen offers its sign-out button too. */
function loading() {
  const signedOut = state.online === false && !state.welcome?.me && endedTokens.get().length > 0;
  return h(
    "main.narrow",
    { key: "loading" },
    signedOut
      ? [h("h1", null, say("signed-out")), h("p", null, say("signed-out-offline"))]
      : h("p.waiting", null, say("loading")),
    (state.online === false || state.route.page === "record") && signOutButton(),
  );
}

function draw() {
  activity?.advanceActivity();
  drawQueued = false;
  state.onKey = null;
  state.title = null;
  applyTheme();
  document.body.classList.toggle("stream", isStream());
  const focused = app.contains(document.activeElement);
  patch(app, [header(), notices(), content(), state.dialog?.() ?? ""]);
  const title = state.title ?? app.querySelector("h1")?.textContent;
  document.title = title ? `${title} · Numer0n` : "Numer0n";
  const dialog = app.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  // The heading gets the focus on a new page, and also when the focused element has been removed.
  const heading = app.querySelector("h1");
  if (heading && (headingNeedsFocus || (focused && !app.contains(document.activeElement)))) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    headingNeedsFocus = false;
  }
  changes.dispatchEvent(new Event("drawn"));
}

function onRouteChange() {
  const [previous, route] = [state.route, currentRoute()];
  // The lesson and the analysis change their route at every step, and clearing them would flicker.
  if (previous.page !== route.page || !["lesson", "analysis"].includes(route.page)) {
    [state.page, state.refusal, headingNeedsFocus] = [null, null, true];
    scrollTo(0, 0);
  }
  [state.route, state.toast] = [route, null];
  closeDialog();
  openPage();
}

/** Goes on waiting for an opponent after a reload, or once another tab has begun to. */
function resumeSearch() {
  if (storedForBoard("local", "search", null).get()) import("./queue/waiting.js").catch(() => {});
}

state.route = currentRoute();
start();
await loadLanguage(language);
changes.addEventListener("change", () => {
  if (!drawQueued) queueMicrotask(draw);
  drawQueued = true;
});
addEventListener("hashchange", onRouteChange);
addEventListener("keydown", onKey);
addEventListener("storage", resumeSearch);
resumeSearch();
guardAgainstDoubleTaps();
redraw();
