// Finds the keys that C++ names, and the args written beside them.

/** @typedef {import("./web_source.js").Use} Use */

const token =
  /\/\/.*|\/\*[\s\S]*?\*\/|#include.*|R"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.\w*|[^'\\])'|\d[\w']*|\w+|\S/g;

/** @type {(token?: string) => string | undefined} */
const textOf = (token) => (token?.startsWith('"') ? token.slice(1, -1) : undefined);

/**
 * The name of each item in the braces that open at `start`, where the item is `{"name", value}`.
 * @type {(tokens: string[], start: number) => (string | undefined)[]}
 */
function argNames(tokens, start) {
  const names = [];
  let depth = 0;
  for (let at = start; at < tokens.length; at++) {
    const [here = "", next, name] = tokens.slice(at, at + 3);
    if ("{([".includes(here)) depth++;
    if ("})]".includes(here) && --depth === 0) break;
    const startsItem = at === start || (depth === 1 && here === ",");
    if (startsItem && next !== "}") names.push(next === "{" ? textOf(name) : undefined);
  }
  return names;
}

/**
 * A key is a dotted literal that begins a `Phrase`, or has one of the catalogue's prefixes.
 * @type {(source: string, prefixes: Set<string>) => Use[]}
 */
export function usesInCpp(source, prefixes) {
  const matches = [...source.matchAll(token)].filter(([text]) => !/^(\/\/|\/\*|#i)/.test(text));
  const tokens = matches.map(([text]) => text);
  // A file that adds to a phrase's args may name one far from the key.
  const elsewhere = /\.args\b/.test(source) ? tokens.flatMap((one) => textOf(one) ?? []) : [];
  return matches.flatMap(({ 0: text, index }, at) => {
    const [, key, prefix = ""] = /^"(([a-z]+)(?:\.\w+)+)"$/.exec(text) ?? [];
    if (!key || !(prefixes.has(prefix) || tokens[at - 2] === "Phrase")) return [];
    const hasArgs = tokens[at + 1] === "," && tokens[at + 2] === "{";
    const isBare = tokens[at - 1] === "{" && tokens[at + 1] === "}";
    const names = hasArgs ? argNames(tokens, at + 2) : [];
    const args = names.flatMap((name) => name ?? []);
    const isVariable = tokens[at - 3] === "Phrase" && elsewhere.length > 0;
    const isWhole = !isVariable && (isBare || (hasArgs && args.length === names.length));
    return { key, line: source.slice(0, index).split("\n").length, args, isWhole, elsewhere };
  });
}
