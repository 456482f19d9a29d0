import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { member, password, phone, startBrowser } from "../../support/browser.js";
import { operate } from "../../support/cluster.js";
import { startProxy } from "../../support/proxy.js";
import { startServer } from "../../support/server.js";

const logo = readFileSync(new URL("../../../clients/web/icons/192.png", import.meta.url));

const tabs = ({ page }) => page.getByRole("navigation", { name: "Admin sections" });
const open = (staff, name) => tabs(staff).getByRole("link", { name }).click();
const offers = ({ page }) => page.locator(".admin-actions > button").allInnerTexts();
const textIn = ({ page }, name) => page.getByRole("textbox", { name }).inputValue();

async function grantAdmin(server, name) {
  const { status, stderr } = await operate("grant", name, "admin", "--data", server.data);
  assert.equal(status, 0, stderr);
}

/** Presses the button, and then the one of the same name in the dialog that it opens. */
async function confirm(staff, name) {
  await staff.button(name).click();
  await staff.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** Sends the form that a closed club shows in place of a page. */
async function knock(visitor, name) {
  await visitor.field("Name").fill(name);
  await visitor.page.getByLabel("Password").fill(password);
  await visitor.page.keyboard.press("Enter");
}

async function follow(visit, invitation, name) {
  const newcomer = await visit(invitation);
  await newcomer.button("Register and join").waitFor();
  await knock(newcomer, name);
  await newcomer.page.getByRole("button", { name: "Play a friend" }).waitFor();
  return newcomer;
}

test("a new server becomes a closed, named club with a member and a muted troll", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const admin = await visit(`${server.url}/admin`, phone);
  await admin.sees("taflhall-server grant NAME admin");
  await admin.inspect("the page for those who are not staff");
  await admin.enter("Register", "Gunnhild");
  await grantAdmin(server, "Gunnhild");

  await open(admin, "Site");
  await admin.field("Site name").fill("Orkney Tafl Club");
  await admin.page.getByRole("radio", { name: "Members only" }).check();
  await admin.button("Save changes").click();
  await admin.sees("their games in progress are cut off");
  await admin.button("Close the site").click();
  await admin.sees("Saved.");

  await open(admin, "Members");
  await admin.button("New invitation").click();
  await admin.submit({ "People it lets in": "2" });
  const invitation = await textIn(admin, "Invitation link");
  const [astrid, troll] = await Promise.all(
    ["Astrid", "Grendel"].map((name) => follow(visit, invitation, name)),
  );

  await open(admin, "Reports");
  await admin.sees("No reports are waiting.");
  const game = await astrid.create();
  await troll.page.goto(game);
  await troll.button("Join").click();
  await astrid.sees("Grendel");
  await troll.field("Chat message").fill("You play like a <b>sheep</b>");
  await troll.button("Send").click();
  await astrid.button("Options for this line by Grendel").click();
  await astrid.page.getByRole("dialog").getByRole("button", { name: "Report" }).click();
  await astrid.submit({ "What is wrong? (optional)": "He never stops" });
  await astrid.button("Done").click();

  await admin.sees("You play like a <b>sheep</b>");
  await admin.sees("He never stops");
  await admin.inspect("a report");
  await admin.button("Mute").click();
  await admin.choose("For how long", "A week");
  await admin.submit({ "Reason, for the log (optional)": "Insults" });
  await admin.sees("Grendel is muted until");
  assert.equal(admin.sent.findLast(({ type }) => type === "moderate").minutes, 7 * 24 * 60);
  await troll.sees("The staff have muted you until");
  assert.equal(await troll.field("Chat message").count(), 0);

  await admin.button("Remove the line").click();
  await astrid.page.getByRole("log").getByText("sheep").waitFor({ state: "detached" });
  await admin.button("Close the report").click();
  await admin.sees("No reports are waiting.");
  await open(admin, "Log");
  await admin.sees("Gunnhild muted Grendel.");
  await admin.sees("The operator made Gunnhild an admin.");
  await admin.inspect("the log");

  const stranger = await visit(game);
  await stranger.sees("This site is for members.");
  await stranger.page.getByRole("heading", { name: "Orkney Tafl Club" }).waitFor();
  assert.doesNotMatch(await stranger.page.locator("body").innerText(), /Astrid|Grendel|Gunnhild/);
});

