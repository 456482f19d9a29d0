// Records a new protocol or format version beside the old ones, which it never overwrites:
//   node tests/released/recording/record.js protocol-2
//   node tests/released/recording/record.js format-2
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { postgresProgram, startPostgres } from "../../support/postgres.js";
import { program, projectRoot } from "../../support/programs.js";
import { Server } from "../../support/server.js";
import { converse } from "./conversation.js";
import { Recorder } from "./recorder.js";
import { fill, inspect } from "./stored.js";

const name = process.argv[2];
const file = (ending) => join(projectRoot, "tests/released", name + ending);
const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });

/** The PostgreSQL dump is of a transfer, so that one conversation fits both. */
async function dumpBoth(data) {
  writeFileSync(file(".sqlite.sql"), run("sqlite3", join(data, "taflhall.sqlite3"), ".dump"), {
    flag: "wx",
  });
  const postgres = await startPostgres();
  const url = await postgres.freshDatabase();
  run(program("taflhall-server"), "transfer", "--data", data, "--database", url);
  const dump = run(postgresProgram("pg_dump"), "--no-owner", url);
  writeFileSync(file(".postgresql.sql"), dump.replace(/^(--.*|\\(un)?restrict .*)?\n/gm, ""), {
    flag: "wx",
  });
  await postgres.stop();
}

if (!/^(protocol|format)-\d+$/.test(name)) throw new Error("Name a version, such as format-2.");
const server = new Server({});
await server.start();
try {
  const recorder = new Recorder(server);
  if (name.startsWith("protocol")) {
    await converse(recorder);
  } else {
    const stored = await fill(server);
    await server.stop();
    await dumpBoth(server.data);
    await server.start();
    await inspect(recorder, stored);
  }
  recorder.save(file(".jsonl"));
} finally {
  await server.finish();
}
