import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { cleanEnvironment, patienceMs, program, scratchFolder } from "../../support/programs.js";
import { startGame, startServer } from "../../support/server.js";

/** Starts a server that must refuse to run, and returns its one line of complaint. */
function complaint(flags, env = {}, { path = program("taflhall-server"), uid } = {}) {
  const defaults = { TAFLHALL_PORT: "0", TAFLHALL_DATA: scratchFolder() };
  const { status, stdout, stderr } = spawnSync(path, flags, {
    uid,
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

test("a data folder that cannot be written is named, with the user id and the fix", (t) => {
  // Root may write anywhere, so it runs a copy of the server as another user.
  const uid = process.getuid() || 65534;
  const folder = mkdtempSync(join(tmpdir(), "taflhall-test-"));
  const path = join(folder, "server");
  copyFileSync(program("taflhall-server"), path);
  chmodSync(folder, 0o555);
  t.after(() => {
    chmodSync(folder, 0o700);
    rmSync(folder, { recursive: true });
  });
  const line = complaint(["--data", folder], {}, { path, uid });
  assert.ok(line.includes(`user id ${uid} cannot write to the data folder ${folder}:`), line);
  assert.ok(line.includes(`chown -R ${uid} ${folder}`), line);
});

test("data from a newer version is refused", async (t) => {
  const server = await startServer(t);
  await server.stop();
  const sql = (text) =>
    execFileSync("sqlite3", [join(server.data, "taflhall.sqlite3"), text], { encoding: "utf8" });
  assert.equal(
    sql("PRAGMA journal_mode; SELECT value FROM meta WHERE name = 'format'"),
    "wal\n2\n",
  );
  sql("UPDATE meta SET value = '99' WHERE name = 'format'");
  assert.match(complaint(["--data", server.data]), /format 99, from a newer taflhall/);
});

test("a bad setting is named, as a flag or as a variable", () => {
  assert.match(complaint(["--port", "70000"]), /--port: must be a whole number from 0 to 65535/);
  assert.match(complaint([], { TAFLHALL_PORT: "http" }), /--port: .*"http"/);
  assert.match(complaint(["--prot", "1"]), /--prot/);
  for (const [flag, value] of [
    ["--rate-limits", "maybe"],
    ["--log-format", "xml"],
    ["--base-path", "/a b"],
    ["--trusted-proxies", "10.0.0.0/33"],
    ["--allowed-origins", "club.example"],
    ["--max-games", "0"],
    ["--search-memory", "0"],
  ]) {
    assert.match(complaint([flag, value]), new RegExp(`${flag}: must be .*, not "${value}"`));
  }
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

test("mail needs all of its settings, and a bad URL is not repeated", () => {
  const smtp = ["--smtp-url", "smtp://hall:s3cret@127.0.0.1:1"];
  const from = ["--mail-from", "hall@club.example"];
  assert.match(complaint(smtp), /--smtp-url needs --mail-from/);
  assert.match(complaint([...smtp, ...from]), /--smtp-url needs --public-url/);
  assert.match(complaint([...smtp, "--mail-from", "hall"]), /--mail-from: must be an address/);
  for (const url of ["club.example", "ftp://club.example", "https://club.example/?a"])
    assert.match(complaint(["--public-url", url]), /--public-url: must be an address/);
  const said = complaint(from, { TAFLHALL_SMTP_URL: "imap://hall:s3cret@127.0.0.1:1" });
  assert.match(said, /--smtp-url: must be/);
  assert.doesNotMatch(said, /s3cret/);
});
