// Edits the `key:value` entries of a rules string. What they mean is for the server to say.

/** A key with no value here is left out. */
export type Entries = Record<string, string | undefined>;

const wordsOf = (rules: string): string[] => rules.split(/\s+/).filter(Boolean);

export function entryOf(rules: string, key: string): string | undefined {
  return wordsOf(rules)
    .find((word) => word.startsWith(`${key}:`))
    ?.slice(key.length + 1);
}

/** Keeps all else that was typed. The size stays first and the position last, as OpenTafl wants. */
export function withEntries(rules: string, entries: Entries): string {
  const kept = wordsOf(rules).filter((word) => !Object.hasOwn(entries, word.split(":")[0] ?? ""));
  const added = Object.entries(entries).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}:${value}`,
  );
  const place = (word: string): number =>
    Number(word.startsWith("start")) - Number(word.startsWith("dim:"));
  return [...kept, ...added].sort((a, b) => place(a) - place(b)).join(" ");
}
