import assert from "node:assert/strict";
import { test } from "node:test";
import { startFirefox, startWebKit } from "../support/other_browsers.js";
import { eventually } from "../support/programs.js";
import { startServer } from "../support/server.js";

const square = (name) => `[data-square=${name}]`;
const has = (page, selector) =>
  eventually(() => page.evaluate((wanted) => !!document.querySelector(wanted), selector), selector);
const sees = (page, text) =>
  eventually(
    () => page.evaluate((wanted) => document.body.textContent.includes(wanted), text),
    text,
  );

/** The page joins as the defenders, whose king is two moves from a corner. */
async function sitDown(server, page) {
  const rival = await server.guest("Bran");
  const { game } = await rival.ask({
    type: "create",
    variant: "brandubh",
    side: "attackers",
    setup: { position: "/7/7/1t1K1t1/7/7/7/3t3/", turn: "defenders" },
  });
  await page.goto(`${server.url}/game/${game}`);
  await has(page, "button.join");
  await page.evaluate(() => {
    window.faults = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
      addEventListener(type, (event) => window.faults.push(`${type}: ${event.message}`));
  });
  await page.click("button.join");
  await has(page, ".movable");
  return { rival, game };
}

async function playToTheEnd(page, rival, game) {
  await page.click("[aria-label='Arrows and marks']");
  await has(page, ".pen-bar");
  await page.drag(square("d3"), square("d1"));
  await page.click(".pen-bar .primary");
  await has(page, "[data-shape=d3-d1]");
  await page.click(square("d3"));
  await page.click(square("d1"));
  await rival.next("state", ({ ply }) => ply === 1);
  await rival.move(game, 1, "b3-b1");
  await has(page, `${square("d1")}.movable`);
  await page.drag(square("d1"), square("g1"));
  const { result } = await rival.next("state", (state) => state.result);
  assert.deepEqual(result, { winner: "defenders", reason: "king_escaped" });
  await sees(page, "You won");
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(background, "rgb(242, 237, 227)");
  assert.deepEqual(await page.evaluate(() => window.faults), []);
}

test("WebKitGTK plays a game", async (t) => {
  const [server, page] = await Promise.all([startServer(t), startWebKit(t)]);
  const { rival, game } = await sitDown(server, page);
  await playToTheEnd(page, rival, game);
});

test("Firefox plays a game, and is back after a restart on its first socket", async (t) => {
  const [server, page] = await Promise.all([startServer(t), startFirefox(t)]);
  const { rival, game } = await sitDown(server, page);
  // Firefox holds a socket back for longer after each that has failed, so none may fail.
  await page.evaluate(() => {
    const [Socket, probe] = [WebSocket, fetch];
    Object.assign(window, { sockets: 0, probes: 0 });
    window.WebSocket = new Proxy(Socket, {
      construct: (_, args) => ++window.sockets && new Socket(...args),
    });
    window.fetch = (...args) => ++window.probes && probe(...args);
  });
  await server.kill();
  await sees(page, "The connection was lost");
  await eventually(() => page.evaluate(() => window.probes >= 4));
  await server.start();
  const restarted = performance.now();
  await has(page, ".movable");
  t.diagnostic(`back ${Math.round(performance.now() - restarted)} ms after the restart`);
  assert.equal(await page.evaluate(() => window.sockets), 1);

  // Only here, since WebKit's driver never lets go of the right button.
  await page.drag(square("b3"), square("b1"), "right");
  await has(page, "[data-shape=b3-b1]");

  const returned = await server.reconnect(rival);
  await returned.ask({ type: "watch", game });
  await playToTheEnd(page, returned, game);
});
