import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, seatedVisitor, startBrowser } from "../support/browser.js";
import { playMoves } from "../support/games.js";
import { eventually } from "../support/programs.js";
import { startGame, startServer } from "../support/server.js";

/** Brandubh, in which the attackers leave the king an open file. */
const blunderedGame = "d2-e2 d3-f3 d1-e1 d4-d1 a4-a5 d1-a1".split(" ");

const evaluationsAsked = ({ sent }) => sent.filter(({ evaluate }) => evaluate).length;

function showsMove({ page }, move) {
  return page.locator('.moves [aria-current="true"]', { hasText: move }).waitFor();
}

test("the analysis board", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const table = await startGame(server, { variant: "brandubh" });
  await playMoves(table, blunderedGame);

  await t.test("keeps variations, shares its line and outlasts a restart", async () => {
    const visitor = await visit(server.url);
    const { page } = visitor;
    await visitor.goTo("Analysis");
    for (const move of ["d1-d3", "e5-e2", "g1-g3", "f8-i8", "g3-e3"]) await visitor.move(move);
    await visitor.seesSquare("e2, empty");
    await showsMove(visitor, "g3-e3 ×e2");

    await visitor.button("d1-d3").click();
    await visitor.move("f4-f3", "drag");
    await page.locator(".variation", { hasText: "2f4-f3" }).waitFor();
    await page.keyboard.press("ArrowUp");
    await showsMove(visitor, "e5-e2");
    await page.keyboard.press("ArrowDown");
    await visitor.button("Main line").click();
    await showsMove(visitor, "d1-d3");
    await visitor.button("f4-f3").click();
    await visitor.button("Delete variation").click();
    await page.locator(".variation").waitFor({ state: "detached" });

    await page.keyboard.press("End");
    await showsMove(visitor, "g3-e3");
    await page.reload();
    await showsMove(visitor, "g3-e3 ×e2");
    await visitor.hasTurn();
    await server.kill();
    await visitor.sees("The connection was lost.");
    await visitor.move("f7-f9");
    await server.start();
    await visitor.move("d3-d2");
    await visitor.sees(/^Depth/);
  });

  await t.test("finds the win in a position from the editor, unless switched off", async () => {
    const query = "variant=brandubh&position=/7/4t2/K6/t6/7/5T1/7/&turn=defenders";
    const visitor = await visit(`${server.url}/editor?${query}`, phone);
    const { page } = visitor;
    await visitor.link("Analyse").tap();
    await visitor.sees("Defenders can win in 1 move");
    await page.getByRole("img", { name: "Chances for attackers: 0%" }).waitFor();
    assert.equal(await page.locator(".shape.blue").getAttribute("data-shape"), "a3-a1");
    await page.getByRole("list", { name: "Best line" }).getByRole("button").first().tap();
    await visitor.sees("The defenders win: the king escaped.");

    await page.getByRole("switch", { name: "Evaluation" }).tap();
    const asked = evaluationsAsked(visitor);
    await visitor.button("Previous move").tap();
    await visitor.move("f6-f5", "tap");
    await visitor.move("e2-e1", "tap");
    await showsMove(visitor, "e2-e1");
    assert.equal(evaluationsAsked(visitor), asked);
    assert.equal(await page.locator(".shape, .evaluation-bar").count(), 0);
  });

  await t.test("opens a game at the move shown, and reviews it", async () => {
    const visitor = await visit(`${server.url}/game/${table.game}`);
    const { page } = visitor;
    await visitor.button("d2-e2").click();
    await visitor.link("Analyse").click();
    await visitor.sees(/^Depth/);
    await showsMove(visitor, "d2-e2");
    const asked = evaluationsAsked(visitor);
    for (let steps = 0; steps < 4; steps++) await page.keyboard.press("ArrowRight");
    await showsMove(visitor, "a4-a5");
    await eventually(() => evaluationsAsked(visitor) > asked, "an evaluation");
    assert.ok(evaluationsAsked(visitor) < asked + 4, "positions stepped past are not evaluated");

    await visitor.button("Review").click();
    await visitor.sees(/\d blunders?, \d mistakes?/);
    const point = page.getByRole("list", { name: "Turning points" }).getByRole("listitem").last();
    const [, kind, move, better] = /(Blunder|Mistake): (\S+)\. Better was (\S+)/.exec(
      await point.textContent(),
    );
    await point.getByRole("button").first().click();
    await showsMove(visitor, `${move}${kind === "Blunder" ? "??" : "?"}`);
    const graph = page.getByRole("slider", { name: "Evaluation graph" });
    assert.match(await graph.getAttribute("aria-valuetext"), new RegExp(`Better was ${better}`));
    await point.getByRole("button").last().click();
    await page.locator(".variation", { hasText: better }).waitFor();
    await visitor.inspect("a review on a desktop");

    await graph.press("Home");
    await visitor.seesSquare("d4, king, throne");
    const { x, y, width } = await graph.boundingBox();
    await page.mouse.click(x + width - 2, y + 10);
    await visitor.seesSquare("a1, king, corner");
    await page.setViewportSize(phone.viewport);
    await visitor.inspect("a review on a phone");
  });

  await t.test("says why it will not help, and stays usable", async () => {
    const { visitor, game } = await seatedVisitor(server, visit, { side: "defenders" });
    const { page } = visitor;
    await visitor.move("d1-d3");
    await visitor.sees("Defenders to move");
    await page.goto(`${server.url}/analysis?game=${game}`);
    await visitor.sees("It is not over yet.");
    await page.goto(`${server.url}/analysis?moves=d1-d3`);
    await page
      .getByRole("alert")
      .getByText(/playing/)
      .waitFor();
    await visitor.move("f4-f3");
    await showsMove(visitor, "f4-f3");
    await page.goto(`${server.url}/analysis?variant=fidchell&moves=a1,a1`);
    await visitor.sees("The moves in the link were not played.");
    await visitor.move("d4");
    await visitor.seesSquare("d4, gold");
  });
});
