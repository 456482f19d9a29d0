import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, startBrowser } from "../support/browser.js";
import { startServer } from "../support/server.js";

async function isInView({ page }, locator) {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= page.viewportSize().height;
}

test("the computer", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);

  await t.test("is two taps away on a phone, and has no profile or chat", async () => {
    const visitor = await visit(server.url, phone);
    await visitor.openStart("Play the computer");
    assert.ok(await isInView(visitor, visitor.button("Start game")));
    await visitor.button("Start game").tap();
    await visitor.hasTurn();
    await visitor.sees("Computer level 1");
    assert.equal(await visitor.page.getByRole("link", { name: /Computer/ }).count(), 0);
    assert.equal(await visitor.page.getByRole("region", { name: "Chat" }).count(), 0);
    await visitor.inspect("a game against the computer");
  });

  await t.test(
    "plays on the chosen terms, takes back, declines a draw and plays again",
    async () => {
      const visitor = await visit(server.url);
      const { page } = visitor;
      await visitor.start("Play the computer", { choices: ["2", "Attackers", "10+5 Rapid"] });
      await visitor.sees(/^10\+5$/);
      await Promise.all([visitor.glimpses("The computer is thinking"), visitor.move("d1-d3")]);
      await visitor.hasTurn();
      await visitor.button("Takeback").click();
      await visitor.seesSquare("d1, attacker");
      await visitor.button("Draw").click();
      await visitor.button("Offer a draw").click();
      await page.getByRole("alert").getByText(/\w/).waitFor();

      await visitor.move("d1-d2");
      await visitor.button("d1-d2").waitFor();
      await visitor.button("Resign").click();
      await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
      await visitor.button("Rematch").click();
      await visitor.sees("Game 2");

      const position = "/7/1t2t2/1K5/7/7/5T1/7/";
      await page.goto(`${server.url}/editor?variant=brandubh&position=${position}`);
      await visitor.start("Play the computer");
      await visitor.sees("Computer level 2");
      assert.equal((await server.get(`/api/games/${visitor.game}`)).start.position, position);
    },
  );

  await t.test("gives a hint, which goes when the position does", async () => {
    const query = "variant=brandubh&position=/7/7/1t1K1t1/7/7/7/3t3/&turn=defenders";
    const visitor = await visit(`${server.url}/editor?${query}`, phone);
    const { page } = visitor;
    await visitor.start("Play the computer", { choices: ["Defenders"] });
    await visitor.hasTurn();
    await visitor.button("Hint").tap();
    await visitor.sees("Try d3 to d1.");
    assert.equal(await page.locator(".shape.blue").getAttribute("data-shape"), "d3-d1");
    await visitor.inspect("a hint");
    await visitor.move("d3-d1", "tap");
    await page.locator(".shape, .suggestion").first().waitFor({ state: "detached" });
    await visitor.hasTurn();
    await visitor.button("Hint").press("Enter");
    await visitor.sees(/Try d1 to [ag]1\./);
  });

  await t.test("is told apart from a bot, which has a badge", async () => {
    const bot = await (await server.connect()).hello({ name: "Huginn", bot: true });
    await bot.ask({ type: "create", variant: "tablut" });
    const visitor = await visit(server.url);
    await visitor.page.getByRole("link", { name: /^BOT Huginn/ }).click();
    await visitor.link("BOT Huginn").click();
    await visitor.page.getByRole("heading", { name: "BOT Huginn" }).waitFor();
  });
});
