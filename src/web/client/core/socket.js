// The WebSocket to the server.
//
// 1. On connecting, the client sends a hello with its sign-in token, and gets a welcome.
// 2. It then opens the current page. The server sends that page again whenever the page changes.
// 3. Other requests stay pending until their reply comes. If the connection is lost, the client
//    reconnects after a growing delay, and sends them again. Game requests also survive a reload.

/** @import { ReceivedReply } from "./types" */
/** @import { GameAction, NewGame, RequestBody } from "./wire" */
import { speak } from "./dom.js";
import { watchLiveness } from "./liveness.js";
import { language } from "./language.js";
import { say } from "./messages.js";
import { navigateTo } from "./routes.js";
import { saveRequests, savedRequests } from "./saved-requests.js";
import { changes, framed, redraw, state, toast } from "./state.js";
import { currentToken, endAccountToken, endedTokens, exchangeCookies, tokens } from "./tokens.js";

const MAX_RECONNECT_DELAY_MS = 5000;
/** The code with which the server closes a socket whose message it cannot read. */
const CLOSED_AS_UNREADABLE = 1007;

/** The sign-in token of the player whose pages are shown, and whose requests are pending. */
let shownToken = currentToken();

/** @type {Map<number, { request: RequestBody, sent: number, resolve: (reply: ReceivedReply) => void }>} */
const pending = new Map();
/** @type {WebSocket | undefined} */
let socket;
let lastId = 0;
/** The id of the latest hello request. */
let helloId = 0;
/** The id of the request that opened the page. The server repeats that id with every update. */
let openId = 0;
let failures = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let reconnectTimer;

const liveness = watchLiveness({
  isUrgent() {
    // Spectators are left out, since they lose nothing by a cut and may be thousands.
    const game = state.page?.page === "game" ? state.page : null;
    const clockRuns = !!game?.seat && !!game.clock && !document.hidden;
    return clockRuns || pending.size > 0 || !(state.page ?? state.refusal);
  },
  ping() {
    send({ ask: "ping" });
    catchUp();
  },
  onLost: () => reconnectLater(),
});

/** Connects for the first time, and takes up the requests that a reload has interrupted. */
export function start() {
  for (const saved of savedRequests(shownToken)) pending.set(++lastId, { ...saved, resolve: showOutcome });
  connect();
}

function connect() {
  clearTimeout(reconnectTimer);
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const opening = (socket = new WebSocket(url));
  liveness.connecting();
  // Without a token the hello waits for the cookies, or a returning guest would be asked for a name.
  const restored = currentToken() ? Promise.resolve() : exchangeCookies();
  const opened = new Promise((resolve) => (opening.onopen = resolve));
  Promise.all([restored, opened]).then(
    () => socket === opening && sendHello(),
    () => socket === opening && reconnectLater(),
  );
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = ({ code }) => {
    // A request from before an upgrade may no longer be understood, and would close every socket.
    if (code === CLOSED_AS_UNREADABLE) cancelRequests("not-understood");
    reconnectLater();
  };
}

function reconnectLater(
  wait = Math.min(MAX_RECONNECT_DELAY_MS, 200 * 2 ** failures++) * (0.5 + Math.random() / 2),
) {
  if (socket) {
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
  }
  [socket, state.online] = [undefined, false];
  liveness.stop();
  clearTimeout(reconnectTimer);
  reconnectTimer = setTimeout(connect, wait);
  redraw();
}

/** @param {RequestBody} request */
function send(request, id = ++lastId) {
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send(JSON.stringify({ id, ...request }));
    liveness.sent();
  }
  return id;
}

/** Sends the language and the sign-in token. The server's welcome then causes the page to be reopened. */
export function sendHello() {
  const token = currentToken();
  if (shownToken && shownToken !== token) dropPrivateState();
  shownToken = token;
  helloId = send({ ask: "hello", language, pass: token });
}

/** Clears the previous player's data from the screen, and cancels their pending requests. */
function dropPrivateState() {
  [state.page, state.refusal, state.dialog, openId] = [null, null, null, 0];
  if (state.welcome) state.welcome.me = null;
  speak("");
  cancelRequests("not-sent");
  changes.dispatchEvent(new Event("signout"));
  redraw();
}

/**
 * Refuses the pending requests, except those that sign in or out.
 * @param {"not-sent" | "not-understood"} reason The key of the message that says why.
 */
function cancelRequests(reason) {
  for (const [id, { request, resolve }] of pending) {
    if (["signOut", "redeem", "guest"].includes(request.ask)) continue;
    pending.delete(id);
    resolve({ re: id, refused: { why: [["plain", say(reason)]], stale: true } });
  }
  savePending();
}

