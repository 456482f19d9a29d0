import assert from "node:assert/strict";
import { test } from "node:test";
import { largestRules, phone, startBrowser } from "../support/browser.js";
import { startGame, startServer } from "../support/server.js";

test("a position is made by mouse, keys and text, survives a reload and is played", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url);
  const { page } = visitor;
  const position = visitor.field("Position");
  await visitor.goTo("Editor");
  await page.getByRole("combobox").selectOption("brandubh");
  await visitor.button("Clear").click();
  for (const square of ["b1", "c1", "e1", "c1"]) await visitor.square(square).click();
  await visitor.square("e1").dragTo(visitor.square("e2"));
  await visitor.start("Play anyone");
  await page.getByRole("alert").getByText(/king/).waitFor();
  await visitor.button("Close").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await visitor.square("b1").focus();
  for (const key of ["Delete", "ArrowUp", "Enter", "ArrowUp", "K"]) await page.keyboard.press(key);
  await visitor.seesSquare("b3, king");
  assert.equal(await position.inputValue(), "/7/1t2t2/1K5/7/7/7/7/");
  await position.fill("/7/8/7/7/7/7/7/");
  await visitor.sees("Row 2 has 8 squares, and the board has 7.");
  await position.fill(" /7/1t2t2/1K5/7/7/5T1/7/\n");
  await visitor.choose("Side to move", "Defenders");
  await page.reload();
  await visitor.seesSquare("f6, defender");
  await visitor.start("Play anyone");
  await visitor.sees("Waiting for an opponent");
  const { start } = await server.get(`/api/games/${visitor.game}`);
  assert.deepEqual(start, { position: "/7/1t2t2/1K5/7/7/5T1/7/", turn: "defenders" });

  await page.goBack();
  await visitor.button("Reset").click();
  await visitor.seesSquare("d4, king, throne");
  await page.getByRole("combobox").selectOption("Custom rules");
  await visitor.field("OpenTafl rules string").fill(largestRules);
  await visitor.seesSquare("j10, king, throne");
  await visitor.square("s18").click();
  await page.reload();
  await visitor.seesSquare("s18, attacker");
});

test("a game opens in the editor at the position shown, with its hands", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const { game, astrid, bran } = await startGame(server, { variant: "fidchell" });
  await astrid.move(game, 0, "a1");
  await bran.move(game, 1, "g7");
  const visitor = await visit(`${server.url}/game/${game}`, phone);
  const { page } = visitor;
  await visitor.button("Previous move").tap();
  await page.getByRole("link", { name: "Edit this position" }).tap();
  await visitor.sees("Board editor");
  assert.equal(await page.getByLabel("Gold in hand").inputValue(), "6");
  await visitor.choose("Piece to put down", /Silver/);
  await visitor.square("d4").tap();
  await visitor.choose("Piece to put down", "Remove");
  await visitor.square("a1").tap();
  await page.getByLabel("Gold in hand").fill("2");
  await page.getByLabel("Silver in hand").fill("3");
  await visitor.start("Play a friend");
  await visitor.sees("Waiting for an opponent");
  assert.deepEqual((await server.get(`/api/games/${visitor.game}`)).start, {
    position: "/7/7/7/3S3/7/7/7/",
    turn: "silver",
    hand: { gold: 2, silver: 3 },
  });
});
