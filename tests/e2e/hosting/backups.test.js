// --backup-dir. A backup's name is its date, so renaming one makes it old.
import assert from "node:assert/strict";
import { readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { operate } from "../../support/cluster.js";
import { eventually, scratchFolder } from "../../support/programs.js";
import { startGame, startServer } from "../../support/server.js";

const dated = (name, year) => name.replace(/\d{8}-\d{6}/, `${year}0101-000000`);
const latestBackup = async (server) =>
  Number(/^taflhall_backup_timestamp_seconds (.+)/m.exec(await server.text("/metrics"))[1]);

/** A server that has made its first backup, and that backup's name. */
async function startBackedUp(t, folder) {
  const server = await startServer(t, { flags: ["--backup-dir", folder, "--backup-keep", "2"] });
  const [, name] = await eventually(() => /backed up to .*\/(.+)\n/.exec(server.log));
  return { server, name };
}

async function restart(server, wrapper = []) {
  await server.stop();
  Object.assign(server, { log: "", wrapper });
  await server.start();
}

test("the server backs up when one is due, and deletes only its own oldest", async (t) => {
  const folder = join(scratchFolder(), "backups");
  const { server, name } = await startBackedUp(t, folder);
  assert.equal(statSync(join(folder, name)).mode & 0o777, 0o600);
  const { game } = await startGame(server);

  const made = await latestBackup(server);
  await restart(server);
  assert.equal(await eventually(() => latestBackup(server)), made);
  assert.deepEqual(readdirSync(folder), [name]);

  const neighbour = (await startBackedUp(t, folder)).name;
  renameSync(join(folder, neighbour), join(folder, dated(neighbour, 2001)));
  renameSync(join(folder, name), join(folder, dated(name, 2003)));
  const strangers = ["notes.txt", `${dated(name, 2001)}.backup`];
  for (const file of [...strangers, dated(name, 2002), `${dated(name, 2004)}.draft-a1b2c3`])
    writeFileSync(join(folder, file), "");
  await restart(server);
  const [, newest] = await eventually(() => /backed up to .*\/(.+)\n/.exec(server.log));
  assert.deepEqual(
    readdirSync(folder).sort(),
    [...strangers, dated(neighbour, 2001), dated(name, 2003), newest].sort(),
  );

  const data = scratchFolder();
  assert.equal((await operate("restore", join(folder, newest), "--data", data)).status, 0);
  await (await startServer(t, { data })).get(`/api/games/${game}`);
});

test("a backup that cannot be finished leaves nothing, and costs no older one", async (t) => {
  const folder = scratchFolder();
  const { server, name } = await startBackedUp(t, folder);
  const older = [dated(name, 2001), dated(name, 2002)];
  const { size } = statSync(join(folder, name));
  renameSync(join(folder, name), join(folder, older[0]));
  writeFileSync(join(folder, older[1]), "");
  await restart(server, ["prlimit", `--fsize=${size - 1}`]);
  await eventually(() => /a backup failed/.test(server.log));
  assert.deepEqual(readdirSync(folder).sort(), older);
  assert.equal(await latestBackup(server), Date.UTC(2002) / 1000);
});

test("--backup-dir is refused if it cannot be used", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  for (const [flags, reason] of [
    [["--data", scratchFolder()], /cannot write to the backup folder/],
    [["--database", `postgresql:///games?host=${scratchFolder()}`], /pg_dump/],
  ]) {
    const { status, stderr } = await operate("--port", "0", "--backup-dir", file, ...flags);
    assert.equal(status, 1);
    assert.match(stderr, reason);
  }
});
