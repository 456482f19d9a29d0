// Everything that the page shows or speaks comes through here, by its key in words/en.json.
import { type Formatters, IntlMessageFormat } from "intl-messageformat";
import type { ComponentChild, ComponentChildren, VNode } from "preact";
import english from "../../../../words/en.json";

/** The browser's own. The English of the server's keys comes with them, and is not built in. */
export type Key = Extract<keyof typeof english, `web.${string}`>;
export type Value = string | number | boolean;
/** Draws what a pattern has between `<name>` and `</name>`. */
export type Tag = (text: ComponentChildren) => ComponentChild;

type Parsed = ReturnType<IntlMessageFormat["getAst"]>;

export const language = "en";
/**
 * The build has parsed each pattern, and left a string where that was plain text. It has kept only
 * the keys of the first load: `addWords` brings those of each later part before that is shown.
 */
const catalogue: Record<Key, string | Parsed> = english;

export function addWords(words: Partial<typeof catalogue>): void {
  Object.assign(catalogue, words);
}

function cached<Options, Format>(make: (options?: Options) => Format) {
  const known = new Map<string, Format>();
  return (_locales: unknown, options?: Options): Format => {
    const name = JSON.stringify(options ?? {});
    const format = known.get(name) ?? make(options);
    known.set(name, format);
    return format;
  };
}

const formatters: Formatters = {
  // Ratings, line numbers and the server's limits are written 1500, not 1,500.
  getNumberFormat: cached(
    (options?: object) => new Intl.NumberFormat(language, { useGrouping: false, ...options }),
  ),
  getDateTimeFormat: cached((options) => new Intl.DateTimeFormat(language, options)),
  getPluralRules: cached((options) => new Intl.PluralRules(language, options)),
};

const messages = new Map<Key, IntlMessageFormat>();

export const isKey = (key: string): key is Key => Object.hasOwn(catalogue, key);

/** Like `say`, for a sentence with elements in it, as placeholders or as tags. */
export function rich(
  key: Key,
  args?: Record<string, Value | VNode | Tag | null | undefined>,
): ComponentChildren {
  const pattern = catalogue[key];
  if (typeof pattern === "string") return pattern;
  const message = messages.get(key) ?? new IntlMessageFormat(pattern, language, {}, { formatters });
  messages.set(key, message);
  return message.format<ComponentChild>(args);
}

/** Write the key and the names of the args in the call, where the catalogue's test checks them. */
export function say(key: Key, args?: Record<string, Value>): string {
  return `${rich(key, args)}`;
}

/** Whole sentences, one after another, less those that are missing. */
export function sentences(...said: (string | false | null | undefined)[]): string {
  return said.filter(Boolean).join(" ");
}

/** "a and b", or as a "unit" list "a, b". */
export function formatList(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(language, { type }).format(items);
}

export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return formatters.getNumberFormat(language, options).format(number);
}

/** "3 hours ago", for a `count` of 3. */
export function formatAgo(count: number, unit: Intl.RelativeTimeFormatUnit): string {
  return new Intl.RelativeTimeFormat(language).format(-count, unit);
}

/** By the browser's own settings, since English has more than one order for a date. */
export function formatDate(ms: number): string {
  return new Date(ms).toLocaleDateString(undefined, { dateStyle: "medium" });
}
