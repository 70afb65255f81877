// A dare's page with its table, and the form that makes a dare.

/** @import { ClientRoute } from "../core/types" */
/** @import { DarePage, Digits, NewDarePage } from "../core/wire" */
import { h } from "../core/dom.js";
import { prose } from "../core/messages.js";
import { DIGIT_COUNTS, href, linkTo, navigateTo } from "../core/routes.js";
import { requestChange, startGame } from "../core/socket.js";
import { state, stored } from "../core/state.js";
import { digitsChoice } from "../shared/terms.js";
import { button, copyable } from "../shared/widgets.js";
import { guestForm } from "../sign-in/forms.js";

const digits = stored("local", "dare", /** @type {Digits} */ ("three"));

const newNonce = () => crypto.getRandomValues(new Uint32Array(3)).join();
/** The nonce changes only once a dare is made, so repeated taps make a single one. */
let nonce = newNonce();

/** @type {(event: SubmitEvent, answering: string | null) => Promise<void>} */
async function make(event, answering) {
  event.preventDefault();
  const secret = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("secret"));
  const action = /** @type {const} */ ({ kind: "make", nonce, digits: digits.get(), secret, answering });
  const reply = await requestChange({ ask: "dare", action });
  if (!reply?.dare) return;
  nonce = newNonce();
  navigateTo({ page: "dare", dare: reply.dare[0], key: reply.dare[1] });
}

/** @type {(dares: NewDarePage["own"], main?: boolean) => import("../core/dom.js").View[]} */
const links = (dares, main) =>
  dares.map(([dare, key, line]) =>
    h(
      "a.button",
      { href: href({ page: "dare", dare, key }), class: main && "main" },
      h("span", null, prose(line)),
    ),
  );

/** @type {(page: NewDarePage, route: Extract<ClientRoute, { page: "dares" }>) => import("../core/dom.js").View} */
export function newDarePage({ title, rules, secret, submit, own }, { answering }) {
  const field = h("input", {
    name: "secret",
    required: true,
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: DIGIT_COUNTS[digits.get()],
  });
  return h(
    "main.narrow.dare",
    { key: "new-dare" },
    h("h1", null, title),
    h("p.lead", null, prose(rules)),
    h(
      "form.stack",
      { onsubmit: (/** @type {SubmitEvent} */ event) => make(event, answering ?? null) },
      digitsChoice(digits.get(), digits.set, "dare"),
      h("label.secret-field", null, secret, field),
      h("button.main", null, submit),
    ),
    links(own),
  );
}

/** @type {(page: DarePage, route: Extract<ClientRoute, { page: "dare" }>) => import("../core/dom.js").View} */
export function darePage(page, { dare, key }) {
  const take = () => startGame({ kind: "dare", dare, key });
  const close = () => requestChange({ ask: "dare", action: { kind: "close", dare } });
  const rows = page.table.map((row) => h("li", null, prose(row)));
  return h(
    "main.narrow.dare",
    { key: "dare" },
    h("h1", null, prose(page.title)),
    h("p", { role: "status" }, prose(page.status)),
    links(page.dared_back, true),
    page.obstacle && h("p.notice", null, prose(page.obstacle)),
    page.take &&
      (state.welcome?.me ? button(page.take, take, { class: "main" }) : guestForm(page.take, take)),
    page.share && [h("p.lead", null, page.share), copyable(page.share, linkTo({ page: "dare", dare, key }))],
    rows.length > 0 && h("section", null, h("h2", null, prose(page.table_title)), h("ul", null, rows)),
    h(
      "div.actions",
      null,
      page.close && button(page.close, close),
      h("a.button", { href: href({ page: "dares" }) }, page.make),
    ),
  );
}
