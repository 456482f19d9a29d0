import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { finishedGame, member, phone, startBrowser } from "../support/browser.js";
import { startGame, startServer } from "../support/server.js";

const link = ({ page }, name) => page.getByRole("link", { name }).first();

/** Each side makes a move, so that the game counts, and then `loser` resigns. */
async function playAndResign(server, winner, loser) {
  const { players } = await server.get(`/api/games/${winner.game}`);
  const winnerAttacks = players.attackers.name === "Astrid";
  await (winnerAttacks ? winner : loser).move("d1-d3");
  await (winnerAttacks ? loser : winner).move("f4-f3");
  await (winnerAttacks ? winner : loser).hasTurn();
  await loser.button("Resign").click();
  await loser.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await winner.sees("You won");
}

test("two guests register, are paired, play a rated game and a rematch, and are ranked", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const [astrid, bran] = [await visit(server.url), await visit(server.url, phone)];
  await astrid.openStart("Play anyone");
  await astrid.sees("Rated games need an account.");
  await astrid.button("Close").click();
  await astrid.enter("Register", "Astrid");
  await bran.enter("Register", "Bran");
  await astrid.start("Play anyone", { choices: ["5+3 Blitz"] });
  await link(bran, /Astrid 1500.*5\+3 · Rated/).waitFor();
  await bran.start("Play anyone", { choices: ["5+3 Blitz"] });
  await bran.page.waitForURL(astrid.page.url());
  await playAndResign(server, astrid, bran);

  const first = astrid.game;
  await bran.button("Rematch").tap();
  await astrid.button("Accept the rematch").click();
  for (const { page } of [astrid, bran]) await page.waitForURL((url) => !url.href.includes(first));
  await playAndResign(server, astrid, bran);

  const { players, rating_change } = await server.get(`/api/games/${astrid.game}`);
  const [side, { rating: before }] = Object.entries(players).find(
    ([, { name }]) => name === "Astrid",
  );
  const rating = before + rating_change[side];
  assert.ok(rating > before && before > 1500);
  await bran.goTo("Leaderboard");
  await bran.page.getByRole("row", { name: new RegExp(`^1 .*Astrid ${rating} ?\\? 2$`) }).waitFor();
  await bran.page.getByRole("row", { name: /^2 .*Bran 1[0-4]\d\d/ }).waitFor();
  await link(bran, "Astrid").tap();
  await bran.page.getByRole("img", { name: `over 2 games: from 1500 to ${rating}` }).waitFor();
  assert.equal(await bran.page.getByRole("link", { name: /^Won.*Bran.*5\+3 · Rated/ }).count(), 2);
});

test("a challenge is noticed on any page, and is declined or accepted", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const bran = await member(server, "Bran");
  const visitor = await visit(server.url, phone);
  const { page } = visitor;
  await visitor.openStart("Play a friend");
  await visitor.choose("Clock", "Other");
  await page.getByLabel("Minutes each").fill("7.5");
  await page.getByLabel("Friend’s account name").fill("Nobody");
  await visitor.button("Send challenge").tap();
  await page.getByRole("alert").getByText(/./).waitFor();
  await page.getByLabel("Friend’s account name").fill("Bran");
  await visitor.button("Send challenge").tap();
  const { card } = await bran.next("challenge");
  assert.deepEqual(card.clock, { initial_ms: 450_000, increment_ms: 5000 });

  await page.goto(`${server.url}/player/Bran`);
  await visitor.button("Challenge").tap();
  await visitor.choose("Pace", "Days a move");
  await visitor.button("Send challenge").tap();
  assert.deepEqual((await bran.next("challenge")).card.clock, { per_move_ms: 259_200_000 });

  await visitor.goTo("Leaderboard");
  const opponent = Object.values(card.players).find(Boolean).id;
  const challenge = () =>
    bran.ask({ type: "create", variant: "hnefatafl", side: "defenders", opponent });
  const declined = await challenge();
  await visitor.button("Decline").tap();
  await bran.next("state", ({ game, status }) => game === declined.game && status === "over");
  await page.getByText("challenges you").waitFor({ state: "detached" });

  const accepted = await challenge();
  await visitor.button("Answer later").tap();
  await bran.ask({ type: "join", game: card.game });
  await page.waitForURL(`**/game/${card.game}`);
  await link(visitor, "taflhall").tap();
  await page.getByRole("region", { name: "Challenges" }).getByText("Accept").tap();
  await visitor.hasTurn();
  assert.equal(visitor.game, accepted.game);

  await visitor.page.goto(server.url);
  await visitor.create();
  await link(visitor, "taflhall").tap();
  const own = page.getByRole("region", { name: "Your games" }).getByRole("link");
  await visitor.button("Show all 4 games").tap();
  await own.nth(3).waitFor();
  assert.match(await own.first().innerText(), /Your move/);
});

