// A stand-in for Discord's client. It frames the Activity, answers its messages, and records them.

const query = new URLSearchParams(location.search);
const frame = document.querySelector("iframe");
const codes = query.getAll("code");
const ANSWERS = {
  AUTHORIZE: () => ({ code: codes.shift() }),
  USER_SETTINGS_GET_LOCALE: () => ({ locale: query.get("locale") }),
  AUTHENTICATE: ({ access_token }) => ({
    access_token,
    user: { id: "1", username: "anyone", discriminator: "0", public_flags: 0 },
    scopes: ["identify"],
    expires: "2100-01-01T00:00:00Z",
    application: { id: "1", name: "Numer0n", description: "" },
  }),
};

window.heard = [];
addEventListener("message", ({ data, origin }) => {
  const [opcode, { cmd, args, nonce }] = data;
  const answer = (payload) =>
    frame.contentWindow.postMessage([1, { cmd, evt: null, nonce, ...payload }], origin);
  window.heard.push(data);
  if (opcode === 0) {
    const config = { api_endpoint: "//discord.invalid/api", environment: "production" };
    answer({ cmd: "DISPATCH", evt: "READY", nonce: null, data: { v: 1, config } });
  } else if (window.declines) {
    answer({ evt: "ERROR", data: { code: 5000, message: "The user declined" } });
  } else if (cmd in ANSWERS) {
    answer({ data: ANSWERS[cmd](args) });
  }
});
frame.src = `${query.get("frame")}?frame_id=f1&platform=desktop&instance_id=${query.get("instance")}`;
