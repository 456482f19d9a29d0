import assert from "node:assert/strict";
import { test } from "node:test";
import { password, phone, seatedVisitor, startBrowser } from "../support/browser.js";
import { startServer } from "../support/server.js";

const hourMs = 3_600_000;

test("a bank is chosen, its invitation has a date, and a vacation is seen by the opponent", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const [astrid, bran] = await Promise.all([visit(server.url, phone), visit(server.url, phone)]);
  await astrid.enter("Register", "Astrid");
  await astrid.openStart("Play a friend");
  await astrid.choose("Clock", "6.5d+10h");
  await astrid.choose("Clock", "Other");
  await astrid.choose("Pace", "Bank of days");
  await astrid.page.getByLabel("Most days for one move").fill("2");
  await astrid.choose("Your side", "Attackers");
  await astrid.inspect("the start dialog");
  await astrid.button("Get a link to send").click();
  await astrid.sees("The invitation stands until");
  assert.deepEqual(astrid.sent.find(({ type }) => type === "create").clock, {
    initial_ms: 168 * hourMs,
    increment_ms: 12 * hourMs,
    max_move_ms: 48 * hourMs,
  });
  await bran.page.goto(astrid.page.url());
  await bran.button("Join").click();

  await astrid.goTo("Settings");
  await astrid.sees("You have 30 days left this year.");
  await astrid.button("Start vacation").click();
  await astrid.sees("You have 23 days left this year.");
  await astrid.inspect("the settings");
  await bran.sees("Astrid is on vacation. Their clock stands still for 6d 23h.");
  await bran.inspect("the game");
  await bran.page
    .getByRole("link", { name: /Astrid/ })
    .first()
    .click();
  await bran.sees("On vacation until");
  await bran.page.goBack();
  await bran.sees("Astrid is on vacation.");

  await astrid.button("Come back now").click();
  await astrid.button("Start vacation").waitFor();
  await bran.page.getByText("Astrid is on vacation.").waitFor({ state: "detached" });
});

test("a clock counts on into byo-yomi, and a move renews the period", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const clock = { initial_ms: 1000, byoyomi_ms: 60_000, periods: 3 };
  const options = { side: "defenders", device: phone, clock };
  const { visitor, rival, game } = await seatedVisitor(server, visit, options);
  await visitor.sees("1s+3×60s");
  await visitor.move("d1-d3", "tap");
  await rival.next("state", ({ ply }) => ply === 1);
  await rival.move(game, 1, "f4-f3");
  const own = visitor.page.getByRole("region", { name: "Attackers" });
  await own.getByText("×3").waitFor();
  await own.getByText(/^0:\d\d$/).waitFor();
  await visitor.move("d3-d2", "tap");
  await own.getByText("1:00").waitFor();
  await visitor.inspect("byo-yomi");
});

test("a phone's status keeps its height, and shows the one note that matters most", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const clock = { initial_ms: 156 * hourMs, increment_ms: 10 * hourMs, max_move_ms: 48 * hourMs };
  const options = { side: "defenders", device: phone, clock };
  const { visitor, rival, game } = await seatedVisitor(server, visit, options);
  const status = visitor.page.locator(".status");
  const { height } = await status.boundingBox();
  const showsOnly = async (text) => {
    await visitor.sees(text);
    assert.equal(await status.locator("p:not(:empty)").filter({ visible: true }).count(), 1, text);
    assert.equal((await status.boundingBox()).height, height, text);
  };
  const play = async (move) => {
    await visitor.move(move, "tap");
    await visitor.button(`Confirm ${move}`).tap();
  };
  await play("d1-d3");
  await rival.next("state", ({ ply }) => ply === 1);
  await rival.move(game, 1, "f4-f3");
  await rival.ask({ type: "register", name: "Bran", password });
  await rival.ask({ type: "vacation", days: 10 });
  await visitor.page.getByRole("region", { name: "Defenders" }).getByText("on vacation").waitFor();
  await showsOnly("left for your move.");
  await play("d3-d2");
  await showsOnly("Bran is on vacation.");
  await rival.ask({ type: "vacation", days: 0 });
  await showsOnly("to keep your seat");
});
