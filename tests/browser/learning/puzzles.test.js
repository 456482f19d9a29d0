import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, startBrowser } from "../../support/browser.js";
import { startServer } from "../../support/server.js";

test("puzzles, on a phone", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url, phone);
  const { page } = visitor;
  const friend = await server.guest("Bran");
  const shownId = () => /puzzle\/(\w+)/.exec(page.url())?.[1];

  /** The puzzle that `action` brings up, with its solution, which a friend has looked at. */
  async function opened(action) {
    const before = shownId();
    await action();
    await page.waitForURL(() => shownId() && shownId() !== before);
    const puzzle = await friend.ask({ type: "puzzle", puzzle: shownId() });
    const { history } = await friend.ask({ type: "give_up_puzzle", puzzle: shownId() });
    const own = history.filter(({ side }) => side === puzzle.side).map(({ move }) => move);
    return { ...puzzle, own };
  }

  await t.test("the day's is on the home page, and solving it raises a rating", async () => {
    const card = page.getByRole("link", { name: /Puzzle of the day/ });
    const { puzzle, own } = await opened(() => card.tap());
    assert.equal(puzzle, (await friend.ask({ type: "daily_puzzle" })).puzzle);
    await visitor.move(own[0], "tap");
    await visitor.sees(`That is right. Find move 2 of ${own.length}.`);
    for (const move of own.slice(1)) await visitor.move(move, "tap");
    await visitor.sees("Solved!");
    assert.match(await page.locator(".solver-rating").innerText(), /\+\d+$/);
    await visitor.inspect("a solved puzzle");
    await page.reload();
    await visitor.sees("You have tried this puzzle before");
  });

  await t.test("a wrong move is refuted, and then the solution is played", async () => {
    await opened(() => page.getByRole("combobox", { name: "Game" }).selectOption("Brandubh"));
    const { puzzle, description, themes, legal, own } = await opened(() =>
      page.getByRole("combobox", { name: "Theme" }).selectOption("Block"),
    );
    assert.deepEqual([description.id, themes.includes("block")], ["brandubh", true]);
    assert.match(await visitor.link("How to play").getAttribute("href"), /rules\/brandubh$/);
    await visitor.hasTurn();
    const start = await visitor.pieces();
    const wrong = legal.find((move) => move !== own[0]);
    const { refutation } = await friend.ask({ type: "puzzle_move", puzzle, moves: [wrong] });
    await visitor.move(wrong, "tap");
    await visitor.sees(new RegExp(`^${wrong} (loses|does not)`));
    await visitor.sees(`Move ${refutation.line.length}`);
    assert.match(await page.locator(".solver-rating").innerText(), /-\d+$/);
    await visitor.inspect("a refutation");
    await visitor.button("Try again").tap();
    await visitor.hasTurn();
    assert.deepEqual(await visitor.pieces(), start);

    await visitor.button("See solution").tap();
    await visitor.sees(`The solution is ${own.join(", ")}.`);
    const next = await opened(() => visitor.button("Next puzzle").tap());
    assert.ok(next.themes.includes("block"));
    await visitor.button("See solution").tap();
    await visitor.link("Analyse").tap();
    await page.locator(".analysis").getByText(next.own[0]).first().waitFor({ state: "attached" });
  });

  await t.test("the only one of its theme comes again as one that was tried", async (step) => {
    const { sets } = await friend.ask({ type: "puzzles" });
    const [kind] = sets.flatMap(({ variant, themes }) =>
      Object.keys(themes).flatMap((theme) => (themes[theme] === 1 ? { variant, theme } : [])),
    );
    if (!kind) return step.skip("Every theme has several.");
    await page.goto(`${server.url}/puzzles?${new URLSearchParams(kind)}`);
    await visitor.button("Skip").tap();
    await page.locator(".practice-task p:focus").waitFor();
    await visitor.button("See solution").tap();
    await visitor.button("Next puzzle").tap();
    await visitor.sees("You have tried this puzzle before");
  });

  await t.test("a link to no puzzle says so", async () => {
    await page.goto(`${server.url}/puzzle/nothing`);
    await page.getByRole("heading", { name: "No such puzzle" }).waitFor();
  });
});
