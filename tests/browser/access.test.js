import assert from "node:assert/strict";
import { test } from "node:test";
import {
  desktop,
  finishedGame,
  largestRules,
  member,
  phone,
  seatedVisitor,
  startBrowser,
} from "../support/browser.js";
import { eventually } from "../support/programs.js";
import { startGame, startServer } from "../support/server.js";

const markup = "<img src=x onerror=a()>";

async function tabTo({ page }, isThere) {
  for (let presses = 0; !(await page.evaluate(isThere)); presses++) {
    assert.ok(presses < 20, `Tab never reached ${isThere}`);
    await page.keyboard.press("Tab");
  }
}

async function moveByKeys(visitor, move) {
  const { page } = visitor;
  await visitor.hasTurn();
  assert.equal(await page.evaluate(() => document.activeElement.role), "gridcell");
  for (const square of move.split("-")) {
    const here = await page.evaluate(() => document.activeElement.dataset.square);
    const files = square.charCodeAt(0) - here.charCodeAt(0);
    const ranks = square.slice(1) - here.slice(1);
    for (let n = 0; n < Math.abs(files); n++)
      await page.keyboard.press(files > 0 ? "ArrowRight" : "ArrowLeft");
    for (let n = 0; n < Math.abs(ranks); n++)
      await page.keyboard.press(ranks > 0 ? "ArrowUp" : "ArrowDown");
    await page.keyboard.press("Enter");
  }
}

test("a whole game by keyboard, with each move, capture and the result announced", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const rival = await server.guest("Bran");
  const { game } = await rival.ask({ type: "create", variant: "hnefatafl", side: "attackers" });
  const visitor = await visit(`${server.url}/game/${game}`);
  await visitor.button("Join").waitFor();
  await tabTo(visitor, () => document.activeElement.textContent === "Join");
  await visitor.page.keyboard.press("Enter");
  await rival.next("state", ({ status }) => status === "playing");

  const speech = visitor.page.locator("p[aria-live]");
  const hears = (words) =>
    eventually(async () => (await speech.textContent()).trim() === words, words);
  const rounds = [
    ["d1-d3", "e5-e2"],
    ["g1-g3", "f8-i8"],
    ["g3-e3", "f7-f9"],
    ["d3-d2", "f6-f8"],
    ["d2-d1", "f8-c8"],
    ["d1-d2", "c8-c11"],
    ["d2-d1", "c11-a11"],
  ];
  for (const [round, [attack, defence]] of rounds.entries()) {
    await rival.move(game, 2 * round, attack);
    await hears(
      `Attackers moved ${attack.replace("-", " to ")}${attack === "g3-e3" ? ", capturing e2" : ""}. Your move.`,
    );
    await moveByKeys(visitor, defence);
    await rival.next("state", ({ ply }) => ply === 2 * round + 2);
  }
  await hears("Defenders moved c11 to a11. You won. The defenders win: the king escaped.");
});

test("markup in a name stays text, and a bad name is refused with its reason", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const { visitor, rival } = await seatedVisitor(server, visit, { side: "attackers" });
  await rival.ask({ type: "rename", name: markup });
  await rival.ask({ type: "create", variant: "fidchell" });
  await visitor.sees(markup);
  assert.equal(await visitor.page.locator("img").count(), 0);
  await visitor.page.goto(server.url);
  await visitor.page.getByText(markup).nth(1).waitFor();
  assert.equal(await visitor.page.locator("img").count(), 0);
  await visitor.rename("x".repeat(25));
  await visitor.sees("A name can have 24 characters at most; this has 25.");
});

for (const [name, device] of Object.entries({ phone, desktop })) {
  test(`on a ${name}, each page fits and axe finds nothing, in light and dark`, async (t) => {
    const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
    const { astrid } = await startGame(server);
    await astrid.ask({ type: "rename", name: "W".repeat(24) });
    const [sigrid, wide] = [await member(server, "Sigrid"), await member(server, "O".repeat(24))];
    await finishedGame(sigrid, wide, { rated: true });
    await finishedGame(wide, sigrid, { rated: true, clock: { per_move_ms: 86_400_000 } });
    const open = await astrid.ask({ type: "create", variant: "fidchell-13", side: "gold" });
    const largest = await astrid.ask({ type: "create", variant: largestRules });
    const { visitor, rival, game } = await seatedVisitor(server, visit, {
      side: "defenders",
      device,
    });
    const { page } = visitor;
    const inspect = async (ready) => {
      await visitor.sees(ready);
      await visitor.inspect(ready);
      const { width, height } = device.viewport;
      if ((await page.locator(".board").count()) === 0) return;
      await page.evaluate(() => scrollTo(0, 0));
      const board = await page.locator(".board").boundingBox();
      assert.ok(
        board.x >= 0 && board.x + board.width <= width && board.y + board.height <= height,
        ready,
      );
    };

    await visitor.rename("M".repeat(24));
    await visitor.move("d1-d3");
    await rival.next("state", ({ ply }) => ply === 1);
    await rival.move(game, 1, "f4-f3");
    await inspect("Your move");
    await visitor.button("Rules").click();
    await inspect("Capturing the king");
    await visitor.button("Close").click();
    await rival.ask({ type: "resign", game });
    await inspect("You won");
    for (const [path, ready] of [
      ["", "you play silver"],
      [`game/${open.game}`, "A seat is open"],
      ["rules/fidchell", "Fatal squares"],
      ["game/unknown", "No such game"],
      ["tornament/x/y", "Nothing here"],
      [`?${new URLSearchParams({ variant: largestRules })}`, /^<img>/],
      [`game/${largest.game}`, "A seat is open"],
      ["editor?variant=fidchell", "Gold in hand"],
      ["leaderboard", "Sigrid"],
      ["tv", "Both seats are taken"],
    ]) {
      await page.goto(`${server.url}/${path}`);
      await inspect(ready);
    }
    await page.goto(`${server.url}/import`);
    await visitor.import("1. d1-d3 f4-c4");
    await inspect("Not imported");
    await visitor.button("Hnefatafl").click();
    await inspect("Unfinished");
    await page.goto(server.url);
    await visitor.create({ game: "Fidchell", choices: ["9"] });
    await inspect("Waiting for an opponent");

    await page.goto(`${server.url}/player/${wide.player.id}`);
    await visitor.enter("Register", "M".repeat(24));
    await wide.ask({ type: "create", variant: "tablut", opponent: "M".repeat(24), rated: true });
    await inspect("challenges you");
    await visitor.button("Answer later").click();
    await visitor.button("Challenge").click();
    await visitor.choose("Clock", "Other");
    await inspect("Minutes each");
    await visitor.button("Close").click();
    await visitor.openAccount();
    await visitor.button("Delete account").click();
    await inspect("It cannot be undone.");
  });
}
