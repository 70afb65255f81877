// Fills in a message. This file touches no browser API, so tests can import it.

/**
 * A text with `{$name}` placeholders, or several such texts of which the argument named `select`
 * chooses one. A variant's key is an exact number, or a plural category such as `one` or `other`.
 * @typedef {string | { select: string, variants: Record<string, string> & { other: string } }} Message
 */

/** Matches a character of the blocks that Unicode sets aside for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Keeps a user's text from reordering the words around it, where no `bdi` element can stand.
 * @param {string} text
 */
export const isolate = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/**
 * Groups digits from five on, as the server does.
 * @type {(quantity: number, locale: string, options?: Intl.NumberFormatOptions) => string}
 */
export const formatQuantity = (quantity, locale, options) =>
  quantity.toLocaleString(locale, { useGrouping: "min2", ...options });

/**
 * A number is written as a quantity. Pass a label, such as a code, as a string.
 * @type {(message: Message, values: Record<string, string | number>, locale: string) => string}
 */
export function formatMessage(message, values, locale) {
  const write = (/** @type {string | number | undefined} */ value) =>
    typeof value === "number" ? formatQuantity(value, locale) : isolate(String(value));
  if (typeof message === "string") return message.replace(/\{\$(\w+)\}/g, (_, name) => write(values[name]));
  const { select, variants } = message;
  const count = Number(values[select]);
  const text = variants[count] ?? variants[new Intl.PluralRules(locale).select(count)] ?? variants.other;
  return formatMessage(text, values, locale);
}
