import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { password, register } from "../../support/cluster.js";
import {
  linksIn,
  mailSettings,
  smtpPassword,
  startMailbox,
  tokenIn,
} from "../../support/mailbox.js";
import { eventually } from "../../support/programs.js";
import { Server, startGame, startServer } from "../../support/server.js";
import { stores } from "../../support/stores.js";
import { makeCertificate } from "../../support/terminal.js";

const address = "astrid@players.example";

async function giveAddress(server, name = "Astrid") {
  const client = await server.guest(name, { headers: { Host: "elsewhere.example" } });
  await register(client);
  await client.ask({ type: "set_email", password, address });
  return client;
}

async function checkDigest({ store, mailbox, one, two, astrid }) {
  await astrid.ask({ type: "notice_ways", ways: { challenge: ["inbox", "mail"] } });
  const rival = await two.guest(".<b>Bcc: =41 Þór</b>");
  const { game } = await rival.ask({
    type: "create",
    variant: "tablut",
    opponent: astrid.player.id,
  });
  const notice = await astrid.next("notice");
  await store.run("UPDATE mail_outbox SET due_ms = 0");
  const digest = await mailbox.next();
  assert.deepEqual(digest.recipients, [address]);
  assert.equal(digest.subject, "1 unread notice at taflhall");
  assert.equal(digest.html, false);
  assert.ok(digest.text.includes(rival.player.name));
  assert.ok(digest.text.includes(`${notice.message}\nhttps://club.example/tafl/game/${game}\n`));

  const token = tokenIn(digest);
  assert.deepEqual(
    digest.headerLines.map(({ line }) => line).filter((line) => line.startsWith("List-")),
    [
      `List-Unsubscribe: <https://club.example/tafl/unsubscribe?token=${token}>`,
      "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
    ],
  );
  const mailed = async () =>
    Object.values((await astrid.ask({ type: "notice_ways" })).ways).some((ways) =>
      ways.includes("mail"),
    );
  const click = (token) =>
    fetch(`${one.url}/unsubscribe?token=${token}`, {
      method: "POST",
      body: new URLSearchParams({ "List-Unsubscribe": "One-Click" }),
    });
  assert.match(await one.text(`/unsubscribe?token=${token}`), /<html/);
  assert.equal((await click(`${astrid.player.id}-000000000000`)).status, 400);
  assert.ok(await mailed());
  for (const _twice of [1, 2]) assert.equal((await click(token)).status, 200);
  assert.ok(!(await mailed()));
}

