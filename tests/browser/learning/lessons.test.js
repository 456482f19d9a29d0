// A newcomer's way from the home page, through the lessons, to a first game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, startBrowser } from "../../support/browser.js";
import { startProxy } from "../../support/proxy.js";
import { startServer } from "../../support/server.js";

test("the lessons, on a phone, under a sub-path and with quotas on", async (t) => {
  const [server, visit] = await Promise.all([
    startServer(t, { env: { TAFLHALL_RATE_LIMITS: "on" } }),
    startBrowser(t),
  ]);
  const root = `http://127.0.0.1:${(await startProxy(t, server)).port}/tafl/`;
  const visitor = await visit(root, phone);
  const { page } = visitor;
  const offer = page.getByRole("link", { name: /Short lessons on the board/ }).first();

  await t.test("are offered first, and a slip is explained and taken back", async () => {
    await page.getByRole("link", { name: /^Learn to play/ }).tap();
    await visitor.move("c3-c5", "tap");
    await visitor.sees("That is not the marked square.");
    await visitor.seesSquare("c3, defender");
    await visitor.move("c3-c8", "tap");
    await visitor.sees("Well done.");
    await visitor.inspect("a lesson");
  });

  await t.test("go on by keyboard, with the opponent's answers", async () => {
    await visitor.button("Next").press("Enter");
    await visitor.sees("Step 2 of 2");
    for (const move of ["c3-h3", "h3-h8"]) {
      await visitor.hasTurn();
      for (const square of move.split("-")) await visitor.square(square).press("Enter");
    }
    await visitor.seesSquare("j10, attacker");
    await page.locator("a:focus", { hasText: "Next lesson" }).press("Enter");
    await page.waitForURL(`${root}lesson/capturing`);
  });

  await t.test("are remembered", async () => {
    await page.goto(`${root}learn`);
    await visitor.sees("1 of 8 done");
    await page.getByRole("link", { name: /Moving ?: done/ }).waitFor();
    await visitor.inspect("the list of lessons");
    await visitor.goTo("Play");
    assert.match(await offer.innerText(), /^Go on with the lessons/);
    await offer.tap();
    await page.waitForURL(`${root}lesson/capturing`);
    await page.evaluate(() => localStorage.setItem("taflhall:/tafl/:lessons", "placing"));
    await page.goto(`${root}lesson/next`);
    await page.waitForURL(`${root}lesson/flanking`);
  });

  await t.test("play out what punishes a wrong move, and give the answer", async () => {
    await page.goto(`${root}lesson/closing-a-corner`);
    await visitor.move("h8-h9", "tap");
    await page.getByRole("gridcell", { name: /^a1, king/ }).waitFor();
    await visitor.button("Try again").tap();
    await visitor.seesSquare("a6, king");
    await visitor.button("See answer").tap();
    await visitor.sees("Move from d3 to a3.");
  });

  await t.test("end in a game against level 1, after which the opponents lead", async () => {
    await page.goto(`${root}lesson/ring`);
    await visitor.move("i2-i6", "tap");
    await visitor.button("Next").tap();
    await visitor.move("d10-d7", "tap");
    await visitor.button("Play the computer at level 1").tap();
    await visitor.sees("Computer level 1");
    const { variant, players } = await server.get(`/api/games/${visitor.game}`);
    assert.deepEqual([variant, players.attackers.computer], ["hnefatafl", 1]);
    const token = await page.evaluate(() => localStorage.getItem("taflhall:/tafl/:token"));
    await (await server.reconnect({ token })).ask({ type: "resign", game: visitor.game });
    await page.goto(root);
    await page.getByRole("figure").waitFor();
    assert.equal(await page.getByRole("region", { name: "New game" }).getByRole("link").count(), 0);
  });
});
