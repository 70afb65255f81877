// Tests the board as an Activity inside Discord's client.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client, launch } from "./launch.js";
import { command, inOrder, driver } from "./driver.js";

test("people challenge each other in the lobby, and the rest watch", async (t) => {
  const [aki, ben, cho] = [
    await launch(t, "voice", "Aki"),
    await launch(t, "voice", "Ben"),
    await launch(t, "voice", "Cho"),
  ];
  await aki.press("Challenge: Ben");
  await ben.view.getByText("You are challenged").click();
  await ben.press("accept");
  for (const player of [aki, ben]) await player.hide("253");
  const [first] = await inOrder(aki, ben);
  await cho.view.getByText("Watch", { exact: true }).click();
  await cho.press("back", { name: "Aki" });
  await cho.sees("[aria-pressed=true]", "Predict Aki");

  const again = await launch(t, "voice", first === aki ? "Aki" : "Ben");
  await again.call("253");
  await cho.sees(".ending h2", "wins!");
  await command("sees", "voice", "253 → 3EAT 0BITE");
});

test("someone who declines to be identified can try again", async (t) => {
  const aki = await launch(t, "quiet", "Aki", { declines: true });
  await aki.sees("main", "Discord did not confirm");
  await aki.page.evaluate(() => (window.declines = false));
  await aki.press("try-again");
  await aki.sees("h1", "Ready, Aki?");
});

test("the page says to the client what the official SDK says", async (t) => {
  const ours = await launch(t, "lab", "Aki");
  await ours.sees("h1", "Ready, Aki?");
  const said = await ours.page.evaluate(() => window.heard);

  const theirs = await launch(t, "lab", "Aki", { frame: `${client}empty` });
  await theirs.view.locator("body").evaluate(
    async (_, [client_id, access_token]) => {
      const { DiscordSDK } = await import("/node_modules/@discord/embedded-app-sdk/output/index.mjs");
      const sdk = new DiscordSDK(client_id, { disableConsoleLogOverride: true });
      await sdk.ready();
      await sdk.commands.authorize({
        client_id,
        response_type: "code",
        state: "",
        prompt: "none",
        scope: ["identify"],
      });
      await sdk.commands.authenticate({ access_token });
      await sdk.commands.userSettingsGetLocale();
    },
    [driver.application, said[2][1].args.access_token],
  );
  const official = await theirs.page.evaluate(() => window.heard);
  // The SDK names its own version, and every nonce is drawn anew.
  const alike = (frames) =>
    JSON.parse(
      JSON.stringify(frames, (key, value) =>
        key === "nonce" ? value.length : key === "sdk_version" ? undefined : value,
      ),
    );
  assert.deepEqual(alike(said), alike(official));
});

test("a sign-in whose reply is lost is made again with a new code", async (t) => {
  const aki = await launch(t, "lossy", "Aki", { losesReply: true });
  await aki.sees("h1", "Ready, Aki?");
});
