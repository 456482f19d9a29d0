import assert from "node:assert/strict";
import { test } from "node:test";
import { largestRules, phone, startBrowser } from "../support/browser.js";
import { startServer } from "../support/server.js";

test("each of the other tafl games can be found, read about and started", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url, phone);
  const { page } = visitor;
  await page.getByText("More games").tap();
  for (const [name, isToEdge] of [
    [/Fetlar/, false],
    [/Copenhagen/, false],
    [/Brandubh/, false],
    [/Tawlbwrdd/, true],
    [/Sea/, true],
    [/Tablut/, true],
  ]) {
    await page.getByRole("radio", { name }).check();
    await page.getByRole("link", { name: "How to play" }).tap();
    await page.getByRole("heading", { level: 1, name }).waitFor();
    await page.locator(".guide .picture").first().waitFor();
    assert.equal(await page.locator(".rules-lead .goal").count(), Number(isToEdge), `${name}`);
    await page.getByRole("link", { name: "Start a game" }).tap();
    assert.ok(await page.getByRole("radio", { name }).isChecked());
  }
  await visitor.create({ game: "Tablut", choices: ["Defenders"] });
  await (await server.guest("Bran")).ask({ type: "join", game: visitor.game });
  await visitor.move("e3-b3", "tap");
  await visitor.sees("Attackers to move");
});

test("a rules string is previewed or refused, and its game is listed and played", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const host = await visit(server.url);
  await host.page.getByText("More games").click();
  await host.page.getByRole("radio", { name: "Custom" }).check();
  await host.page.locator(".custom-preview .picture").waitFor();
  const rival = await server.guest("Bran");
  const refusal = await rival.refused("unknown_variant", { type: "rules", variant: "dim:20" });
  await host.field("OpenTafl rules string").fill("dim:20");
  await host.sees(refusal);
  await host.field("OpenTafl rules string").fill(largestRules);
  await host.page.locator(".custom-preview").getByText("<img>").waitFor();
  await host.create({ game: "Custom", choices: ["Attackers"] });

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