const savePending = () => saveRequests(shownToken, [...pending.values()]);

/** Signs out in this browser at once, and on the server as soon as the server can be reached. */
export function signOut() {
  endAccountToken();
  sendHello();
  endSessions();
}

/** Tells the server of sign-outs, and brings the cookies up to date. The next ping retries a failure. */
function catchUp() {
  endSessions();
  exchangeCookies().then(
    () => currentToken() !== shownToken && sendHello(),
    () => {},
  );
}

function endSessions() {
  for (const token of endedTokens.get()) {
    if (isPending((request) => request.ask === "signOut" && request.pass === token)) continue;
    sendRequest({ ask: "signOut", pass: token }).then(({ refused }) => {
      if (!refused) endedTokens.set(endedTokens.get().filter((another) => another !== token));
    });
  }
}

export function openPage() {
  openId = state.online ? send({ ask: "open", route: state.route }) : 0;
}

/** @param {ReceivedReply} reply */
function receive(reply) {
  liveness.heard();
  if (reply.ownName && state.welcome?.me) state.welcome.me.name = reply.ownName;
  if (reply.re === helloId) onWelcome(reply);
  else if (reply.re === openId)
    [state.page, state.refusal] = [reply.page ?? null, reply.refused?.why ?? null];
  else if (!pending.has(reply.re)) return;
  const asked = pending.get(reply.re);
  pending.delete(reply.re);
  savePending();
  // A stale refusal of a repeated request means that the first try worked and its reply was lost.
  asked?.resolve(asked.sent > 1 && reply.refused?.stale ? { re: reply.re } : reply);
  redraw();
}

/** @param {ReceivedReply} reply */
function onWelcome({ welcome, refused }) {
  if (!welcome) {
    state.refusal = refused?.why ?? null;
    return reconnectLater(MAX_RECONNECT_DELAY_MS);
  }
  // An outdated client reloads, except in a frame, where that would lose the handshake with Discord.
  if (!import.meta.url.includes(welcome.version) && !framed) return location.reload();
  if (!welcome.me && !framed && tokens.account.get()) {
    tokens.account.set(null);
    return sendHello();
  }
  if (!welcome.me && state.welcome?.me) dropPrivateState();
  const reconnected = !state.online;
  [state.welcome, state.online, failures] = [welcome, true, 0];
  for (const [id, asked] of reconnected ? pending : []) {
    asked.sent++;
    send(asked.request, id);
  }
  savePending();
  catchUp();
  openPage();
}

/** @type {(request: RequestBody) => Promise<ReceivedReply>} */
export function sendRequest(request) {
  const id = state.online ? send(request) : ++lastId;
  return new Promise((resolve) => {
    pending.set(id, { request, sent: Number(state.online), resolve });
    savePending();
  });
}

/** Returns the requests that have no reply yet, with the oldest first. */
export const pendingRequests = () => [...pending.values()].map(({ request }) => request);

/** @param {(request: RequestBody) => boolean} matches */
export const isPending = (matches) => pendingRequests().some(matches);

/**
 * Sends a request, unless an identical one is pending. A refusal is shown as a toast. Returns the
 * reply, or `null` if the request was a duplicate or was refused.
 * @param {RequestBody} request
 */
export async function requestChange(request) {
  if (isPending((another) => JSON.stringify(another) === JSON.stringify(request))) return null;
  const asked = sendRequest(request);
  toast(null);
  return showOutcome(await asked);
}

/** @param {ReceivedReply} reply */
function showOutcome(reply) {
  if (reply.refused) toast(reply.refused.why);
  if (reply.game) navigateTo({ page: "game", game: reply.game });
  return reply.refused ? null : reply;
}

/** @type {(game: { game: string }, action: GameAction) => Promise<ReceivedReply | null>} */
export const sendAction = ({ game }, action) => requestChange({ ask: "game", game, deed: action });

const tabId = crypto.getRandomValues(new Uint32Array(3)).join();

/**
 * Starts a game. The nonce changes only on navigation, so repeated taps start a single game.
 * @param {NewGame} start
 */
export const startGame = (start) =>
  requestChange({ ask: "start", nonce: `${tabId} ${navigationCount} ${JSON.stringify(start)}`, start });

let navigationCount = 0;
addEventListener("hashchange", () => navigationCount++);
addEventListener("offline", () => reconnectLater());
addEventListener("online", () => state.online || reconnectLater(0));
addEventListener("storage", ({ key }) => /account|guest/.test(key ?? "guest") && sendHello());
// A game is fetched again when its tab is shown, because the server may have paused its clock.
document.addEventListener(
  "visibilitychange",
  () => !document.hidden && state.page?.page === "game" && openPage(),
);
