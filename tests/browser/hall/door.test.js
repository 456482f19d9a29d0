import assert from "node:assert/strict";
import { test } from "node:test";
import { member, password, phone, startBrowser } from "../../support/browser.js";
import { operate } from "../../support/cluster.js";
import { startServer } from "../../support/server.js";

/** A server with an admin, and a game between two other accounts. */
async function startClub(t) {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const [admin, astrid, bran] = await Promise.all(
    ["Gunnhild", "Astrid", "Bran"].map((name) => member(server, name)),
  );
  await operate("grant", "Gunnhild", "admin", "--data", server.data);
  await admin.next("rights", ({ role }) => role === "admin");
  const { game } = await astrid.ask({ type: "create", variant: "hnefatafl" });
  await bran.ask({ type: "join", game });
  return { server, visit, admin, bran, game };
}

test("a club's looks, its door and its blocking follow the server without a reload", async (t) => {
  const { server, visit, admin, bran, game } = await startClub(t);
  const guest = await visit(server.url, phone);
  const { page } = guest;
  await guest.isGuest();

  await t.test("any accent stays readable, and the featured game comes first", async () => {
    await admin.ask({
      type: "set_site",
      name: "Orkney Tafl Club",
      welcome: "Come in.\n\nWe meet on <b>Tuesdays</b>.",
      accent: "#ffee00",
      featured: ["brandubh"],
      access: "accounts",
    });
    await guest.sees("We meet on <b>Tuesdays</b>.");
    await page.getByRole("figure").getByText("Brandubh").waitFor();
    assert.equal(await page.title(), "Orkney Tafl Club");
    await guest.inspect("a yellow home page");
    const accent = await guest.link("How to play").evaluate((a) => getComputedStyle(a).color);
    assert.equal(accent, "rgb(255, 238, 0)");
  });

  await t.test("a guest is offered an account, and keeps what they had chosen", async () => {
    const player = await visit(server.url);
    const dialog = await player.openStart("Play the computer");
    await dialog.getByRole("combobox", { name: "Game" }).selectOption({ label: "Tablut" });
    await player.sees("Playing here takes an account.");
    await player.button("Register").click();
    await player.submit({ Name: "Sigrid", Password: password });
    await dialog.locator("[type=submit]").click();
    await player.page.getByRole("heading", { name: "Tablut", level: 1 }).waitFor();
  });

  await t.test("a stranger applies, and is let in at the address that they came for", async () => {
    await page.goto(`${server.url}/game/${game}`);
    await guest.sees("Chat");
    await admin.ask({ type: "set_site", access: "members" });
    await guest.sees("This site is for members.");
    guest.sent.length = 0;
    await page.reload();
    await guest.choose("What would you like to do?", "Ask to join");
    await guest.inspect("the way in");
    await guest.field("Name").fill("Thora");
    await page.getByLabel("Password").fill(password);
    await guest.button("Ask to join").click();
    await guest.sees("You have asked to join");
    const asked = new Set(guest.sent.map(({ type }) => type).filter((type) => type !== "ping"));
    assert.deepEqual([...asked], ["hello", "register", "apply"]);

    await admin.ask({ type: "moderate", player: "Thora", action: "admit" });
    await guest.seesSquare("d1, attacker");
    const status = await page.evaluate(async () => (await fetch("/api/games")).status);
    assert.equal(status, 200);
  });

  await t.test("a blocked player's lines are hidden until they are unblocked", async () => {
    await bran.ask({ type: "chat", game, text: "You all play like sheep" });
    await page.getByRole("tab", { name: "Chat" }).click();
    await guest.button("Options for this line by Bran").click();
    await guest.button("Block").click();
    await page.getByRole("log").getByText("sheep").waitFor({ state: "detached" });
    await guest.goTo("Settings");
    await guest.button("Unblock Bran").click();
    await guest.sees("You have blocked nobody.");
    await page.goBack();
    await page.getByRole("tab", { name: "Chat" }).click();
    await guest.sees("You all play like sheep");
  });

  await t.test("a game that the staff end says so, and why", async () => {
    await admin.ask({ type: "end_game", game, reason: "Abuse" });
    await guest.sees("The staff ended this game. The reason given: “Abuse”");
  });
});
