import assert from "node:assert/strict";
import { test } from "node:test";
import { password, phone, startBrowser } from "../support/browser.js";
import { linksIn, mailSettings, startMailbox, tokenIn } from "../support/mailbox.js";
import { eventually } from "../support/programs.js";
import { startServer } from "../support/server.js";
import { stores } from "../support/stores.js";

const address = "astrid.daughter.of.a.long.line@players.club.example";

test("under a sub-path, an address is confirmed, resets a password and unsubscribes", async (t) => {
  const [store, mailbox] = await Promise.all([stores.sqlite(), startMailbox(t)]);
  const [server, visit] = await Promise.all([
    startServer(t, { ...store.options, flags: ["--base-path", "/tafl"] }),
    startBrowser(t),
  ]);
  const site = `${server.url}/tafl`;
  const home = await visit(`${site}/settings`, phone);
  await (await home.openAccount()).getByRole("radio", { name: "Sign in" }).check();
  assert.equal(await home.link("Forgot your password?").count(), 0);
  await home.button("Close").click();
  await home.enter("Register", "Astrid");

  // Only now is the port known, which the links must have.
  await server.stop();
  server.env = mailSettings(mailbox.url, site);
  await server.start();
  await home.button("Add an address").click();
  await home.inspect("the address dialog");
  await home.submit({ "E-mail address": address, "Your password here": password });
  await home.sees("Not confirmed");
  await home.inspect("an unconfirmed address");
  await home.page.goto(linksIn(await mailbox.next())[0]);
  await home.button("Confirm").click();
  await home.sees("Your address is confirmed.");

  const away = await visit(`${site}/`, phone);
  const asked = [];
  away.page.on("request", (request) => asked.push(request.url(), request.headers().referer));
  await (await away.openAccount()).getByRole("radio", { name: "Sign in" }).check();
  await away.link("Forgot your password?").click();
  await away.field("E-mail address").fill(address);
  await away.inspect("asking for a link");
  await away.button("Send a link").click();
  await away.sees("a link is on its way");
  const reset = await mailbox.next();
  const follow = async () => {
    await away.page.goto(linksIn(reset)[0]);
    await away.page.getByLabel("New password").fill("battery staple");
    await away.button("Save and sign in").click();
  };
  await follow();
  await away.page.getByRole("button", { name: /Astrid.*your account/ }).waitFor();
  assert.equal(away.page.url(), `${site}/`);
  await home.sees("no longer signed in");
  await follow();
  await away.sees("This link is wrong, used or too old.");
  await away.inspect("a used link");
  assert.ok(!asked.join().includes(tokenIn(reset)));

  const bran = await server.guest("Bran");
  await bran.ask({ type: "create", variant: "tablut", opponent: "Astrid" });
  await away.page.goto(`${site}/settings`);
  await away.sees("at most one mail an hour");
  await eventually(() => store.run("UPDATE mail_outbox SET due_ms = 0 RETURNING kind"));
  await home.button("Carry on as a guest").click();
  const digest = linksIn(await mailbox.next());
  await home.page.goto(digest[0]);
  await home.button("Sign in").waitFor();
  await home.page.goto(digest.at(-1));
  await home.button("Unsubscribe").click();
  await home.sees("No more notices will be mailed to you.");
  await home.inspect("unsubscribed");
  await home.link("Settings").click();
  await home.sees("sign in to choose which");
  assert.equal(await home.page.getByRole("columnheader", { name: "E-mail" }).count(), 0);

  await away.button("Remove").click();
  await away.submit({ "Your password here": "battery staple" });
  await away.button("Add an address").waitFor();
});
