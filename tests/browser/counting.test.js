import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, startBrowser } from "../support/browser.js";
import { kingEscapes, playMoves } from "../support/games.js";
import { startGame, startServer } from "../support/server.js";
import { Computer } from "../support/terminal.js";

test("a position has one number: on its card, on its page and in the terminal", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const table = await startGame(server);
  await playMoves(table, kingEscapes.slice(0, 11));
  const lastMove = kingEscapes[10];

  const visitor = await visit(server.url, phone);
  const { page } = visitor;
  await page.getByRole("link", { name: /Move 11\b/ }).tap();
  await visitor.sees(/^Move 11$/);
  const current = page.locator("li > [aria-current=true]", { hasText: lastMove });
  assert.equal(await current.evaluate((move) => move.previousElementSibling.textContent), "11");
  await page.keyboard.press("ArrowLeft");
  await page
    .getByText(/move 10 of 11/i)
    .first()
    .waitFor({ state: "attached" });

  const computer = new Computer(t, server.url, "cara");
  assert.match((await computer.run(["list"])).stdout, new RegExp(` 11\\. ${lastMove}`));
});
