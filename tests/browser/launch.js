// Opens the Activity inside client.js, the stand-in for Discord's client.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after } from "node:test";
import { browse, command, driver } from "./driver.js";

const PAGES = {
  "/": `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
        <iframe style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>
        <script type="module" src="/tests/browser/client.js"></script>`,
  "/empty": "",
};

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  response.setHeader("content-type", pathname in PAGES ? "text/html" : "text/javascript");
  response.end(PAGES[pathname] ?? (await readFile(new URL(`../..${pathname}`, import.meta.url))));
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close());

/** The address of the stand-in. The same server also serves `/empty` and the repository's scripts. */
export const client = `http://127.0.0.1:${server.address().port}/`;

export async function launch(
  test,
  channel,
  name,
  { frame = driver.url, declines = false, discordLocale, losesReply = false, ...options } = {},
) {
  const person = await browse(test, options);
  await person.page.addInitScript((declines) => (window.declines = declines), declines);
  const query = new URLSearchParams({
    frame,
    locale: discordLocale ?? options.locale ?? "en-US",
    ...(await command("launch", channel, name)),
  });
  if (losesReply) {
    await person.loseReplyTo("activity");
    query.append("code", (await command("launch", channel, name)).code);
  }
  await person.page.goto(`${client}?${query}`);
  person.view = person.page.frameLocator("iframe");
  return person;
}
