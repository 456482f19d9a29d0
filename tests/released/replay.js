// Plays a recorded conversation to a server, and checks that all that was promised still comes.
// A later server may add fields, events and variants, and may reword its prose.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** The same in meaning from run to run, but not in value. */
const unsteady =
  /^(message|verdict|summary|title|topics|created_ms|at_ms|remaining_ms|abort_ms|assessments?|depth|turning_points|totals)$/;
const secret = /\b(?:[0-9a-f]{64}|[0-9a-hjkmnp-tv-z]{12})\b/g;

/** Ids and tokens are random, so each recorded one stands for whichever comes first in its place. */
class Aliases {
  #actual = new Map();

  fill(value) {
    return JSON.parse(JSON.stringify(value).replace(secret, (old) => this.#actual.get(old) ?? old));
  }

  check(recorded, actual, path) {
    if (
      recorded.match(secret)?.[0] === recorded &&
      !this.#actual.has(recorded) &&
      /\.(game|id|token|rematch)$/.test(path)
    )
      this.#actual.set(recorded, actual);
    const undated = (text) => text.replace(/\d{4}\.\d\d\.\d\d/g, "DATE");
    assert.equal(undated(actual), undated(this.fill(recorded)), path);
  }
}

function expectKept(recorded, actual, path, aliases) {
  assert.equal(typeof actual, typeof recorded, `${path} is ${JSON.stringify(actual)}`);
  if (unsteady.test(path.split(".").at(-1)) || /evaluation\.line$/.test(path)) return;
  if (typeof recorded === "string") return aliases.check(recorded, actual, path);
  if (typeof recorded !== "object" || recorded === null)
    return assert.equal(actual, recorded, path);
  if (path.endsWith(".variants")) {
    for (const variant of recorded)
      expectKept(
        variant,
        actual.find(({ id }) => id === variant.id),
        `${path}[${variant.id}]`,
        aliases,
      );
  } else if (/\.(legal|fatal)$/.test(path)) {
    assert.deepEqual([...actual].sort(), [...recorded].sort(), path);
  } else {
    if (Array.isArray(recorded)) assert.equal(actual.length, recorded.length, `${path}'s length`);
    for (const [key, value] of Object.entries(recorded))
      expectKept(value, actual?.[key], `${path}.${key}`, aliases);
  }
}

/** What a step waits for: its reply, or the next event of its type in its game. */
export function awaitLike(client, { type, re, game, seq, done }) {
  return client.take((message) =>
    re === undefined
      ? message.type === type &&
        message.re === undefined &&
        (game === undefined || message.game === game) &&
        message.seq === seq &&
        message.done === done
      : message.re === re,
  );
}

export async function fetchStep(server, { route, body }) {
  const response = await fetch(
    server.url + route,
    body === undefined ? {} : { method: "POST", body },
  );
  const isJson = response.headers.get("content-type")?.includes("json");
  return { status: response.status, answer: await (isJson ? response.json() : response.text()) };
}

export async function replay(server, name) {
  const lines = readFileSync(new URL(name, import.meta.url), "utf8")
    .trim()
    .split("\n");
  const aliases = new Aliases();
  const clients = new Map();
  for (const [index, line] of lines.entries()) {
    const { who, sends, hears, route, body, gets } = JSON.parse(line);
    const place = `${name}:${index + 1}`;
    if (who && !clients.has(who)) clients.set(who, await server.connect());
    if (sends) clients.get(who).socket.send(JSON.stringify(aliases.fill(sends)));
    if (hears) {
      // The id of a rematch is not known until it is heard.
      const like = aliases.fill(hears.type === "joined" ? { ...hears, game: undefined } : hears);
      expectKept(hears, await awaitLike(clients.get(who), like), `${place} ${hears.type}`, aliases);
    }
    if (route)
      expectKept(
        gets,
        await fetchStep(server, { route: aliases.fill(route), body }),
        place,
        aliases,
      );
  }
}
