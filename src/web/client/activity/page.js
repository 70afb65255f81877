// Signing in when the page runs as an Activity, in a frame inside Discord's client.
//
// 1. The page shakes hands with that client, and asks it for an authorization code.
// 2. It passes the code to our server, which checks it with Discord and returns two tokens.
// 3. It gives Discord's access token to the client, and uses our sign-in token on the socket.
// 4. It asks the client for its locale, and follows that unless the player has chosen a language.

import { h } from "../core/dom.js";
import { LANGUAGES, chosenLanguage, language, loadLanguage } from "../core/language.js";
import { say } from "../core/messages.js";
import { navigateTo } from "../core/routes.js";
import { sendHello, sendRequest } from "../core/socket.js";
import { redraw, state } from "../core/state.js";
import { tokens } from "../core/tokens.js";
import { button } from "../shared/widgets.js";

const [OPCODE_HANDSHAKE, OPCODE_FRAME] = [0, 1];
/** How long to wait for the handshake. Later steps have no limit, since they may wait for the player. */
const READY_TIMEOUT_MS = 20_000;

const query = new URLSearchParams(location.search);
/** @type {Window} */
const client = window.parent.opener ?? window.parent;

const activity = {
  /** @type {"new" | "joining" | "failed" | "joined" | "landed"} */
  step: "new",
  /** @type {Promise<unknown> | null} */
  ready: null,
};

/**
 * Posts a message to Discord's client, and returns the data of the first frame that `answers` accepts.
 * @param {number} opcode
 * @param {object} payload
 * @param {(frame: { evt?: string, nonce?: string }) => boolean} answers
 * @returns {Promise<{ code?: string, locale?: string }>}
 */
function exchange(opcode, payload, answers) {
  return new Promise((resolve, reject) => {
    addEventListener("message", function listen({ source, data }) {
      if (source !== client || data?.[0] !== OPCODE_FRAME || !answers(data[1] ?? {})) return;
      removeEventListener("message", listen);
      (data[1].evt === "ERROR" ? reject : resolve)(data[1].data);
    });
    client.postMessage([opcode, payload], document.referrer || "*");
  });
}

/** @type {(cmd: string, args?: object) => Promise<{ code?: string, locale?: string }>} */
function command(cmd, args) {
  const nonce = crypto.randomUUID();
  return exchange(OPCODE_FRAME, { cmd, args, nonce }, (frame) => frame.nonce === nonce);
}

/**
 * A code works once, so if the answer to one was lost, the client is asked for another.
 * @param {string} application
 * @param {string} instance
 */
async function signIn(application, instance) {
  const authorization = {
    client_id: application,
    response_type: "code",
    state: "",
    prompt: "none",
    scope: ["identify"],
  };
  for (;;) {
    const { code = "" } = await command("AUTHORIZE", authorization);
    const { signedIn, refused } = await sendRequest({ ask: "activity", code, instance });
    if (signedIn || refused) return signedIn;
  }
}

async function followDiscordLocale() {
  const { locale = "" } = await command("USER_SETTINGS_GET_LOCALE");
  const tag = await (await fetch(`language/${encodeURIComponent(locale)}`)).text();
  if (LANGUAGES.has(chosenLanguage.get()) || !LANGUAGES.has(tag) || tag === language) return;
  await loadLanguage(tag);
  sendHello();
}

async function joinActivity() {
  const [id, frame, instance] = [state.welcome?.activity, query.get("frame_id"), query.get("instance_id")];
  activity.step = "joining";
  redraw();
  try {
    if (!id || !frame || !instance) throw new Error("not an Activity");
    const greeting = { v: 1, encoding: "json", client_id: id, frame_id: frame };
    activity.ready ??= exchange(OPCODE_HANDSHAKE, greeting, ({ evt }) => evt === "READY");
    await Promise.race([activity.ready, new Promise((_, reject) => setTimeout(reject, READY_TIMEOUT_MS))]);
    const signedIn = await signIn(id, instance);
    if (!signedIn) throw new Error("not verified");
    await command("AUTHENTICATE", { access_token: signedIn.accessToken });
    [tokens.activity, state.welcome, activity.step] = [signedIn.pass, null, "joined"];
    sendHello();
    // If the client does not tell its locale, the browser's language stays.
    followDiscordLocale().catch(() => {});
  } catch {
    activity.step = "failed";
  }
  redraw();
}

/** Starts the sign-in after the first welcome, and opens the player's game once they are signed in. */
export function advanceActivity() {
  const { welcome } = state;
  if (!welcome) return;
  if (activity.step === "new") {
    joinActivity();
  } else if (!welcome.me && ["joined", "landed"].includes(activity.step)) {
    activity.step = "failed";
  } else if (activity.step === "joined") {
    activity.step = "landed";
    if (welcome.me?.game) navigateTo({ page: "game", game: welcome.me.game });
  }
}

export const hasLanded = () => activity.step === "landed";
export const hasFailed = () => activity.step === "failed";

export const failurePage = () =>
  h(
    "main.narrow",
    null,
    h("h1", null, say("closed")),
    h("p", null, say("activity-failed")),
    button(say("try-again"), joinActivity, { class: "main" }),
  );
