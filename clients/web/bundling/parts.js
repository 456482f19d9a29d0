// Divides the sources into the first load, and a part for each file that an `import()` names.

/**
 * @typedef {import("esbuild").Metafile["inputs"]} Graph
 * @typedef {{ entry: string, sources: string[] }} Part
 */

/** @type {(path: string) => boolean} */
export const isOurs = (path) => path.startsWith("src/");

/** @type {(path: string) => boolean} */
export const isStyle = (path) => path.endsWith(".css");

/**
 * Our files that come with `entry`, each after those that it imports.
 * @type {(graph: Graph, entry: string, seen?: Set<string>) => string[]}
 */
export function sourcesOf(graph, entry, seen = new Set()) {
  if (seen.has(entry) || !isOurs(entry)) return [];
  seen.add(entry);
  const imports = (graph[entry]?.imports ?? []).filter(({ kind }) => kind !== "dynamic-import");
  return [...imports.flatMap(({ path }) => sourcesOf(graph, path, seen)), entry];
}

/** @type {(graph: Graph, entry: string) => { first: string[], parts: Part[] }} */
export function divide(graph, entry) {
  const first = sourcesOf(graph, entry);
  const stray = first.find(isStyle);
  if (stray) throw new Error(`${stray} is imported by the first load, so list it in main.css`);
  const entries = Object.values(graph)
    .flatMap(({ imports }) => imports)
    .filter(({ kind, path }) => kind === "dynamic-import" && isOurs(path))
    .map(({ path }) => path);
  const parts = [...new Set(entries)].sort().map((entry) => ({
    entry,
    sources: sourcesOf(graph, entry, new Set(first)),
  }));
  return { first, parts };
}

/**
 * A sheet for the styles of each set of parts. The most widely used come first, so that a page's
 * own rules follow those that it shares, whichever page is opened first.
 * @type {(parts: Part[]) => { users: Part[], styles: string[] }[]}
 */
export function sheetsOf(parts) {
  /** @type {Map<string, { users: Part[], styles: string[] }>} */
  const sheets = new Map();
  for (const style of new Set(parts.flatMap(({ sources }) => sources.filter(isStyle)))) {
    const users = parts.filter(({ sources }) => sources.includes(style));
    const name = users.map(({ entry }) => entry).join();
    sheets.set(name, { users, styles: [...(sheets.get(name)?.styles ?? []), style] });
  }
  return [...sheets.values()].sort((a, b) => b.users.length - a.users.length);
}
