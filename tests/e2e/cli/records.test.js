// Export and import, as the terminal client does them.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/programs.js";
import { startGame, startServer } from "../../support/server.js";
import { Computer, makeCertificate } from "../../support/terminal.js";

const mebibyte = 1024 * 1024;
const brandubhLine = "d2-e2 c4-c5 e2-e1,0,0,Ongoing\n";

/** A game of two moves that the attackers have resigned, and its record. */
async function setUp(t) {
  const server = await startServer(t);
  const { game, astrid, bran } = await startGame(server);
  await astrid.move(game, 0, "d1-d3");
  await bran.move(game, 1, "f4-i4");
  await astrid.ask({ type: "resign", game });
  const record = await server.text(`/api/games/${game}.otg`);
  return { server, game, record, computer: new Computer(t, server.url) };
}

function fileOf(contents) {
  const file = join(scratchFolder(), "games.txt");
  writeFileSync(file, contents);
  return file;
}

async function listen(t, listener) {
  await once(listener.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    listener.close();
    listener.closeAllConnections();
  });
  return listener.address().port;
}

/** A computer whose server is `answer`. */
async function withMock(t, answer) {
  return new Computer(t, `127.0.0.1:${await listen(t, http.createServer(answer))}`);
}

test("export prints the record, by id or by link, and makes no guest", async (t) => {
  const { server, game, record, computer } = await setUp(t);
  assert.equal((await computer.run(["export", game])).stdout, record);
  const link = `${server.url}/game/${game}`;
  const elsewhere = (await startServer(t)).url;
  assert.equal((await computer.run(["export", link, "--server", elsewhere])).stdout, record);
  assert.deepEqual(readdirSync(computer.home), []);
});

test("export replaces a file only when told to, and only with a record", async (t) => {
  const { game, record, computer } = await setUp(t);
  const file = join(scratchFolder(), "game.otg");
  const missing = await computer.run(["export", "aaaaaaaaaaaa", "-o", file], { status: 1 });
  assert.match(missing.stderr, /^taflhall: .*game.*\n$/);
  assert.ok(!existsSync(file));
  assert.match((await computer.run(["export", game, "-o", file])).stdout, /^Saved game/);
  assert.equal(readFileSync(file, "utf8"), record);

  const notes = "my notes\n".repeat(500);
  writeFileSync(file, notes);
  const refused = await computer.run(["export", game, "-o", file], { status: 1 });
  assert.match(refused.stderr, /exists already.*--force/);
  await computer.run(["export", "aaaaaaaaaaaa", "-o", file, "--force"], { status: 1 });
  assert.equal(readFileSync(file, "utf8"), notes);
  await computer.run(["export", game, "-o", file, "--force"]);
  assert.equal(readFileSync(file, "utf8"), record);

  const nowhere = await computer.run(["export", game, "-o", `${file}/x`], { status: 1 });
  assert.match(nowhere.stderr, /Cannot write .*Not a directory/);
});

test("an exported game is imported, and watch says where it came from", async (t) => {
  const { server, game, record, computer } = await setUp(t);
  const { stdout, stderr } = await computer.run(["import", fileOf(record)]);
  const [, link] = /^(\S+) +hnefatafl +2 moves/.exec(stdout);
  assert.ok(link.startsWith(`${server.url}/game/`));
  assert.equal(stderr, "");
  assert.deepEqual(readdirSync(computer.home), []);
  assert.match((await computer.run(["watch", link])).stdout, /imported.*Bran played f4-i4/s);
  assert.doesNotMatch((await computer.run(["watch", game])).stdout, /imported/);
});

test("import keeps the good games and gives each fault's line", async (t) => {
  const computer = new Computer(t, (await startServer(t)).url);
  const args = ["import", fileOf(`${brandubhLine}d2-e3,0,0,Ongoing\n`), "--variant", "Brandubh"];
  const { stdout, stderr } = await computer.run(args, { status: 1 });
  assert.match(stderr, /^\S+games\.txt, line 2: .*\ntaflhall: Not every game.*1 fault/);
  const [, link] = /^(\S+) +brandubh +3 moves +line 1/.exec(stdout);
  const watched = await computer.run(["watch", link]);
  assert.match(watched.stdout, /imported.*played e2-e1/s);
  assert.doesNotMatch(watched.stdout, /\(you\)|Well played|open seat/);

  const { events } = await computer.run([...args, "--json"], { status: 1 });
  const lines = (entries) => entries.map((entry) => entry.line);
  assert.deepEqual(
    events.map(({ games, faults }) => [lines(games), lines(faults)]),
    [[[1], [2]]],
  );
});

test("moves that fit several variants bring advice that works", async (t) => {
  const computer = new Computer(t, (await startServer(t)).url);
  const input = ["d1-d3 f4-i4,0,0,Ongoing"];
  const { stderr } = await computer.run(["import", "-"], { input, status: 1 });
  const [, variant] = /^standard input, line 1: .*\n.*--variant (\S+) or /.exec(stderr);
  const { stdout } = await computer.run(["import", "-", "--variant", variant], { input });
  assert.match(stdout, new RegExp(` ${variant} +2 moves`));
});

