import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, startBrowser } from "../support/browser.js";
import { startProxy } from "../support/proxy.js";
import { startServer } from "../support/server.js";

test("/rules shows the pieces, tells the games apart and leads to each, under a sub-path", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const root = `http://127.0.0.1:${(await startProxy(t, server)).port}/tafl/`;
  const visitor = await visit(`${root}rules/`, phone);
  const { page } = visitor;
  await page.getByRole("heading", { level: 1, name: "How to play" }).waitFor();
  assert.equal(page.url(), `${root}rules`);
  const pictured = () => page.locator(".legend li:has(svg) b").allInnerTexts();
  const taflThings = ["Attacker", "Defender", "King", "Throne", "Corner"];
  assert.deepEqual(await pictured(), [...taflThings, "Gold", "Silver"]);
  const summaries = await page.locator(".rule-books p").allInnerTexts();
  assert.deepEqual([summaries.length, new Set(summaries).size], [12, 12]);
  const names = await page.locator(".rule-books h3").allInnerTexts();
  assert.deepEqual(names.slice(0, 2), ["Hnefatafl", "Fidchell"]);
  await visitor.inspect("the rules");

  await page.getByRole("link", { name: /^Brandubh/ }).tap();
  await visitor.sees("The throne is the marked square in the middle, d4.");
  assert.deepEqual(await pictured(), taflThings);
  assert.doesNotMatch(await page.locator("main").innerText(), /\b(rank|file)s?\b/i);
  await visitor.inspect("a guide");

  await visitor.link("All the games").tap();
  await page.getByRole("link", { name: /^Sea/ }).tap();
  await page.locator(".guide").getByText("There is no throne.").waitFor();
  assert.deepEqual(await pictured(), ["Attacker", "Defender", "King"]);
});

test("the icon is found from every page, however it was reached", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(`${server.url}/rules`, phone);
  const { page } = visitor;
  const iconStatus = async () => {
    const url = await page.locator("link[rel=icon]").evaluate((link) => link.href);
    return (await fetch(url)).status;
  };
  await page.getByRole("link", { name: /^Tablut/ }).tap();
  assert.equal(await iconStatus(), 200);
  await page.goto(`${server.url}/import`);
  await visitor.import("[variant:brandubh]\n1. d2-b2");
  await page.waitForURL(/\/game\//);
  assert.equal(await iconStatus(), 200);
  await page.reload();
  await page.getByRole("link", { name: "taflhall" }).tap();
  assert.equal(await iconStatus(), 200);
});
