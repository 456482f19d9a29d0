import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, seatedVisitor, startBrowser } from "../support/browser.js";
import { goldWins, kingEscapes, playMoves } from "../support/games.js";
import { eventually } from "../support/programs.js";
import { startGame, startServer } from "../support/server.js";
import { Computer } from "../support/terminal.js";

const hasTitle = ({ page }, title) => eventually(async () => (await page.title()) === title, title);

test("a whole game of Hnefatafl between two browsers, with a third watching", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const host = await visit(server.url);
  await host.rename("Astrid");
  const link = await host.create({ choices: ["Attackers"] });
  assert.equal(link, `${server.url}/game/${host.game}`);
  await host.sees("--host 0.0.0.0");
  await host.page.getByRole("img", { name: /QR code/ }).waitFor();
  await host.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await host.button("Copy").click();
  await host.sees("Copied");
  assert.equal(await host.page.evaluate(() => navigator.clipboard.readText()), link);

  const guest = await visit(server.url, phone);
  await guest.page.getByRole("link", { name: /Astrid.*you play defenders/ }).tap();
  await guest.button("Join").waitFor();
  assert.equal((await server.get(`/api/games/${host.game}`)).status, "waiting");
  await guest.button("Join").tap();
  await hasTitle(host, "● Your move · Hnefatafl · taflhall");
  await hasTitle(guest, "Attackers to move · Hnefatafl · taflhall");

  let watcher;
  for (const [ply, move] of kingEscapes.entries()) {
    await (ply % 2 ? guest.move(move, "tap") : host.move(move, ply % 4 ? "drag" : "click"));
    if (ply !== 4) continue;
    watcher = await visit(link);
    await watcher.sees("Both seats are taken");
    await host.sees("1 watching");
  }
  await guest.sees("You won");
  await host.sees("You lost");
  await watcher.sees("The defenders win: the king escaped.");
  await watcher.seesSquare("a11, king, corner");
  assert.deepEqual(await watcher.pieces(), await host.pieces());

  await watcher.button("First position").click();
  await watcher.seesSquare("f6, king, throne");
  await watcher.page.keyboard.press("ArrowRight");
  await watcher.seesSquare("d2, attacker");
  await watcher.button("f6-f8").click();
  await watcher.seesSquare("f8, king");
});

test("a whole game of Fidchell between two browsers, with a third watching", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const gold = await visit(server.url);
  const link = await gold.create({
    way: "Play a friend",
    game: "Fidchell",
    choices: ["7", "Gold"],
  });
  const [silver, watcher] = [await visit(link), await visit(link)];
  await silver.button("Join").click();
  assert.deepEqual((await server.get("/api/games")).games, []);
  await gold.sees("Your turn to place");

  for (const [ply, move] of goldWins.slice(0, 14).entries())
    await (ply % 2 ? silver : gold).move(move);
  await silver.sees("One piece cannot capture");
  await gold.sees("The last to place moves first.");
  assert.match(
    await watcher.page.getByRole("region", { name: "Gold" }).innerText(),
    /6\s+captured/,
  );
  await silver.move(goldWins[14]);
  await gold.move(goldWins[15]);

  await silver.move("f2");
  await silver.seesSquare("f1, empty, fatal move");
  await silver.square("f1").click();
  await silver.button("Cancel").click();
  assert.ok(!silver.movesSent.includes("f2-f1"));
  await silver.move("f2-f1");
  await silver.button("Move anyway").click();
  await watcher.sees("Gold wins: silver lost every piece.");

  await watcher.button("First position").click();
  await watcher.page.keyboard.press("ArrowRight");
  await watcher.sees("Showing move 1 of 17");
  assert.deepEqual(await watcher.pieces(), ["a1, gold"]);
  assert.match(await watcher.page.getByRole("region", { name: "Gold" }).innerText(), /6\s+in hand/);
});

test("a browser plays the terminal client, and resigns only when it confirms", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const browser = await visit(server.url);
  const link = await browser.create({ choices: ["Attackers"] });
  const terminal = new Computer(t, server.url).pipe(["join", link]).enter("e5-e2", "f4-c4", "wait");
  for (const move of ["d1-d3", "g1-g3", "g3-e3"]) await browser.move(move);
  await terminal.sees("capturing e2");
  await browser.seesSquare("e2, empty");

  await browser.button("Resign").click();
  await browser.page.keyboard.press("Escape");
  assert.ok(!browser.sent.some(({ type }) => type === "resign"));
  await browser.button("Resign").click();
  await browser.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  assert.match((await terminal.exits()).stdout, /You win!/);
});

test("the home page shows live games moving, and one's own", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const table = await startGame(server);
  const { visitor, game } = await seatedVisitor(server, visit, {
    side: "defenders",
    private: true,
  });
  await visitor.page.getByRole("link", { name: "taflhall" }).click();
  const live = visitor.page.getByRole("region", { name: "Being played" });
  await live.getByText("At the start").waitFor();
  await playMoves(table, ["d1-d3"]);
  await live.getByText("Move 1").waitFor();
  assert.equal(await live.locator(".mark.last").count(), 2);

  await visitor.page.getByRole("region", { name: "Your games" }).getByText("Your move").click();
  await visitor.hasTurn();
  assert.equal(visitor.game, game);
});

test("the board flips, moves slide unless motion is reduced, and sound can be muted", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const { visitor, rival, game } = await seatedVisitor(server, visit, { side: "defenders" });
  const { page } = visitor;
  await page.evaluate(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await visitor.button("Flip the board").click();
  assert.equal(await page.getByRole("gridcell").first().getAttribute("data-square"), "k1");
  await visitor.move("d1");
  assert.equal(await page.locator(".target").count(), 6);
  await visitor.square("d3").click();
  await visitor.sees("Defenders to move");
  await page.waitForFunction(() => window.notes > 0);

  const animation = () =>
    page.locator(".slides").evaluate((piece) => getComputedStyle(piece).animationName);
  assert.equal(await animation(), "slide");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");

  await visitor.button("Mute").click();
  await page.evaluate(() => Object.assign(window, { notes: 0 }));
  await rival.move(game, 1, "f4-f3");
  await hasTitle(visitor, "● Your move · Hnefatafl · taflhall");
  assert.equal(await page.evaluate(() => window.notes), 0);
  await page.reload();
  await visitor.button("Unmute").waitFor();
});

test("a finger drags a piece", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const { visitor, rival } = await seatedVisitor(server, visit, {
    side: "defenders",
    device: phone,
  });
  await visitor.hasTurn();
  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  for (const [type, square] of [
    ["touchStart", "d1"],
    ["touchMove", "d2"],
    ["touchMove", "d4"],
    ["touchEnd"],
  ]) {
    const box = square && (await visitor.square(square).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  assert.equal((await rival.next("state", ({ ply }) => ply === 1)).last.move, "d1-d4");
});
