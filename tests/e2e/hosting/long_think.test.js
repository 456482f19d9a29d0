// In a file of its own, so that other tests run while it waits.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { cleanEnvironment, program, projectRoot } from "../../support/programs.js";
import { startNginx } from "../../support/real_proxies.js";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

const nginxDefaultSeconds = 60;
/** The server's and nginx's timeouts are their defaults, shortened alike. */
const shortened = (seconds) => Math.ceil(seconds / 5);

function shortenedFlags() {
  const options = { encoding: "utf8", env: cleanEnvironment() };
  const help = execFileSync(program("taflhall-server"), ["--help"], options);
  return ["--silence-timeout", "--http-timeout"].flatMap((flag) => {
    const [, seconds] = new RegExp(`${flag} SECONDS=(\\d+)`).exec(help);
    return [flag, `${shortened(seconds)}`];
  });
}

test("a player thinks for longer than nginx waits by default: the socket stays up", async (t) => {
  const settings = readFileSync(join(projectRoot, "docker/nginx.conf"), "utf8");
  assert.doesNotMatch(settings, /^[^#\n]*_timeout/m);
  const server = await startServer(t, { flags: shortenedFlags() });
  const patience = `proxy_read_timeout ${shortened(nginxDefaultSeconds)}s;`;
  const proxy = await startNginx(t, server.port, "/tafl/", patience);
  // This client sends no pings and never reconnects, so only the server can keep it alive.
  const astrid = await (await server.connect(proxy.tls, proxy.socketUrl)).hello({ name: "Astrid" });
  const { game } = await astrid.ask({ type: "create", variant: "hnefatafl", side: "attackers" });
  const env = { SSL_CERT_FILE: proxy.authority };
  const bran = new Computer(t, proxy.url, "bran").pipe(["join", game], { env });
  await astrid.next("state", ({ status }) => status === "playing");

  // This also outlasts the time to say hello, and the 16 s that the terminal client allows a server.
  await sleep(shortened(90) * 1000);

  assert.equal(astrid.closeCode, undefined);
  await astrid.move(game, 0, "d1-d3");
  await bran.sees("Astrid played d1-d3");
  assert.equal(bran.stderr, "", "the terminal client had to reconnect");
});
