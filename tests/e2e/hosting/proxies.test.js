// The shipped Caddyfile and nginx example, in the real Caddy and nginx.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { kingEscapes } from "../../support/games.js";
import { eventually, program, projectRoot } from "../../support/programs.js";
import { find, startCaddy, startNginx } from "../../support/real_proxies.js";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

const movesOf = (side) => kingEscapes.filter((_, ply) => ply % 2 === side);

for (const [name, prefix, startProxy] of [
  ["Caddy", "/", startCaddy],
  ["nginx under /tafl/", "/tafl/", startNginx],
  ["nginx at the root", "/", (t, port) => startNginx(t, port, "/")],
]) {
  async function startBoth(t) {
    const server = await startServer(t, { flags: ["--trusted-proxies", "127.0.0.1"] });
    return { server, proxy: await startProxy(t, server.port) };
  }

  test(`${name}: a game over wss://, whose link also opens the page`, async (t) => {
    const { proxy } = await startBoth(t);
    const computer = new Computer(t, proxy.url);
    const env = { SSL_CERT_FILE: proxy.authority };
    const host = computer.pipe(["new", "--side", "attackers"], { env });
    const link = `${proxy.url}game/${await host.game()}`;
    await host.enter(...movesOf(0), "wait").sees(link);
    const input = [...movesOf(1), "wait"];
    const guest = await computer.run(["--profile", "Bran", "join", link], { input, env });
    assert.match(guest.stdout, /You win!/);
    assert.match((await host.exits()).stdout, /the king escaped/);

    const page = await proxy.get(new URL(link).pathname);
    const assets = [...page.body.matchAll(/(?:href|src)="(.+?)"/g)];
    assert.ok(assets.length > 0, page.body);
    for (const [, asset] of assets)
      assert.equal((await proxy.get(new URL(asset, link).pathname)).status, 200, asset);
  });

  test(`${name}: the site's own page may open a socket, and another site's may not`, async (t) => {
    const { server, proxy } = await startBoth(t);
    const from = (origin) => server.connect({ ...proxy.tls, origin }, proxy.socketUrl);
    await (await from(proxy.origin)).hello({ name: "Astrid" });
    await assert.rejects(from("https://elsewhere.example"), /403/);
  });

  test(`${name}: /metrics is not passed on, however it is spelt`, async (t) => {
    const { server, proxy } = await startBoth(t);
    assert.equal((await fetch(`${server.url}/metrics`)).status, 200);
    assert.equal((await proxy.get(`${prefix}healthz`)).status, 200);
    for (const path of ["metrics", "metrics?x", "metrics/", "/metrics", "%6detrics", "./metrics"])
      assert.equal((await proxy.get(prefix + path)).status, 404, path);
  });

  test(`${name}: the server hears a visitor's address, not the one they claim`, async (t) => {
    const echo = http.createServer(({ headers }, reply) => reply.end(headers["x-forwarded-for"]));
    await once(echo.listen(0, "127.0.0.1"), "listening");
    t.after(() => echo.close());
    const proxy = await startProxy(t, echo.address().port);
    const { body } = await proxy.get(prefix, { "X-Forwarded-For": "203.0.113.7" });
    assert.equal(body, "127.0.0.1");
  });
}

test("nginx sends /tafl on to /tafl/, which the page's relative links need", async (t) => {
  const proxy = await startNginx(t, (await startServer(t)).port);
  assert.match((await proxy.get("/tafl")).headers.location, /\/tafl\/$/);
});

test("Caddy gives up an idle connection before the server does", () => {
  const help = execFileSync(program("taflhall-server"), ["--help"], { encoding: "utf8" });
  const serverSeconds = Number(/--keep-alive-timeout SECONDS=(\d+)/.exec(help)[1]);
  const env = { DOMAIN: "localhost", UPSTREAMS: "127.0.0.1:8080" };
  for (const file of ["Caddyfile", "Caddyfile.cluster"]) {
    const args = ["adapt", "--adapter", "caddyfile", "--config", join(projectRoot, "docker", file)];
    const config = execFileSync(find("caddy"), args, { env, encoding: "utf8", stdio: "pipe" });
    assert.ok(Number(/"idle_timeout":(\d+)/.exec(config)?.[1]) < serverSeconds * 1e9, config);
  }
});

test("nginx keeps no idle connection to the server", async (t) => {
  const upstream = http.createServer((_, reply) => reply.end());
  upstream.keepAliveTimeout = 0;
  await once(upstream.listen(0, "127.0.0.1"), "listening");
  t.after(() => upstream.close());
  const proxy = await startNginx(t, upstream.address().port);
  assert.equal((await proxy.get("/tafl/", { Connection: "keep-alive" })).status, 200);
  await eventually(() => new Promise((say) => upstream.getConnections((_, open) => say(!open))));
});