test("the staff's page", async (t) => {
  const flags = ["--access", "members"];
  const [server, visit] = await Promise.all([startServer(t, { flags }), startBrowser(t)]);
  const [gunnhild, astrid, bran] = await Promise.all(
    ["Gunnhild", "Astrid", "Bran"].map((name) => member(server, name)),
  );
  await grantAdmin(server, "Gunnhild");
  await gunnhild.next("rights", ({ role }) => role === "admin");
  const staff = await visit(`${server.url}/admin#site`, phone);
  const { page } = staff;
  await knock(staff, "Gunnhild");

  await t.test("keeps what was typed, sends only that, and locks what a flag fixes", async () => {
    await staff.sees("the server’s operator has set this with --access");
    assert.ok(await page.getByRole("radio", { name: "Accounts play" }).isDisabled());
    const tooLong = "Skol!\n".repeat(50);
    await staff.field("Welcome text").fill(tooLong);
    await staff.button("Save changes").click();
    await page.getByRole("alert").getByText(/40/).waitFor();
    await staff.inspect("the site's settings");
    await open(staff, "Log");
    await open(staff, "Site");
    assert.equal(await textIn(staff, "Welcome text"), tooLong);

    await staff.field("Welcome text").fill("Skol!");
    await staff.button("Save changes").click();
    await staff.sees("Saved.");
    const { id: _, ...saved } = staff.sent.findLast(({ type }) => type === "set_site");
    assert.deepEqual(saved, { type: "set_site", welcome: "Skol!" });
  });

  await t.test("takes a logo, and says what is wrong with one", async () => {
    const upload = (name, mimeType, buffer) =>
      page.getByLabel("Upload a logo").setInputFiles({ name, mimeType, buffer });
    await upload("logo.gif", "image/gif", logo);
    await staff.sees("logo.gif is not a PNG, JPEG, WebP or SVG picture.");
    await upload("logo.png", "image/png", Buffer.alloc(300 * 1024));
    await staff.sees("logo.png is 300 KiB, and a logo can be 256 KiB at most.");
    await upload("logo.png", "image/png", logo);
    await page.getByAltText("The present logo").evaluate((image) => image.decode());
    await staff.button("Remove").click();
    await page.getByAltText("The present logo").waitFor({ state: "detached" });
  });

  await t.test("answers applications as they come", async () => {
    await astrid.ask({ type: "apply", note: "I come on Tuesdays" });
    await tabs(staff)
      .getByRole("link", { name: /Members.*1 waiting/ })
      .click();
    await staff.sees("I come on Tuesdays");
    await staff.inspect("the members");
    await staff.button("Admit").click();
    await staff.sees("Nobody is waiting to join.");
    await astrid.next("rights", (rights) => rights.member);

    await bran.ask({ type: "apply" });
    await confirm(staff, "Turn down");
    await staff.sees("Bran has been turned down.");
    await bran.refused("members_only", { type: "players" });
  });

  await t.test("finds a player, and hands over their new password", async () => {
    await open(staff, "Players");
    await staff.sees("Not a member");
    await staff.inspect("the players");
    await page.getByRole("searchbox").fill("ast");
    await page.getByRole("link", { name: "Bran" }).waitFor({ state: "detached" });
    await page.getByRole("link", { name: "Astrid" }).click();
    await confirm(staff, "Reset password");
    const secret = await textIn(staff, "New password");
    await staff.inspect("a new password");
    await (await server.guest("Back")).ask({ type: "sign_in", name: "Astrid", password: secret });
    await staff.button("Close").click();
    await confirm(staff, "Make admin");
    await staff.button("Remove from staff").waitFor();
  });

  await t.test("gives a backup for the password", async () => {
    await open(staff, "Health");
    await staff.sees("All is well.");
    await staff.inspect("the health");
    await staff.button("Download a backup").click();
    await staff.submit({ "Your password": "not the password" });
    await page.getByRole("dialog").getByRole("alert").getByText("password").waitFor();
    const download = page.waitForEvent("download");
    await staff.submit({ "Your password": password });
    assert.match(readFileSync(await (await download).path(), "latin1"), /^SQLite format 3/);
  });

  await t.test("makes invitations that lead under a base path, and revokes them", async () => {
    const root = `http://127.0.0.1:${(await startProxy(t, server)).port}/tafl/`;
    const proxied = await visit(`${root}admin#members`);
    await knock(proxied, "Gunnhild");
    await proxied.button("New invitation").click();
    await proxied.button("Make the link").click();
    const [page, code] = (await textIn(proxied, "Invitation link")).split("#");
    assert.equal(page, `${root}join`);
    await confirm(proxied, "Revoke");
    await proxied.sees("No invitation is open.");
    await bran.refused("bad_link", { type: "accept_invitation", code });
  });

  await t.test("offers a moderator only what a moderator may do", async () => {
    await gunnhild.ask({ type: "moderate", player: "Gunnhild", action: "make_moderator" });
    await staff.sees("No reports are waiting.");
    const sections = await tabs(staff).getByRole("link").allInnerTexts();
    assert.deepEqual(sections, ["Reports", "Players", "Log"]);
    await page.goto(`${server.url}/admin#players/${bran.player.id}`);
    await staff.sees("Not a member");
    assert.deepEqual(await offers(staff), ["Mute", "Ban", "Reset password", "Remove name"]);
    await page.goto(`${server.url}/admin#players/${astrid.player.id}`);
    await staff.sees("You can act only on players of a lower rank than yours.");
    assert.deepEqual(await offers(staff), []);
  });
});
