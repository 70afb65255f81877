// The daily puzzle's page: the player's streak and distribution, their reminder, and the archive.

/** @import { View } from "../core/dom.js" */
/** @import { DailyPage, DailyReminder } from "../core/wire" */
import { h, upTo } from "../core/dom.js";
import { language } from "../core/language.js";
import { formatNumber, prose, say } from "../core/messages.js";
import { href } from "../core/routes.js";
import { openPage, requestChange, startGame } from "../core/socket.js";
import { button } from "../shared/widgets.js";

/** @param {DailyPage} page */
function distribution({ bars, words, reminder }) {
  const most = Math.max(1, ...bars.map(({ days }) => days));
  const rows = bars.map(({ label, days, marked }) =>
    h(
      "tr",
      { class: marked && "marked" },
      h("th", { scope: "row" }, label),
      h(
        "td",
        null,
        h("span", { "--share": days / most }, formatNumber(days)),
        marked && h("b", null, `◀ ${words.today}`),
      ),
    ),
  );
  return h(
    "section.tile",
    { class: !reminder && "wide" },
    h("h2", null, words.distribution),
    h("table.distribution", null, h("tbody", null, rows)),
  );
}

/** @param {number | null} hour The hour on this device's clock, or `null` to stop the reminder. */
async function remindAt(hour) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  await requestChange({ ask: "remind", at: hour === null ? null : [hour, zone] });
  openPage();
}

/** @type {(page: DailyPage, reminder: DailyReminder) => View} */
function reminderForm({ words }, { on, hour, status }) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    remindAt(Number(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("hour")));
  };
  const clock = new Intl.DateTimeFormat(language, { timeStyle: "short", timeZone: "UTC" });
  const hours = upTo(24).map((value) =>
    h("option", { value, selected: value === hour }, clock.format(Date.UTC(2000, 0, 1, value))),
  );
  return h(
    "section.tile.reminder",
    null,
    h("h2", null, words.reminder),
    h("p", { role: "status" }, prose(status)),
    h("p.lead", null, words.rules),
    h(
      "form.stack",
      { onsubmit },
      h("label", null, words.hour, h("select", { name: "hour" }, hours)),
      h(
        "div.actions",
        null,
        h("button.main", null, words.remind),
        on && button(words.stop, () => remindAt(null)),
      ),
    ),
  );
}

/** @param {DailyPage} page */
function archive({ days, back, pages, words }) {
  const cells = days.map(({ day, date, symbol, status, closed }) =>
    button(
      [h("b", null, h("span", { "aria-hidden": true }, `${symbol} `), date), h("small", null, status)],
      () => startGame({ kind: "archived", day }),
      { key: day, off: closed },
    ),
  );
  /** @type {(label: string, to: number) => View | false} */
  const turn = (label, to) =>
    to >= 0 && to < pages && h("a.button", { href: href({ page: "daily", back: to }) }, label);
  return h(
    "section.tile.wide",
    null,
    h("h2", null, words.archive),
    h("p.lead", null, words.note),
    h("div.archive", null, cells),
    h("div.actions", null, turn(words.newer, back - 1), turn(words.older, back + 1)),
  );
}

/** @param {DailyPage} page */
export function dailyPage(page) {
  const figures = page.figures.map(([value, label]) =>
    h("li", null, h("b", null, value), h("small", null, label)),
  );
  return h(
    "main.dailies",
    null,
    h("h1", null, say("daily")),
    h("ul.stats", null, figures),
    h(
      "div.tiles",
      null,
      distribution(page),
      page.reminder && reminderForm(page, page.reminder),
      archive(page),
    ),
  );
}