test("import takes a rules string as its variant", async (t) => {
  const server = await startServer(t);
  const rules = "dim:7 name:Salt+Pepper start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/";
  const args = ["import", fileOf(brandubhLine), "--variant", rules, "--json"];
  const { events } = await new Computer(t, server.url).run(args);
  const [{ game, moves }] = events[0].games;
  assert.equal(moves, 3);
  assert.match(await server.text(`/api/games/${game}.otg`), /dim:7 .*name:Salt\+Pepper /);
});

test("what cannot be imported is an error", async (t) => {
  const computer = new Computer(t, (await startServer(t)).url);
  for (const [args, complaint] of [
    [[join(scratchFolder(), "absent")], /Cannot read .*No such file/],
    [[scratchFolder()], /Cannot read .*Is a directory/],
    [[fileOf("x".repeat(mebibyte + 1))], /over 1 MiB/],
    [["/dev/zero"], /over 1 MiB/],
    [[fileOf("")], /no game/i],
    [[fileOf(brandubhLine), "--variant", "chess & go"], /no variant "chess.+go"/],
    [[fileOf(brandubhLine.repeat(101))], /100/],
  ]) {
    const { stdout, stderr } = await computer.run(["import", ...args], { status: 1 });
    assert.match(stderr, complaint);
    assert.equal(stdout, "");
  }
});

test("import sends every byte of the largest file unchanged", async (t) => {
  const bytes = Buffer.alloc(mebibyte, "\xef\xbb\xbf\r\n\0\xff", "latin1");
  const chunks = [];
  const computer = await withMock(t, async (request, response) => {
    for await (const chunk of request) chunks.push(chunk);
    response.writeHead(413).end("<h1>Too large</h1>");
  });
  const { stderr } = await computer.run(["import", fileOf(bytes)], { status: 1 });
  assert.ok(Buffer.concat(chunks).equals(bytes));
  assert.match(stderr, /does not take a file this large/);
});

test("export takes no web page or endless answer, and shields a terminal", async (t) => {
  const computer = await withMock(t, ({ url }, response) => {
    if (url.includes("page")) response.setHeader("Content-Type", "text/html");
    response.end(url.includes("long") ? "x".repeat(5 * mebibyte) : "[event:\x1b[2J]\n1. d1-d3\n");
  });
  assert.match((await computer.run(["export", "page"], { status: 1 })).stderr, /not as a taflhall/);
  assert.match((await computer.run(["export", "long"], { status: 1 })).stderr, /too long/);
  const pane = await computer.terminal(["export", "game"]).exits();
  assert.match(pane.screen(), /^\[event:\uFFFD\[2J\]\n1\. d1-d3\n/);
});

test("export goes straight to the server, as a game's socket does", async (t) => {
  const { server, game, record, computer } = await setUp(t);
  const detour = await listen(
    t,
    http.createServer(({ url }, response) =>
      response.writeHead(302, { Location: server.url + url }).end(),
    ),
  );
  const proxy = `http://127.0.0.1:${detour}`;
  const env = { http_proxy: proxy, ALL_PROXY: proxy };
  assert.equal((await computer.run(["export", game], { env })).stdout, record);
  const redirected = await computer.run(["export", game, "--server", proxy], { status: 1 });
  assert.match(redirected.stderr, /answered HTTP 302/);
});

test("export says why no answer came", async (t) => {
  const fault = async (computer, env) =>
    (await computer.run(["export", "game"], { status: 1, env })).stderr;
  const rude = await withMock(t, (request) => request.socket.destroy());
  assert.match(await fault(rude), /: it closed the connection\./);

  const { env, ...certificate } = makeCertificate("DNS:club.example");
  const port = await listen(t, https.createServer(certificate));
  const misnamed = new Computer(t, `https://localhost:${port}`);
  assert.match(await fault(misnamed), /certificate was refused: self.signed/);
  assert.match(await fault(misnamed, env), /certificate was refused: hostname mismatch/);

  const server = await startServer(t);
  await server.kill();
  const gone = new Computer(t, server.url);
  assert.match(await fault(gone), /: Connection refused\. Is taflhall-server running\?\n$/);
});

test("both work over https under a sub-path, with a trusted certificate only", async (t) => {
  const { server, game, record } = await setUp(t);
  const { env, ...certificate } = makeCertificate("DNS:localhost");
  const proxy = https.createServer(certificate, (request, response) => {
    const { url, method, headers } = request;
    if (!url.startsWith("/tafl/")) return response.writeHead(404).end();
    const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    request.pipe(http.request(server.url + url.slice("/tafl".length), { method, headers }, relay));
  });
  const url = `https://localhost:${await listen(t, proxy)}/tafl`;
  const computer = new Computer(t, url);
  assert.equal((await computer.run(["export", game], { env })).stdout, record);
  const file = fileOf(record);
  assert.ok((await computer.run(["import", file], { env })).stdout.startsWith(`${url}/game/`));
  for (const args of [
    ["export", game],
    ["import", file],
  ]) {
    assert.match((await computer.run(args, { status: 1 })).stderr, /certificate was refused/);
  }
});
