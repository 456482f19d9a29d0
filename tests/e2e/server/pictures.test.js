import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { startGame, startServer } from "../../support/server.js";

const hostile = `"><b>&'`;
const escaped = "&quot;&gt;&lt;b&gt;&amp;'";
const largest = `dim:19 name:<img> start:/9t9/${"19/".repeat(8)}t6T1K8t/${"19/".repeat(8)}9t9/`;

/** A page's meta tags and title. Unlike fetch, this sends any Host that it is given. */
async function tagsAt(url, headers = {}) {
  const [response] = await once(get(url, { headers, agent: false }), "response");
  assert.equal(response.statusCode, 200);
  const html = await text(response);
  const tags = [...html.matchAll(/<meta (?:name|property)="([^"]+)" content="([^"]*)" \/>/g)];
  const title = /<title>([^<]*)<\/title>/.exec(html)[1];
  return { title, ...Object.fromEntries(tags.map(([, name, content]) => [name, content])) };
}

async function bytesAt(url) {
  return Buffer.from(await (await fetch(url)).arrayBuffer());
}

test("a board is drawn as SVG and PNG, at any move", async (t) => {
  const server = await startServer(t);
  const { game, astrid, bran } = await startGame(server);
  const address = `${server.url}/api/games/${game}`;
  const atStart = await bytesAt(`${address}.png`);
  assert.equal(atStart.toString("latin1", 0, 8), "\x89PNG\r\n\x1a\n");
  assert.deepEqual([atStart.readUInt32BE(16), atStart.readUInt32BE(20)], [720, 720]);
  assert.ok(atStart.length < 300_000, "Some messengers show no larger preview.");

  await astrid.move(game, 0, "d1-d3");
  assert.ok(!atStart.equals(await bytesAt(`${address}.png`)));
  assert.ok(atStart.equals(await bytesAt(`${address}.png?ply=0`)));
  for (const ply of ["2", "-1", "1.0", "", "99999999999"]) {
    const refused = await fetch(`${address}.svg?ply=${ply}`);
    assert.equal(refused.status, 400);
    assert.equal((await refused.json()).message, '"ply" must be a number from 0 to 1.');
  }
  assert.equal((await fetch(`${server.url}/api/games/absent.png`)).status, 404);

  const { headers } = await fetch(`${address}.svg`);
  assert.equal(headers.get("content-type"), "image/svg+xml");
  assert.equal(headers.get("x-content-type-options"), "nosniff");
  assert.equal(headers.get("cache-control"), "no-cache");
  const again = () =>
    fetch(`${address}.svg`, { headers: { "If-None-Match": headers.get("etag") } });
  assert.equal((await again()).status, 304);
  await bran.ask({ type: "resign", game });
  const ended = await again();
  assert.match(ended.headers.get("cache-control"), /^public/);
  assert.match(await ended.text(), /<title>Astrid against Bran at Hnefatafl\. The attackers win/);
});

test("a link has a preview, in which names stay text", async (t) => {
  const server = await startServer(t, { flags: ["--site-name", hostile, "--base-path", "/tafl"] });
  const { game, astrid, bran } = await startGame(server, { variant: largest });
  await bran.ask({ type: "rename", name: hostile });
  await astrid.move(game, 0, "j1-j2");
  const page = `${server.url}/tafl/game/${game}`;
  const picture = `/tafl/api/games/${game}.png`;
  const title = `Astrid against ${escaped} at &lt;img&gt;`;

  const tags = await tagsAt(page);
  assert.equal(tags.title, `${title} · ${escaped}`);
  assert.equal(tags["og:title"], title);
  assert.equal(tags["og:site_name"], escaped);
  assert.equal(tags["og:description"], "The defenders are to play, after 1 move.");
  assert.equal(tags["og:image"], server.url + picture);
  assert.equal(tags.robots, undefined);
  assert.equal((await fetch(tags["og:image"])).headers.get("content-type"), "image/png");
  assert.ok((await server.text(`/api/games/${game}.svg`)).includes(`<title>${title}.`));

  const proxied = await tagsAt(`${page}?ply=0`, {
    Host: "club.example",
    "X-Forwarded-Proto": "https",
  });
  assert.equal(proxied["og:image"], `https://club.example${picture}?ply=0`);
  assert.equal(proxied["og:description"], "The position at the start.");
  assert.deepEqual(await tagsAt(`${page}?ply=9`), tags);
  assert.equal((await tagsAt(page, { Host: hostile }))["og:image"], undefined);

  const home = await tagsAt(`${server.url}/tafl/`);
  assert.deepEqual([home.title, home["og:site_name"]], [escaped, escaped]);
  assert.deepEqual(await tagsAt(`${server.url}/tafl/game/absent`), home);
});

