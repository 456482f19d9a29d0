import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "../support/browser.js";
import { startServer } from "../support/server.js";

test("the server's sentences are said by key, or in its English where that cannot be done", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(`${server.url}/import`);
  const within = (key) => ({
    key: "record.bad_move",
    args: { number: 1200, move: "<b>{a}", fault: [{ key, args: {} }] },
  });
  const faults = [
    { message: "Not shown.", ...within("verdict.aborted") },
    { message: "No key." },
    { message: "A newer key.", key: "record.newer", args: {} },
    { message: "A newer key within.", ...within("verdict.newer") },
    { message: "Other args.", key: "record.bad_move", args: { newer: 1 } },
  ].map((fault) => ({ line: 0, ...fault }));
  await visitor.page.route("**/api/import", (route) =>
    route.fulfill({ json: { games: [], faults } }),
  );
  await visitor.import("d1-d3");
  await visitor.sees("Not imported");
  assert.deepEqual(await visitor.page.locator(".faults p").allTextContents(), [
    "Move 1200, <b>{a}: The game was called off before it began.",
    ...faults.slice(1).map(({ message }) => message),
  ]);
});
