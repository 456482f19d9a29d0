import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cleanEnvironment, patienceMs, program, scratchFolder } from "../support/programs.js";
import { startGame, startServer } from "../support/server.js";

/** Starts a server that must refuse to run, and returns its one line of complaint. */
function complaint(flags, env = {}) {
  const defaults = { TAFLHALL_PORT: "0", TAFLHALL_DATA: scratchFolder() };
  const { status, stdout, stderr } = spawnSync(program("taflhall-server"), flags, {
    env: cleanEnvironment({ ...defaults, ...env }),
    encoding: "utf8",
    timeout: patienceMs,
  });
  assert.ok(status > 0, stderr);
  assert.equal(stdout, "");
  assert.match(stderr, /^taflhall-server: [^\n]+\n$/);
  return stderr;
}

test("a port or a data folder in use is named", async (t) => {
  const server = await startServer(t);
  assert.match(
    complaint(["--port", `${server.port}`]),
    new RegExp(`:${server.port}: the port is in use`),
  );
  assert.ok(complaint(["--data", server.data]).includes(`is using the data folder ${server.data}`));
  assert.match(server.log, /to let friends in, start with --host 0.0.0.0/);
});

test("an unusable data folder is named", () => {
  const folder = scratchFolder();
  const file = join(folder, "taflhall.sqlite3");
  writeFileSync(
    file,
    "This is no database, though it is long enough to pass for the start of one.",
  );
  assert.ok(complaint(["--data", join(file, "below")]).includes(`${file}/below: Not a directory`));
  assert.ok(complaint(["--data", folder]).includes(`${file}: file is not a database`));
});

test("data from a newer version is refused", async (t) => {
  const server = await startServer(t);
  await server.stop();
  const sql = (text) =>
    execFileSync("sqlite3", [join(server.data, "taflhall.sqlite3"), text], { encoding: "utf8" });
  assert.equal(
    sql("PRAGMA journal_mode; SELECT value FROM meta WHERE name = 'format'"),
    "wal\n1\n",
  );
  sql("UPDATE meta SET value = '99' WHERE name = 'format'");
  assert.match(complaint(["--data", server.data]), /format 99, from a newer taflhall/);
});

test("a bad setting is named, as a flag or as a variable", () => {
  assert.match(complaint(["--port", "70000"]), /--port: must be a whole number from 0 to 65535/);
  assert.match(complaint([], { TAFLHALL_PORT: "http" }), /--port: .*"http"/);
  assert.match(complaint(["--prot", "1"]), /--prot/);
});

test("SIGTERM closes sockets with 1001, and games resume after it", async (t) => {
  const server = await startServer(t);
  const { game, astrid, bran } = await startGame(server);
  await astrid.move(game, 0, "d1-d3");
  const stalled = await server.guest("Cara");
  stalled.socket.pause(); // it will never answer the close
  await server.stop();
  assert.deepEqual([await astrid.closed, await bran.closed], [1001, 1001]);

  await server.start();
  const again = await server.reconnect(bran);
  await again.ask({ type: "join", game });
  assert.equal((await again.move(game, 1, "f4-f3")).ply, 2);
});
