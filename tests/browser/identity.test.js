// Who a browser is, as its tabs and its other devices change that.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  finishedGame,
  member,
  password,
  phone,
  startBrowser,
  Visitor,
} from "../support/browser.js";
import { startServer } from "../support/server.js";
import { Computer } from "../support/terminal.js";

const rapid = { initial_ms: 600_000, increment_ms: 0 };

async function secondTab(visitor) {
  const tab = new Visitor(await visitor.page.context().newPage(), visitor.page.url());
  await tab.page.goto(visitor.page.url());
  await tab.page.locator(".own-name").waitFor();
  return tab;
}

const isNamed = ({ page }, name) => page.getByRole("button", { name }).waitFor();
const hasNoDialog = ({ page }) => page.getByRole("dialog").waitFor({ state: "hidden" });

test("another tab follows a new name, a registration, a signing out and a signing in", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(`${server.url}/import`, phone);
  await visitor.isGuest();
  const tab = await secondTab(visitor);
  await visitor.rename("Sigrid");
  await isNamed(tab, /Sigrid.*change your name/);

  await tab.openAccount();
  await visitor.enter("Register", "Astrid");
  await isNamed(tab, /Astrid.*your account/);
  await hasNoDialog(tab);

  await visitor.openAccount();
  await visitor.button("Sign out").tap();
  await Promise.all([visitor.isGuest(), tab.isGuest()]);
  await isNamed(tab, new RegExp(await visitor.page.locator(".own-name bdi").innerText()));
  await Promise.all([hasNoDialog(visitor), hasNoDialog(tab)]);

  await tab.enter("Sign in", "Astrid");
  await isNamed(visitor, /Astrid.*your account/);
});

test("a browser that is signed out from elsewhere is told, until it has answered", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const elsewhere = await member(server, "Astrid");
  const visitor = await visit(`${server.url}/import`, phone);
  await visitor.enter("Sign in", "Astrid");
  const tab = await secondTab(visitor);

  const changed = "battery staple";
  await elsewhere.ask({ type: "change_password", password, new_password: changed });
  const told = "This browser is no longer signed in as Astrid.";
  await Promise.all([visitor.sees(told), tab.sees(told)]);
  await visitor.page.reload();
  await visitor.sees(told);
  await visitor.inspect("signed out");
  await visitor.submit({ Password: changed });
  for (const one of [visitor, tab]) {
    await isNamed(one, /Astrid.*your account/);
    await hasNoDialog(one);
  }

  await tab.page.close();
  await visitor.page.goto("about:blank");
  await elsewhere.ask({ type: "delete_account", password: changed });
  await visitor.page.goto(`${server.url}/import`);
  await visitor.sees(told);
  await visitor.button("Carry on as a guest").tap();
  await visitor.page.reload();
  await visitor.isGuest();
  assert.equal(await visitor.page.getByRole("dialog").count(), 0);
});

test("a password is as long as it looks, and its refusal goes as it is mended", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const visitor = await visit(`${server.url}/import`, phone);
  const dialog = await visitor.openAccount();
  await dialog.getByRole("radio", { name: "Register" }).check();
  await visitor.sees("at least 8 characters");
  await visitor.submit({ Name: "Astrid", Password: "ᚠᚢᚦᚨᚱᚲᚷ" });
  const refusal = dialog.getByText("A password needs 8 to 256 characters.");
  await refusal.waitFor();
  await visitor.inspect("a refused registration");
  await dialog.getByLabel("Password").fill("ᚠᚢᚦᚨᚱᚲᚷᚹ");
  await refusal.waitFor({ state: "hidden" });
  await visitor.button("Register").tap();
  await isNamed(visitor, /Astrid.*your account/);
});

test("a profile says why the games that it counts are not listed", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const [astrid, bran] = [await member(server, "Astrid"), await member(server, "Bran")];
  const visitor = await visit(`${server.url}/player/Astrid`, phone);
  await visitor.sees("No public games yet.");
  for (let games = 0; games < 3; games++)
    await finishedGame(astrid, bran, { rated: true, private: true, clock: rapid });
  await visitor.page.reload();
  await visitor.sees(/^3 games$/);
  await visitor.sees("The 3 rated games were private, so only their players can see them.");
  await visitor.inspect("a profile with only private games");
  const { stdout } = await new Computer(t, server.url, "cara").run(["profile", "Astrid"]);
  assert.match(stdout, /3 games.*These games were private/s);

  await visitor.enter("Sign in", "Astrid");
  await visitor.page
    .getByRole("link", { name: /Won.*Bran/ })
    .nth(2)
    .waitFor();
});
