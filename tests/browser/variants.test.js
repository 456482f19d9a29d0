import assert from "node:assert/strict";
import { test } from "node:test";
import { largestRules, phone, seatedVisitor, startBrowser } from "../support/browser.js";
import { berserkRun } from "../support/games.js";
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
    ["Berserk", false],
    ["Tawlbwrdd", true],
    ["Sea Battle", true],
    ["Tablut", true],
  ]) {
    await game.selectOption({ label: name });
    await visitor.link("How to play").tap();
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

test("a game's forms are chosen under it, and each has its own rules", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url, phone);
  const { page } = visitor;
  const dialog = await visitor.openStart("Play the computer");
  const games = await dialog.getByRole("option").allTextContents();
  assert.deepEqual(games.slice(0, 2), ["Hnefatafl", "Fidchell"]);
  assert.deepEqual(
    games.filter((name) => /Tablut|Fidchell/.test(name)),
    ["Fidchell", "Tablut"],
  );
  await dialog.getByRole("combobox", { name: "Game" }).selectOption({ label: "Tablut" });
  await visitor.choose("Form", "Attackers first");
  await visitor.link("How to play").tap();
  await page.getByRole("heading", { level: 1, name: "attackers first" }).waitFor();
  await visitor.link("Ashton’s").tap();
  await page.getByRole("heading", { name: "Camps" }).waitFor();
  await visitor.inspect("Ashton's rules");
  await visitor.link("Start a game").tap();
  await visitor.start("Play the computer", { choices: ["Defenders"] });
  await visitor.seesSquare("e1, attacker, attackers’ camp");
  await visitor.move("e3-d3", "tap");
  await visitor.sees("Move 2");
});

test("a piece that must go on is selected, and a premove waits for the whole turn", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const [host, guest] = [await server.guest("Astrid"), await visit(server.url)];
  const { game } = await host.ask({ type: "create", side: "attackers", ...berserkRun });
  await guest.page.goto(`${server.url}/game/${game}`);
  await guest.button("Join").click();
  await guest.page.locator(".plannable").first().waitFor();
  for (const square of ["h9", "h8"]) await guest.square(square).click();
  await host.move(game, 0, "c6-c2");
  await guest.sees("Attackers go on");
  await host.move(game, 1, "c2-c5");
  assert.equal((await host.next("state", ({ ply }) => ply === 3)).last.move, "h9-h8");

  const terms = { device: phone, side: "defenders", ...berserkRun };
  const { visitor } = await seatedVisitor(server, visit, terms);
  await visitor.move("c6-c2", "tap");
  await visitor.sees("Go on with the same piece");
  await visitor.square("j10").tap();
  await visitor.page.locator(".board-note").getByText("c2 captured, and must go on").waitFor();
  assert.equal(await visitor.square("c2").getAttribute("aria-selected"), "true");
  await visitor.inspect("between two steps");
  await visitor.square("c5").tap();
  await visitor.sees("Attackers went on from c2 to c5, capturing d5.");
  assert.deepEqual(visitor.movesSent, ["c6-c2", "c2-c5"]);
});

test("the editor has a variant's officers, and a phone magnifies the largest board", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const terms = { device: phone, variant: "alea-evangelii", side: "defenders" };
  const { visitor, rival } = await seatedVisitor(server, visit, terms);
  const { page } = visitor;
  await visitor.button("Magnify the board").tap();
  assert.ok((await visitor.square("c1").boundingBox()).width > 32);
  await visitor.inspect("a magnified board");
  await visitor.move("c1-c4", "tap");
  assert.equal((await rival.next("state", ({ ply }) => ply === 1)).last.move, "c1-c4");

  await page.goto(`${server.url}/editor?variant=berserk`);
  await visitor.seesSquare("f2, attackers’ commander");
  await page.getByRole("radio", { name: "Knight" }).check();
  await visitor.square("c3").tap();
  await visitor.seesSquare("c3, defenders’ knight");
  await visitor.inspect("the editor");
});
