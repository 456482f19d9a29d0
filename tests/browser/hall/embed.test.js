import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { phone, startBrowser } from "../../support/browser.js";
import { startGame, startServer } from "../../support/server.js";

/** The club's own website, which is another origin. Returns its address. */
async function startWebsite(t, html) {
  const website = createServer((_request, response) => {
    response.writeHead(200, { "Content-Type": "text/html" }).end(html);
  });
  await once(website.listen(0, "127.0.0.1"), "listening");
  t.after(() => website.close().closeAllConnections());
  return `http://127.0.0.1:${website.address().port}/`;
}

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

test("another site frames a game and the TV, by the code that their pages offer", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const clock = { initial_ms: 600_000, increment_ms: 0 };
  const { game, astrid, bran } = await startGame(server, { clock });
  await astrid.move(game, 0, "d1-d3");
  await bran.move(game, 1, "f4-f3");

  const editor = await visit(`${server.url}/tv`);
  let html = "";
  for (const button of ["Share", "Embed"]) {
    await editor.button(button).click();
    html += await editor.field("Code for your own website").inputValue();
    await editor.button("Close").click();
  }

  const page = await editor.page.context().newPage();
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await page.addInitScript(blockStorage);
  await page.goto(await startWebsite(t, html.replace(/"400"|"520"/g, '"240"')));
  const [frame, tv] = [0, 1].map((n) => page.locator("iframe").nth(n).contentFrame());
  await astrid.move(game, 2, "d3-c3");
  for (const each of [frame, tv]) {
    await each.getByText("Defenders to move").waitFor();
    await each.getByText("Bran").waitFor();
    assert.equal(await each.getByRole("timer").count(), 2);
  }

  await bran.ask({ type: "resign", game });
  await frame.getByText("The attackers win: the defenders resigned.").waitFor();
  await frame.getByRole("button", { name: "Previous move" }).click();
  const isWithin = await frame.locator(".embed").evaluate((table) => {
    const { left, top, right, bottom } = table.getBoundingClientRect();
    return Math.min(left, top) >= 0 && Math.max(right, bottom) <= 240;
  });
  assert.ok(isWithin);
  assert.deepEqual(sockets, []);

  const [tab] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("link").click()]);
  await tab.locator(".steps").getByText("Move 2").waitFor();
  assert.equal(tab.url(), `${server.url}/game/${game}?ply=2`);

  const reader = await visit(`${server.url}/embed/${game}`, phone);
  await reader.sees("Astrid");
  await reader.inspect("an embed");
  await reader.page.goto(`${server.url}/embed/absent`);
  await reader.sees("No such game");
});

test("a closed club's embed tells a stranger so in words", async (t) => {
  const flags = ["--access", "members"];
  const [server, visit] = await Promise.all([startServer(t, { flags }), startBrowser(t)]);
  const page = await (await visit(server.url)).page.context().newPage();
  await page.goto(await startWebsite(t, `<iframe src="${server.url}/embed/tv"></iframe>`));
  await page
    .locator("iframe")
    .contentFrame()
    .getByRole("heading", { name: /members/ })
    .waitFor();
});
