import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { startServer } from "../../support/server.js";

/** Unlike fetch, this leaves the body as it was sent. */
async function download(url, headers = {}) {
  const [response] = await once(get(url, { headers, agent: false }), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test("the client's files have their types, are compressed ahead, and weigh under 100 KB", async (t) => {
  const server = await startServer(t);
  const page = `${server.url}/game/anything`;
  // The manifest and Apple's icon are for installing, and no page waits for them.
  const html = `${(await download(page)).body}`.replace(/rel="(manifest|apple).*/g, "");
  const links = [...html.matchAll(/(?:href|src)="([^"]+)"/g)];
  const types = [];
  let gzipped = 0;
  for (const url of [page, ...links.map(([, link]) => new URL(link, page))]) {
    const plain = await download(url, { "Accept-Encoding": "gzip;q=0" });
    const gzip = await download(url, { "Accept-Encoding": "gzip, deflate" });
    const brotli = await download(url, { "Accept-Encoding": "gzip, br;q=0.9" });
    assert.deepEqual(
      [plain, gzip, brotli].map(({ headers }) => headers["content-encoding"]),
      [undefined, "gzip", "br"],
    );
    assert.deepEqual(
      [gunzipSync(gzip.body), brotliDecompressSync(brotli.body)],
      [plain.body, plain.body],
    );
    assert.match(plain.headers["cache-control"], url === page ? /no-cache/ : /immutable/);
    // A script that needed another before it could run would weigh more than is counted here.
    assert.doesNotMatch(`${plain.body}`, /\b(from|import)"\.\//);
    types.push(plain.headers["content-type"].split(";")[0]);
    gzipped += gzip.body.length;
  }
  assert.deepEqual(types, ["text/html", "image/svg+xml", "text/css", "text/javascript"]);
  t.diagnostic(`${gzipped} bytes gzipped`);
  assert.ok(gzipped < 100_000);
});

test("the page has a strict policy, and is not sent twice", async (t) => {
  const server = await startServer(t);
  const { headers } = await download(server.url);
  assert.match(headers["content-security-policy"], /^default-src 'none'; script-src 'self';/);
  assert.doesNotMatch(headers["content-security-policy"], /unsafe|\*/);
  const again = await download(server.url, { "If-None-Match": `W/${headers.etag}` });
  assert.deepEqual([again.status, again.body.length], [304, 0]);
  assert.equal((await download(server.url, { "If-None-Match": '"older"' })).status, 200);
  assert.equal((await download(`${server.url}/assets/absent.js`)).status, 404);
});

test("a browser that mistypes an address is shown the site, with the status 404", async (t) => {
  const server = await startServer(t);
  for (const mistyped of ["/tornaments", "/tornament/x", "/game/", "/a/b/c/"]) {
    const { status, body } = await download(server.url + mistyped, { Accept: "text/html,*/*" });
    assert.equal(status, 404, mistyped);
    const script = new URL(
      /<script[^>]*src="([^"]+)"/.exec(body)[1],
      `http://club/tafl${mistyped}`,
    );
    assert.match(script.pathname, /^\/tafl\/assets\/[^/]+\.js$/, mistyped);
  }
});

test("a slash too many leads to the page, with its query", async (t) => {
  const server = await startServer(t);
  for (const [asked, location] of [
    ["/players/", "../players"],
    ["/editor/?variant=tablut", "../editor?variant=tablut"],
    ["/game/x/?ply=5", "../x?ply=5"],
    ["/embed/x/?ply=5", "../x?ply=5"],
  ])
    assert.equal((await download(server.url + asked)).headers.location, location);
});
