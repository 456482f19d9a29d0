import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, seatedVisitor, startBrowser } from "../support/browser.js";
import { startProxy } from "../support/proxy.js";
import { startServer } from "../support/server.js";

const confirm = ({ page }, name) => page.getByRole("dialog").getByRole("button", { name }).click();

test("Call off stays what it is when an opponent joins under the question", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const [host, bran] = await Promise.all([visit(server.url, phone), server.guest("Bran")]);
  await host.create({ choices: ["Attackers"] });
  await host.button("Call off").click();
  await bran.ask({ type: "join", game: host.game });
  await host.hasTurn();
  await confirm(host, "Call off");
  assert.equal((await bran.next("state", ({ result }) => result)).result.reason, "aborted");
});

test("an offer is withdrawn, resent chat is said once, and Call off comes too late", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const proxy = await startProxy(t, server);
  const url = `http://127.0.0.1:${proxy.port}/tafl`;
  const options = { side: "defenders", url, device: phone };
  const { visitor, rival, game } = await seatedVisitor(server, visit, options);
  await visitor.button("Draw").click();
  await confirm(visitor, "Offer a draw");
  await visitor.button("Withdraw the offer of a draw").click();
  await rival.next("state", ({ withdrawn }) => withdrawn === "draw");
  await visitor.page.getByRole("region", { name: "Status" }).getByText("was withdrawn").waitFor();

  const links = [...proxy.links];
  for (const link of links) link.losesEvents = true;
  await visitor.page.getByRole("tab", { name: "Chat" }).tap();
  await visitor.field("Chat message").fill("Good luck");
  await visitor.page.keyboard.press("Enter");
  await rival.next("chat");
  for (const { near } of links) near.destroy();
  await visitor.page.getByRole("log").getByText("Good luck").waitFor();
  await visitor.field("Chat message").press("Enter");
  await visitor.move("d1-d3");
  await rival.next("state", ({ ply }) => ply === 1);
  assert.equal(visitor.sent.filter(({ type }) => type === "chat").length, 2);
  assert.equal(rival.all("chat").length, 1);

  await visitor.page.getByRole("tab", { name: "Game" }).tap();
  await visitor.button("Call off").click();
  await rival.move(game, 1, "f4-f3");
  await visitor.hasTurn();
  await confirm(visitor, "Call off");
  await visitor.sees("Both sides have moved, so the game can no longer be called off.");
  assert.equal(await visitor.button("Call off").count(), 0);
});
