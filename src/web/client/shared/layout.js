// The parts around every page: the header, the offline banner and the toast.

import { h } from "../core/dom.js";
import { LANGUAGES, chosenLanguage, language, loadLanguage } from "../core/language.js";
import { prose, say } from "../core/messages.js";
import { href } from "../core/routes.js";
import { isPending, sendHello } from "../core/socket.js";
import { redraw, state, stored, toast } from "../core/state.js";
import { closeDialog, showDialog } from "./dialog.js";
import { soundOn } from "./sound.js";
import { button, icon } from "./widgets.js";

const GLOBE = "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";
const SUN =
  "M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5";
const MOON = "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10";
const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const WAVES = "M16 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12";
const CROSS = "m16 9 6 6m0-6-6 6";

const prefersLight = matchMedia("(prefers-color-scheme: light)");
const chosenTheme = stored("local", "theme", /** @type {string | null} */ (null));
prefersLight.onchange = redraw;

export const theme = () => chosenTheme.get() ?? (prefersLight.matches ? "light" : "dark");

/** @param {string} tag */
async function chooseLanguage(tag) {
  closeDialog();
  try {
    await loadLanguage(tag);
    chosenLanguage.set(language);
    sendHello();
  } catch {
    toast([["plain", say("not-loaded")]]);
  }
}

function showLanguages() {
  const choice = (/** @type {[string, string]} */ [tag, name]) =>
    button(name, () => chooseLanguage(tag), { lang: tag, translate: "no", "aria-pressed": tag === language });
  showDialog(say("language"), () => h("div.languages", null, [...LANGUAGES].map(choice)));
}

/** Makes the buttons for the language, the theme and, in a game, the sound. */
export function settingButtons() {
  const [dark, sound] = [theme() === "dark", soundOn.get()];
  return [
    button(icon(GLOBE), showLanguages, {
      class: "quiet",
      "aria-label": say("language"),
      "aria-haspopup": "dialog",
    }),
    button(icon(dark ? SUN : MOON), () => chosenTheme.set(dark ? "light" : "dark"), {
      class: "quiet",
      "aria-label": dark ? say("light") : say("dark"),
    }),
    state.route.page === "game" &&
      button(icon(SPEAKER + (sound ? WAVES : CROSS)), () => soundOn.set(!sound), {
        class: "quiet",
        "aria-label": sound ? say("sound-off") : say("sound-on"),
      }),
  ];
}

export function header() {
  const me = state.welcome?.me;
  return h(
    "header.bar.hide-on-stream",
    null,
    h(
      "a.logo",
      { href: href({ page: "home" }), "aria-label": `Numer0n: ${say("home")}` },
      "NUMER",
      h("b", null, "0"),
      "N",
    ),
    me && h("a.me", { href: href({ page: "record" }) }, h("bdi", null, me.name)),
    settingButtons(),
  );
}

/** Says that the server cannot be reached, and what that means for the open game. */
function offlineText() {
  const game = state.page?.page === "game" ? state.page : null;
  const queued = isPending((request) => request.ask === "game" && request.deed.kind === "play");
  return [say("offline"), game?.seat && game.clock && say("offline-clock"), queued && say("offline-queued")]
    .filter(Boolean)
    .join(" ");
}

export function notices() {
  return h(
    "div.notices",
    { role: "alert" },
    state.online === false && h("p.offline", null, offlineText()),
    state.toast &&
      h(
        "p.toast",
        null,
        prose(state.toast),
        button(icon("m6 6 12 12M18 6 6 18"), () => toast(null), {
          class: "quiet",
          "aria-label": say("close"),
        }),
      ),
  );
}
