import assert from "node:assert/strict";
import { test } from "node:test";
import { member, password, phone, startBrowser } from "../support/browser.js";
import { startServer } from "../support/server.js";

const alertIn = ({ page }, text) =>
  page.getByRole("dialog").getByRole("alert").getByText(text).waitFor();

test("an account keeps its games, moves to another device, and is left and deleted", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  await member(server, "Bran");
  const [home, away] = [await visit(server.url), await visit(server.url, phone)];
  await home.create();
  await (await home.openAccount()).getByRole("radio", { name: "Register" }).check();
  await home.submit({ Name: "bran", Password: password });
  await alertIn(home, /name/i);
  await home.submit({ Name: "Astrid", Password: "short" });
  await alertIn(home, /8/);
  await home.button("Close").click();
  await home.enter("Register", "Astrid");

  await (await away.openAccount()).getByRole("radio", { name: "Sign in" }).check();
  await away.submit({ Name: "Astrid", Password: "not the password" });
  await alertIn(away, /password/);
  await away.button("Close").click();
  await away.enter("Sign in", "Astrid");
  await away.page.getByRole("region", { name: "Your games" }).getByRole("link").click();
  assert.equal(away.game, home.game);

  await away.openAccount();
  await away.button("Change password").click();
  await away.submit({ "Current password": password, "New password": "battery staple" });
  await alertIn(away, "Your password has been changed.");
  await home.button("Carry on as a guest").click();
  await home.isGuest();
  await home.button("Join").waitFor();
  await away.button("Sign out").click();
  await away.isGuest();

  const otherTab = await home.page.context().newPage();
  await otherTab.goto(`${server.url}/leaderboard`);
  await otherTab.getByRole("button", { name: /change your name/ }).waitFor();
  await home.enter("Sign in", "Astrid", "battery staple");
  await otherTab.getByRole("button", { name: /Astrid.*your account/ }).waitFor();
  await otherTab.close();

  await home.openAccount();
  await home.button("Delete account").click();
  await home.submit({ Password: password });
  await alertIn(home, /password/);
  await home.submit({ Password: "battery staple" });
  await home.isGuest();
  await home.page.goto(`${server.url}/player/Astrid`);
  await home.sees("No such player");
});

test("a remembered name that has become an account's gives way to another", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  await member(server, "Bran");
  const visitor = await visit(server.url);
  await visitor.isGuest();
  await visitor.page.evaluate(() => {
    localStorage.clear();
    localStorage.setItem("taflhall:/:name", "Bran");
  });
  await visitor.page.reload();
  await visitor.isGuest();
  const names = visitor.sent.filter(({ type }) => type === "hello").map(({ name }) => name);
  assert.equal(names[1], "Bran");
  assert.match(await visitor.page.locator(".own-name").innerText(), new RegExp(`^${names[2]}`));
});

test("a seated guest whose name an account takes sees the new one in the masthead", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url);
  const ownName = visitor.page.locator(".own-name");
  await visitor.rename("Sigrid");
  await ownName.getByText("Sigrid", { exact: true }).waitFor();
  await visitor.create();
  const { players } = await server.get(`/api/games/${visitor.game}`);
  const { id } = Object.values(players).find(Boolean);
  const { player } = await (await member(server, "Sigrid")).ask({ type: "profile", player: id });
  assert.notEqual(player.name, "Sigrid");
  await ownName.getByText(player.name, { exact: true }).waitFor();
});

test("a banned player is told so, and the page stops connecting", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(server.url);
  const { page } = visitor;
  await visitor.isGuest();
  await page.clock.install();
  let connections = 0;
  await page.routeWebSocket("**/ws", (socket) => {
    connections++;
    socket.onMessage((frame) => {
      const refusal = { type: "error", code: "banned", message: "The operator has banned you." };
      socket.send(JSON.stringify({ ...refusal, re: JSON.parse(frame).id }));
    });
  });
  await page.reload();
  await visitor.sees("The operator has banned you.");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.clock.runFor(60_000);
  assert.equal(await page.getByText("Reconnecting").count(), 0);
  assert.equal(connections, 1);
});
