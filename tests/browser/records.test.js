import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { phone, startBrowser } from "../support/browser.js";
import { startGame, startServer } from "../support/server.js";

const choose = ({ page }, buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name: "games", mimeType: "text/plain", buffer });

test("a downloaded game comes back as an imported one, even in UTF-16", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const { game, astrid } = await startGame(server);
  await astrid.move(game, 0, "d1-d3");
  const visitor = await visit(`${server.url}/game/${game}`, phone);
  const { page } = visitor;
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).tap(),
  ]);
  assert.match(download.suggestedFilename(), /\.otg$/);
  const record = readFileSync(await download.path(), "utf8");

  await visitor.goTo("Import");
  await choose(visitor, Buffer.from(`\ufeff${record}`, "utf16le"));
  await page.getByRole("heading", { name: "Unfinished" }).waitFor();
  await visitor.sees(/^Imported$/);
  await visitor.sees("Astrid");
  await visitor.seesSquare("d3, attacker");
  assert.notEqual(visitor.game, game);
  assert.equal(await page.locator(".whereabouts").count(), 0);
  assert.equal(await page.getByText("1 watching").count(), 0);
  assert.equal(await visitor.field("Link to this game").inputValue(), page.url());
});

test("an import lists its games and faults, and asks when the variant is in doubt", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(`${server.url}/import`);
  const { page } = visitor;
  await choose(visitor, Buffer.alloc(1024 * 1024 + 1, " "));
  await visitor.sees("more than 1 MiB");

  const lines = ["d1-d3 f4-c4", "d1-d3 a1-b2", "h1-h3"].map((moves) => `${moves},0,0,Black\n`);
  const dataTransfer = await page.evaluateHandle((parts) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(parts, "games.csv"));
    return transfer;
  }, lines);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("button", { name: "Copenhagen" }).first().click();
  await visitor.sees("2 games imported");
  await visitor.sees("Line 2:");
  await page.getByRole("link", { name: /Line 3/ }).click();
  await visitor.seesSquare("h3, attacker");
  await page.goBack();
  await visitor.sees("2 games imported");

  await visitor.import("1. d1-d3 f4-c4\n2. h1-h3");
  await page.getByRole("button", { name: "Fetlar" }).click();
  await page.getByRole("heading", { level: 1, name: "Fetlar" }).waitFor();
  await visitor.seesSquare("c4, defender");
});

test("an import's links outlive a reload and a failed import, and its errors do not", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(`${server.url}/import`, phone);
  const { page } = visitor;
  const isGone = (text) => page.getByText(text).waitFor({ state: "hidden" });
  await visitor.button("Import").tap();
  await visitor.sees("There is nothing to import.");
  await visitor.field("Or paste a record").fill("d");
  await isGone("There is nothing to import.");

  await visitor.import("d6-b6,0,0,Ongoing\nd6-c6,0,0,Ongoing\n");
  await visitor.sees("2 games imported");
  await page.reload();
  await visitor.sees("2 games imported earlier");
  await visitor.import("[variant:brandubh]\n1. a1-a2");
  await visitor.sees("Move 1, a1-a2");
  await visitor.inspect("an import's faults and links");
  await visitor.field("Or paste a record").fill("");
  await isGone("Not imported");

  await page.getByRole("link", { name: /Line 2/ }).tap();
  await visitor.seesSquare("c6, attacker");
  await page.goBack();
  await visitor.button("Clear list").tap();
  await page.reload();
  await visitor.button("Import").waitFor();
  assert.equal(await page.getByText("imported earlier").count(), 0);
});

test("a record's notes are on its replay, and its variations open on the analysis board", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(`${server.url}/import`, phone);
  const { page } = visitor;
  await visitor.import(`[event:Harbour Cup]
[time-control:600 5i]
[variant:copenhagen]
1. h1-h3! f8-i8
[A <b>quiet</b> start|Too slow (shapes:red f4-c4)]
1b.1.1a. ..... g5-g2
[Bold]
1b.1.2a. h3-h2xg2
1b.2.1a. ..... a1-a2`);
  await visitor.sees("The rest of this variation is left out");
  await page.getByRole("link", { name: /Line 1/ }).tap();

  const reads = (text) => page.locator(".comment.current", { hasText: text }).waitFor();
  await reads("Too slow");
  await page.locator('[data-shape="f4-c4"]').waitFor();
  await visitor.button("Previous move").tap();
  await reads("A <b>quiet</b> start");
  await page.getByRole("img", { name: "good move" }).waitFor();
  await visitor.inspect("a replay with notes");
  await page.locator("summary", { hasText: "Harbour Cup" }).tap();
  await visitor.sees("600 5i");
  await page.locator("summary", { hasText: "Harbour Cup" }).tap();

  await page.getByRole("button", { name: "g5-g2" }).tap();
  await page.waitForURL(/analysis.*ply=1&moves=g5-g2/);
  await reads("Bold");
  await visitor.seesSquare("g2, defender");
  assert.equal(await page.getByRole("button", { name: "Delete variation" }).count(), 0);
  await visitor.button("Main line").tap();
  await reads("quiet");
  await page.waitForURL(/ply=1$/);
});