for (const [kind, openStore] of Object.entries(stores)) {
  test(`a confirmation, a digest and a reset each arrive once, on ${kind}`, async (t) => {
    const nodes = [];
    t.after(() => Promise.all(nodes.map((node) => node.finish())));
    const [store, mailbox] = await Promise.all([openStore(t), startMailbox(t)]);
    for (let count = store.isShared ? 2 : 1; count > 0; count--)
      nodes.push(new Server({ ...store.options, env: mailSettings(mailbox.url) }));
    await Promise.all(nodes.map((node) => node.start()));
    const [one, two = one] = nodes;

    const astrid = await giveAddress(one, "Ástríðr <i>");
    assert.equal(astrid.welcome.mail, true);
    const confirmation = await mailbox.next();
    assert.deepEqual(confirmation.from.value, [
      { name: "Hnefataflfélag Reykjavíkur, “Taflið”", address: "hall@club.example" },
    ]);
    assert.match(linksIn(confirmation)[0], /^https:\/\/club\.example\/tafl\/confirm-email#\w+$/);
    const stranger = await two.connect();
    await stranger.ask({ type: "confirm_email", token: tokenIn(confirmation) });

    await checkDigest({ store, mailbox, one, two, astrid });

    await stranger.ask({ type: "forgot_password", address });
    const reset = await mailbox.next();
    const token = tokenIn(reset);
    assert.ok(reset.text.includes("“Ástríðr <i>”"));
    assert.match(reset.raw, /^([ -~]{0,78}\r\n)+$/);
    assert.ok(!(await store.run("SELECT * FROM mail_links")).includes(token));
    await stranger.ask({ type: "reset_password", token, password: "battery staple" });
    await eventually(() => astrid.closeCode);
    await (await one.connect()).refused("bad_token", {
      type: "hello",
      protocol: 1,
      token: astrid.token,
    });
    assert.equal(mailbox.attempts, 3);
    for (const { log } of nodes) assert.doesNotMatch(log, new RegExp(`${token}|${address}|s3cret`));
  });
}

test("mail that is put off survives a kill, and mail that is refused is dropped", async (t) => {
  const [store, mailbox] = await Promise.all([stores.sqlite(), startMailbox(t)]);
  const server = await startServer(t, { ...store.options, env: mailSettings(mailbox.url) });
  mailbox.refusal = 451;
  await giveAddress(server);
  await eventually(() => server.log.includes("will try again: the mail server answered 451"));
  await server.kill();
  await store.run("UPDATE mail_outbox SET due_ms = 0");
  mailbox.refusal = null;
  await server.start();
  await mailbox.next();

  mailbox.refusal = 550;
  await giveAddress(server, "Bran");
  await eventually(() => server.log.includes("a mail was dropped: the mail server answered 550"));
  await eventually(async () => (await store.rows("SELECT 1 FROM mail_outbox")).length === 0);
});

/** Answers each line with 250 or what SMTP expects, until it meets `last`. */
async function startHangingServer(t, last) {
  const hanging = { isHanging: false };
  const listener = createServer((socket) => {
    socket.on("error", () => {});
    hanging.isHanging = last === null;
    if (!hanging.isHanging) socket.write("220 Hello\r\n");
    let isInBody = false;
    let text = "";
    socket.on("data", (chunk) => {
      text += chunk;
      hanging.isHanging ||= text.endsWith(last);
      if (hanging.isHanging || (isInBody && !text.endsWith("\r\n.\r\n"))) return;
      isInBody = text.endsWith("\nDATA\r\n");
      socket.write(isInBody ? "354 Go on\r\n" : "250 OK\r\n");
    });
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  t.after(() => listener.close());
  return Object.assign(hanging, { url: `smtp://127.0.0.1:${listener.address().port}` });
}

for (const [when, last] of [
  ["at once", null],
  ["after the letter", "\r\n.\r\n"],
  ["at QUIT", "QUIT\r\n"],
]) {
  // The server would wait 30 s for a reply.
  const options = { timeout: 25_000 };
  test(`a mail server that hangs ${when} delays no move and no shutdown`, options, async (t) => {
    const hanging = await startHangingServer(t, last);
    const server = await startServer(t, { env: mailSettings(hanging.url) });
    await giveAddress(server, "Sigrid");
    await eventually(() => hanging.isHanging);
    const { game, astrid } = await startGame(server);
    await astrid.move(game, 0, "d1-d3");
    await server.stop();
  });
}

test("where TLS is needed, a login goes only to a server that proves itself", async (t) => {
  const { env, ...certificate } = makeCertificate("IP:127.0.0.1");
  const tryWith = async (options, trust) => {
    const mailbox = await startMailbox(t, options);
    const settings = mailSettings(`${mailbox.url}?tls=on`);
    const server = await startServer(t, { env: { ...settings, ...trust } });
    await giveAddress(server);
    await eventually(() => mailbox.unread.length > 0 || server.log.includes("cannot send mail"));
    return mailbox.logins;
  };
  const encrypted = [{ password: smtpPassword, secure: true }];
  assert.deepEqual(await tryWith({ disabledCommands: ["STARTTLS"] }, env), []);
  assert.deepEqual(await tryWith(certificate, {}), []);
  assert.deepEqual(await tryWith(certificate, env), encrypted);
  assert.deepEqual(await tryWith({ ...certificate, secure: true }, env), encrypted);
});

test("a wrong login is logged without its password", async (t) => {
  const mailbox = await startMailbox(t);
  const server = await startServer(t, {
    env: mailSettings(mailbox.url.replace("s3cret", "wr0ng")),
  });
  await giveAddress(server);
  await eventually(() => server.log.includes("will try again: the mail server refused the login"));
  assert.doesNotMatch(server.log, /wr0ng/);
});
