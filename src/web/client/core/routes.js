// Converts between routes and URLs. A route is wholly in the fragment, which browsers do not send,
// so no key or sign-in token appears in an HTTP request or a log.

/** @import { ClientRoute } from "./types" */
/** @import { Digits } from "./wire" */
import { framed, retryKey, state } from "./state.js";

/** @type {Record<Digits, number>} */
export const DIGIT_COUNTS = { three: 3, four: 4, five: 5 };
export const DIGIT_OPTIONS = /** @type {Digits[]} */ (Object.keys(DIGIT_COUNTS));

/** @returns {ClientRoute} */
export function currentRoute() {
  const [page, first = "", second = "", third = ""] = location.hash.slice(2, 1000).split("/");
  const stream = third === "stream";
  const id = /^[1-9]\d{0,17}$/.test(first) ? first : "1";
  switch (page) {
    case "queue":
    case "record":
    case "leaderboard":
      return { page };
    case "blocks":
      return { page, game: first ? id : null };
    case "dares":
      return { page, answering: first ? id : null };
    case "dare":
      return { page, dare: id, key: second };
    case "daily":
      return { page, back: /^\d\d?$/.test(first) ? Number(first) : 0 };
    case "ladder":
      return { page, stage: /^([1-9]|1[0-2])$/.test(first) ? first : null };
    case "enter":
      return { page, game: id, link: second, retry: retryKey.get() };
    case "device":
      return { page: "enter", game: null, link: first, retry: retryKey.get() };
    case "game":
    case "review":
      return { page, game: id, key: second || null, stream };
    case "event":
      return { page, event: id, key: second, stream };
    case "lesson":
      return {
        page,
        made: /^\d\d?$/.test(first) && /^\d$/.test(second) ? [Number(first), Number(second)] : null,
      };
    case "train":
      return { page, theme: first || null };
    case "analysis": {
      const items = ["highlow", "slash", "target"].filter((item) => second.includes(item));
      const digits = DIGIT_OPTIONS.find((option) => option === first) ?? "three";
      return { page, digits, items: items.join(",") || "none", clues: third.split(",").filter(Boolean) };
    }
    default:
      return { page: "home" };
  }
}

/** @param {ClientRoute} route */
export function href(route) {
  if (route.page === "enter" && !route.game) return `#/device/${route.link}`;
  const parts = (() => {
    switch (route.page) {
      case "game":
      case "review":
        return [route.game, route.key, route.stream && "stream"];
      case "blocks":
        return [route.game];
      case "event":
        return [route.event, route.key, route.stream && "stream"];
      case "dares":
        return [route.answering];
      case "dare":
        return [route.dare, route.key];
      case "daily":
        return [route.back];
      case "ladder":
        return [route.stage];
      case "lesson":
        return route.made?.map(String) ?? [];
      case "train":
        return [route.theme];
      case "analysis":
        return [route.digits, route.items, route.clues.join(",")];
      default:
        return [];
    }
  })();
  // An absent part becomes an empty segment, so that later parts keep their positions.
  return `#/${[route.page, ...parts]
    .map((part) => part || "")
    .join("/")
    .replace(/\/+$/, "")}`;
}

/**
 * Returns an absolute URL, for another person to open.
 * @param {ClientRoute} route
 */
export function linkTo(route) {
  return (state.welcome?.address ?? location.origin + location.pathname) + href(route);
}

/**
 * Opens a route. In a frame no history entry is added, because Discord's client shares that history.
 * @param {ClientRoute} route
 */
export function navigateTo(route, replace = framed) {
  if (replace) location.replace(href(route));
  else location.assign(href(route));
}

/** Returns the share link's key, if the open page was reached by a share link. */
export const currentKey = () => ("key" in state.route ? state.route.key : null) ?? null;

export const isStream = () => "stream" in state.route && !!state.route.stream;