test("slow challenges are accepted one after another, and the last opens its board", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url, phone);
  await visitor.enter("Register", "Astrid");
  for (const name of ["Bran", "Cara"]) {
    const rival = await member(server, name);
    const opponent = (await rival.ask({ type: "profile", player: "Astrid" })).player.id;
    await rival.ask({
      type: "create",
      variant: "tablut",
      clock: { per_move_ms: 259_200_000 },
      opponent,
    });
  }
  const accepts = visitor.page.getByRole("region", { name: "Challenges" }).getByText("Accept");
  await accepts.nth(1).waitFor();
  await visitor.page.clock.setFixedTime(Date.now());
  await accepts.first().tap();
  await accepts.nth(1).waitFor({ state: "detached" });
  await accepts.tap(); // the second of a double tap
  await visitor.page.clock.setFixedTime(Date.now() + 1000);
  assert.equal(visitor.sent.filter(({ type }) => type === "join").length, 1);
  await accepts.tap();
  await visitor.page.waitForURL("**/game/*");
});

test("a profile pages through its games, and exports them all as one record", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const [sigrid, bran] = [await member(server, "Sigríð Ó"), await server.guest("Bran")];
  await finishedGame(bran, sigrid);
  for (let n = 0; n < 22; n++) await finishedGame(sigrid, bran);
  const visitor = await visit(`${server.url}/player/Sigríð Ó`);
  const games = visitor.page.getByRole("region", { name: "Games" }).getByRole("listitem");
  await games.first().waitFor();
  assert.equal(await games.count(), 20);
  await visitor.button("Older games").click();
  await games.nth(22).getByText("Lost").waitFor();
  assert.equal(await visitor.button("Older games").count(), 0);

  const saved = visitor.page.waitForEvent("download");
  await visitor.button("Export games").click();
  const download = await saved;
  assert.match(download.suggestedFilename(), /\.otg$/);
  const body = readFileSync(await download.path());
  const report = await (await fetch(`${server.url}/api/import`, { method: "POST", body })).json();
  assert.deepEqual([report.games.length, report.faults], [23, []]);
});

test("TV waits for a game, shows it, and moves on when it ends", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url, phone);
  await visitor.goTo("TV");
  await visitor.sees("Nothing on TV just now");
  const { astrid, bran, game } = await startGame(server);
  await astrid.move(game, 0, "d1-d3");
  await visitor.seesSquare("d3, attacker");
  await bran.move(game, 1, "f4-f3");
  await startGame(server, { variant: "fidchell" });
  await bran.ask({ type: "resign", game });
  await visitor.page.getByRole("heading", { name: "Fidchell" }).waitFor();
  assert.equal(visitor.page.url(), `${server.url}/tv`);
});

test("an open game shows whether its host is there", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const host = await server.guest("Astrid");
  await host.ask({ type: "create", variant: "brandubh" });
  const bran = await visit(server.url, phone);
  await link(bran, /Astrid online/).waitFor();
  host.socket.close();
  await link(bran, /Astrid away/).waitFor();
});
