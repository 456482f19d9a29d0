import assert from "node:assert/strict";
import { test } from "node:test";
import { member, phone, seatedVisitor, startBrowser } from "../support/browser.js";
import { eventually } from "../support/programs.js";
import { startServer } from "../support/server.js";

const outboxOf = ({ page }) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("taflhall:/:outbox")));
const isSettled = (visitor) => eventually(async () => (await outboxOf(visitor)).length === 0);

test("a move that the link loses", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);

  /** The visitor has answered d1-d3 with f4-f3, which has gone nowhere. */
  async function loseMove() {
    const table = await seatedVisitor(server, visit, { side: "attackers", device: phone });
    const { visitor, rival, game } = table;
    const link = { losesMoves: true, delivered: [] };
    await visitor.page.routeWebSocket(/ws$/, (page) => {
      const far = page.connectToServer();
      page.onMessage((frame) => {
        const { type, move } = JSON.parse(frame);
        if (type === "move" && link.losesMoves) return;
        if (type === "move") link.delivered.push(move);
        far.send(frame);
      });
    });
    await rival.move(game, 0, "d1-d3");
    await visitor.page.reload();
    await visitor.move("f4-f3", "tap");
    await visitor.sees("Your move f4-f3 is on its way.");
    return { ...table, link };
  }

  await t.test("outlasts a reload, and is sent once from another page", async () => {
    const { visitor, rival, link } = await loseMove();
    await visitor.page.reload();
    await visitor.seesSquare("f3, defender");
    await visitor.sees("Your move f4-f3 is on its way.");
    await visitor.page.goto(`${server.url}/import`);
    await visitor.link("See game").waitFor();
    await visitor.inspect("a move on its way");
    link.losesMoves = false;
    await visitor.page.reload();
    await rival.next("state", ({ ply }) => ply === 2);
    await isSettled(visitor);
    assert.deepEqual(link.delivered, ["f4-f3"]);
  });

  await t.test("is not played once the position has changed, and the page says so", async () => {
    const { visitor, rival, game, link } = await loseMove();
    const token = await visitor.page.evaluate(() => localStorage.getItem("taflhall:/:token"));
    await rival.ask({ type: "offer", game, what: "takeback" });
    await (await server.reconnect({ token })).ask({ type: "accept", game, what: "takeback" });
    await rival.ask({ type: "move", game, ply: 0, move: "d1-d2" });
    link.losesMoves = false;
    await visitor.page.reload();
    await visitor.sees("Your move f4-f3 was not played. The position had changed.");
    await visitor.seesSquare("f4, defender");
    assert.equal((await server.get(`/api/games/${game}`)).ply, 1);
    await visitor.button("Dismiss").tap();
    await isSettled(visitor);
  });

  await t.test("is neither shown to nor sent by another who signs in", async () => {
    const { visitor, link } = await loseMove();
    await member(server, "Sigrid");
    link.losesMoves = false;
    await visitor.enter("Sign in", "Sigrid");
    await visitor.sees("Both seats are taken");
    await visitor.seesSquare("f4, defender");
    assert.deepEqual(link.delivered, []);
    assert.equal((await outboxOf(visitor)).length, 1);
  });
});
