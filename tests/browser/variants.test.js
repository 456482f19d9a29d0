import assert from "node:assert/strict";
import { test } from "node:test";
import { largestRules, phone, startBrowser } from "../support/browser.js";
import { startServer } from "../support/server.js";

test("each of the other tafl games can be found, read about and started", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url, phone);
  const { page } = visitor;
  const game = page.getByRole("combobox", { name: "Game" });
  await visitor.openStart("Play anyone");
  for (const [name, isToEdge] of [
    ["Fetlar", false],
    ["Copenhagen", false],
    ["Brandubh", false],
    ["Tawlbwrdd", true],
    ["Sea Battle", true],
    ["Tablut", true],
  ]) {
    await game.selectOption({ label: name });
    await page.getByRole("link", { name: "How to play" }).tap();
    await page.getByRole("heading", { level: 1, name }).waitFor();
    await page.locator(".guide .picture").first().waitFor();
    assert.equal(await page.locator(".rules-lead .goal").count(), Number(isToEdge), `${name}`);
    await page.getByRole("link", { name: "Start a game" }).tap();
    await visitor.openStart("Play anyone");
    assert.equal(await game.locator(":checked").textContent(), name);
  }
  await visitor.button("Close").tap();
  await visitor.create({ game: "Tablut", choices: ["Defenders"] });
  await (await server.guest("Bran")).ask({ type: "join", game: visitor.game });
  await visitor.move("e3-b3", "tap");
  await visitor.sees("Attackers to move");
});

test("a rules string is previewed or refused, and its game is listed and played", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const host = await visit(server.url);
  const dialog = await host.openStart("Play anyone");
  await dialog.getByRole("combobox").selectOption("Custom game");
  await dialog.locator("svg.picture").waitFor();
  await dialog.getByText("For experts").click();
  const rival = await server.guest("Bran");
  const refusal = await rival.refused("unknown_variant", { type: "rules", variant: "dim:20" });
  await host.field("OpenTafl rules string").fill("dim:20");
  await host.sees(refusal);
  await host.field("OpenTafl rules string").fill(largestRules);
  await dialog.getByText("A king and 1 defender against 4 attackers").waitFor();
  await host.button("Close").click();
  await host.page.getByRole("figure").getByText("<img>").waitFor();
  await host.create({ game: "Custom game", choices: ["Attackers"] });

  const guest = await visit(server.url, phone);
  await guest.page.getByRole("link", { name: /Custom: <img>/ }).tap();
  await guest.button("Join").tap();
  await host.move("j1-j2");
  await guest.move("j10-r10", "tap");
  await host.seesSquare("r10, king");
  await guest.button("Rules").tap();
  await guest.sees("Capturing the king");
  assert.equal(await guest.page.locator("img").count(), 0);
});