test("a private game is shown to whoever has its link, and is neither indexed nor shared", async (t) => {
  const server = await startServer(t, { flags: ["--public-url", "https://club.example/hall"] });
  const { game, bran } = await startGame(server, { private: true });
  await bran.ask({ type: "resign", game });
  const tags = await tagsAt(`${server.url}/game/${game}`);
  assert.equal(tags["og:image"], `https://club.example/hall/api/games/${game}.png`);
  assert.equal(tags.robots, "noindex");
  for (const path of [`/game/${game}`, `/api/games/${game}.svg`])
    assert.match((await fetch(server.url + path)).headers.get("cache-control"), /^private/);
});

test("a closed club shows a stranger no picture, preview or embed", async (t) => {
  const server = await startServer(t);
  const { game, astrid, bran } = await startGame(server);
  await bran.ask({ type: "resign", game });
  await astrid.ask({ type: "register", name: "Astrid", password: "correct horse" });
  await server.stop();
  server.flags = ["--access", "members"];
  await server.start();

  assert.equal(await server.text(`/game/${game}`), await server.text("/game/absent"));
  const pictures = [`/api/games/${game}.svg`, `/api/games/${game}.png`];
  const embeds = [`/embed/${game}`, `/embed/${game}.json`, "/embed/tv", "/embed/tv.json"];
  const headers = { Authorization: `Bearer ${astrid.token}` };
  for (const path of [...pictures, ...embeds]) {
    assert.equal((await fetch(server.url + path)).status, 403, path);
    const shown = await fetch(server.url + path, { headers });
    assert.equal(shown.status, 200, path);
    assert.doesNotMatch(shown.headers.get("cache-control"), /public/);
  }
  assert.match((await tagsAt(`${server.url}/game/${game}`, headers))["og:title"], /^Astrid/);
});

test("only an embed may be framed", async (t) => {
  const server = await startServer(t, { flags: ["--site-name", "The Hall"] });
  const { game } = await startGame(server);
  const framersOf = async (path) => {
    const { headers } = await fetch(server.url + path, { method: "HEAD" });
    return /frame-ancestors (.*)/.exec(headers.get("content-security-policy"))[1];
  };
  const pages = ["/", "/tv", "/admin", "/kiosk", "/wall/any", "/game/absent", `/game/${game}`];
  for (const path of [...pages, `/api/games/${game}.svg`])
    assert.equal(await framersOf(path), "'none'", path);
  for (const path of [`/embed/${game}`, "/embed/tv"]) assert.equal(await framersOf(path), "*");

  for (const section of ["embed", "game"]) {
    const { headers } = await fetch(`${server.url}/${section}/${game}/`, { redirect: "manual" });
    assert.equal(headers.get("location"), `../${game}`);
    for (const rest of ["", `${game}/more`])
      assert.equal((await fetch(`${server.url}/${section}/${rest}`)).status, 404);
  }
});

test("an embed is sent a game only when it has changed", async (t) => {
  const server = await startServer(t);
  const { game, astrid } = await startGame(server);
  const { seq, custom } = await server.get(`/embed/${game}.json`);
  assert.equal(custom.name, "Hnefatafl");
  assert.equal((await fetch(`${server.url}/embed/${game}.json?seq=${seq}`)).status, 204);
  await astrid.move(game, 0, "d1-d3");
  assert.equal((await server.get(`/embed/${game}.json?seq=${seq}`)).history.length, 1);
});
