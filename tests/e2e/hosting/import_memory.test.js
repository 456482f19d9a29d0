import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { largestUpload } from "../../support/long_games.js";
import { startServer } from "../../support/server.js";

function kilobytes(server, field) {
  const status = readFileSync(`/proc/${server.process.pid}/status`, "utf8");
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]);
}

test("the largest imports, several at once, fit in 64 MB", async (t) => {
  const server = await startServer(t);
  if (kilobytes(server, "VmSize") > 2 ** 30) return t.skip("a sanitizer has memory of its own");
  const upload = async (body) => {
    const response = await fetch(`${server.url}/api/import`, { method: "POST", body });
    return { status: response.status, ...(await response.json()) };
  };
  await upload("d1-d3");
  const cap = 1024 * (kilobytes(server, "VmData") + 64 * 1024);
  execFileSync("prlimit", ["--pid", `${server.process.pid}`, `--data=${cap}`]);
  const before = kilobytes(server, "VmRSS");

  const [games, ...junk] = await Promise.all(
    [
      largestUpload("Astrid"),
      "1 ".repeat(2 ** 19),
      "a1 ".repeat(349_000),
      "z ".repeat(2 ** 19),
    ].map(upload),
  );
  assert.deepEqual([games.status, games.faults], [200, []]);
  assert.equal((await server.get(`/api/games/${games.games.at(-1).game}`)).ply, 2000);
  assert.deepEqual(
    junk.map(({ faults }) => faults[0].key),
    ["record.too_many_words", "record.too_many_moves", "record.too_many_words"],
  );
  const grown = (kilobytes(server, "VmHWM") - before) / 1024;
  t.diagnostic(`the peak was ${grown.toFixed()} MB above the idle server`);
  assert.ok(grown < 64);
});
