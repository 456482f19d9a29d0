import assert from "node:assert/strict";
import { test } from "node:test";
import { seatedVisitor, startBrowser } from "../support/browser.js";
import { eventually } from "../support/programs.js";
import { startProxy } from "../support/proxy.js";
import { startServer } from "../support/server.js";

test("no move is sent from an earlier position, or while offline", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const { visitor, rival, game } = await seatedVisitor(server, visit, { side: "attackers" });
  const tryToMove = async () => {
    for (const square of ["f4", "f3"]) await visitor.square(square).click();
    await visitor.square("f4").dragTo(visitor.square("f3"));
  };
  await rival.move(game, 0, "d1-d3");
  await visitor.hasTurn();
  await visitor.page.keyboard.press("ArrowLeft");
  await visitor.seesSquare("d1, attacker");
  await tryToMove();
  await visitor.button("Back to the latest move").click();

  await server.kill();
  await visitor.sees("The connection was lost. Reconnecting…");
  await tryToMove();
  await server.start();
  await visitor.move("h6-h3");
  await visitor.sees("Attackers to move");
  assert.deepEqual(visitor.movesSent, ["h6-h3"]);
});

test("no socket is tried until the server answers, and a held clock stands still", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const root = `http://127.0.0.1:${(await startProxy(t, server)).port}/tafl`;
  const { visitor, rival, game } = await seatedVisitor(server, visit, {
    side: "attackers",
    clock: { initial_ms: 300_000 },
    url: root,
  });
  const { page } = visitor;
  await rival.move(game, 0, "d1-d3");
  await visitor.move("f4-f3");
  await rival.next("state", ({ ply }) => ply === 2);
  await page.clock.install();

  let [sockets, probes] = [0, 0];
  page.on("websocket", () => sockets++);
  await page.route(`${root}/`, (route) =>
    ++probes % 2 ? route.fulfill({ status: 502 }) : route.abort(),
  );
  await server.kill();
  await eventually(() => probes >= 3);
  assert.equal(sockets, 0);
  await server.start();
  await page.unroute(`${root}/`);
  await page.getByText("The connection was lost.").waitFor({ state: "hidden" });
  await eventually(() => visitor.sent.filter(({ type }) => type === "hello").length === 2);

  // The rival, whose turn it is, has not come back.
  const seconds = Math.floor(
    (await server.get(`/api/games/${game}`)).clock.remaining_ms.attackers / 1000,
  );
  const held = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  const face = page.locator(".clock.running [role=timer]");
  await face.getByText(held).waitFor();
  await page.clock.runFor(2000);
  assert.equal(await face.textContent(), held);
  assert.equal(sockets, 1);
});

test("a reload keeps the seat, the name and the history", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const { visitor, rival, game } = await seatedVisitor(server, visit, { side: "defenders" });
  await visitor.rename("Astrid");
  await rival.next("state", ({ players }) => players.attackers?.name === "Astrid");
  await visitor.move("d1-d3");
  await rival.next("state", ({ ply }) => ply === 1);
  await visitor.page.reload();
  await rival.move(game, 1, "f4-f3");
  await visitor.move("d3-d4");
  await rival.next("state", ({ ply }) => ply === 3);
  await visitor.button("d1-d3").waitFor();
  await visitor.page.getByRole("button", { name: /Astrid.*change your name/ }).waitFor();
});

test("a link that dies silently is noticed at both ends, and the lost move is sent again", async (t) => {
  const [server, visit] = await Promise.all([
    startServer(t, { flags: ["--silence-timeout", "3"] }),
    startBrowser(t),
  ]);
  const proxy = await startProxy(t, server);
  const url = `http://127.0.0.1:${proxy.port}/tafl`;
  const { visitor, rival, game } = await seatedVisitor(server, visit, { side: "defenders", url });
  await rival.next("presence", ({ online }) => online.attackers);
  for (const link of proxy.links) Object.assign(link, { losesRequests: true, losesEvents: true });

  const told = visitor.glimpses("Your move will be sent when the connection is back.");
  await visitor.move("d1-d3");
  await eventually(() => !rival.all("presence").at(-1).online.attackers);
  await told;
  await rival.next("state", ({ ply }) => ply === 1);
  await rival.move(game, 1, "f4-f3");
  await visitor.hasTurn();
  assert.deepEqual(visitor.movesSent, ["d1-d3", "d1-d3"]);
});

test("play, invite links and reloads work under a proxy's sub-path", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const root = `http://127.0.0.1:${(await startProxy(t, server)).port}/tafl/`;
  const host = await visit(root);
  const requested = [];
  host.page.on("request", (request) => requested.push(request.url()));
  const link = await host.create({ choices: ["Attackers"] });
  assert.equal(link, `${root}game/${host.game}`);
  const guest = await visit(`${link}/`);
  await guest.button("Join").click();
  await host.page.reload();
  await host.move("d1-d3");
  await guest.seesSquare("d3, attacker");
  assert.ok(requested.length > 0 && requested.every((url) => url.startsWith(root)), `${requested}`);
});

test("a server that has forgotten a guest takes them as a new one", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url);
  await visitor.sees("Play a friend");
  await visitor.page.evaluate(() => localStorage.setItem("taflhall:/:token", "forgotten"));
  await visitor.page.reload();
  await visitor.sees("The server no longer knows this browser");
  await visitor.button("Carry on as a guest").click();
  assert.match(await visitor.create(), /\/game\/\w{12}$/);
});

test("a page that cannot be fetched says so, and comes with the connection or after an upgrade", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url);
  const { page } = visitor;
  await visitor.isGuest();
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Leaderboard" }).dispatchEvent("click");
  await visitor.sees("This page did not load");
  await page.context().setOffline(false);
  await page.getByRole("heading", { name: "Leaderboard" }).waitFor();

  await page.route("**/assets/*.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await Promise.all([page.waitForEvent("load"), visitor.goTo("Settings")]);
  await page.getByRole("heading", { name: "Settings" }).waitFor();
});

test("a page's words and styles come with it, and it is not shown without them", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const { page } = await visit(server.url);
  const firstLoad = await page.evaluate(async () => {
    const urls = [document.scripts[0].src, document.styleSheets[0].href];
    return (await Promise.all(urls.map(async (url) => (await fetch(url)).text()))).join();
  });
  const holds = (text) => firstLoad.includes(text);
  assert.deepEqual(["web.home.", "web.editor.palette", ".palette"].map(holds), [
    true,
    false,
    false,
  ]);

  const loaded = await page.evaluate(() => document.styleSheets[0].href);
  for (const lost of [/\.en\.json$/, /\.css$/]) {
    const isLost = ({ href }) => lost.test(href) && href !== loaded;
    await page.route(isLost, (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.goto(`${server.url}/editor`);
    await page.getByRole("heading", { name: "This page did not load" }).waitFor();
  }
  await page.getByRole("button", { name: "Reload" }).click();
  await page.locator(".palette").waitFor();
  assert.equal(await page.evaluate(() => document.styleSheets.length), 2);
});
