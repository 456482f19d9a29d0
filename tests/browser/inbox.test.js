// The inbox, its count in every tab, and being called to a live game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, seatedVisitor, startBrowser, Visitor } from "../support/browser.js";
import { eventually } from "../support/programs.js";
import { startServer } from "../support/server.js";

const slow = { per_move_ms: 86_400_000 };
const live = { initial_ms: 600_000, increment_ms: 0 };

const iconOf = ({ page }) => page.locator("link[rel=icon]").getAttribute("href");

/** A socket that is the same player as the visitor. */
async function socketOf(server, { page }) {
  await page.locator(".own-name").waitFor();
  return server.reconnect({ token: await page.evaluate(() => localStorage["taflhall:/:token"]) });
}

async function openTab(visitor, url) {
  const tab = new Visitor(await visitor.page.context().newPage(), new URL(url).origin);
  await tab.page.goto(url);
  await tab.page.locator(".own-name").waitFor();
  return tab;
}

test("the inbox counts in every tab, and a notice is read by opening its game", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const terms = { device: phone, side: "attackers", clock: slow };
  const { visitor, rival, game } = await seatedVisitor(server, visit, terms);
  await visitor.goTo("Settings");
  const other = await openTab(visitor, `${server.url}/rules`);
  await rival.move(game, 0, "d1-d3");
  for (const tab of [visitor, other]) await tab.button("Inbox, 1 unread").waitFor();
  await eventually(async () => (await visitor.page.title()) === "(1) Settings · taflhall");
  const icon = await fetch(await iconOf(visitor));
  assert.match(await icon.text(), />1<\/text>/);

  const offers = () => visitor.page.getByRole("checkbox", { name: "An offer: Inbox" });
  await offers().uncheck();
  assert.equal(await visitor.page.getByRole("columnheader", { name: "E-mail" }).count(), 0);
  await visitor.inspect("settings");
  const self = await socketOf(server, visitor);
  assert.deepEqual((await self.ask({ type: "notice_ways" })).ways.offer, ["push", "mail"]);

  await visitor.button("Inbox, 1 unread").tap();
  await visitor.inspect("the inbox");
  await visitor.page.getByRole("link", { name: /Unread: Bran played d1-d3/ }).tap();
  await visitor.hasTurn();
  await other.button("Inbox").waitFor();
  assert.doesNotMatch(await other.page.title(), /\(/);
  assert.doesNotMatch(await iconOf(other), /-1\.svg/);

  await rival.ask({ type: "create", variant: "tablut", opponent: self.player.id });
  await other.sees("challenges you");
  await visitor.button("Inbox, 1 unread").waitFor();
  assert.equal(await visitor.page.getByText("challenges you").count(), 0, "it covers no game");
  await visitor.button("Inbox, 1 unread").tap();
  await visitor.button("Decline").waitFor();
  await visitor.inspect("a challenge in the inbox");
  await visitor.button("Decline").tap();
  assert.equal((await rival.next("notice", ({ kind }) => /declined/.test(kind))).read, false);
  await other.button("Inbox").waitFor();
});

test("a live game takes one tab to it, but none out of another live game", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(`${server.url}/rules`, phone);
  const [self, bran] = [await socketOf(server, visitor), await server.guest("Bran")];
  const pair = async (clock) => {
    const { game } = await self.ask({ type: "create", variant: "tablut", clock });
    await bran.ask({ type: "join", game });
    await self.next("notice", (notice) => notice.game === game);
    return game;
  };
  const tabs = [visitor, await openTab(visitor, `${server.url}/leaderboard`)];
  const tabsAt = (game) => tabs.filter(({ page }) => page.url().endsWith(game));

  const unhurried = await pair(slow);
  const first = await pair(live);
  const playing = await eventually(() => tabsAt(first)[0]);
  await playing.page.getByRole("grid").waitFor();
  for (const tab of tabs) await tab.button("Inbox, 1 unread").waitFor();
  assert.deepEqual([tabsAt(unhurried).length, tabsAt(first).length], [0, 1]);

  await visitor.page.context().setOffline(true);
  await playing.sees("Reconnecting");
  const second = await pair(live);
  await visitor.page.context().setOffline(false);
  await eventually(() => tabsAt(second).length === 1);
  await playing.button("Inbox, 1 unread").waitFor();
  assert.deepEqual(tabsAt(first), [playing]);
});
