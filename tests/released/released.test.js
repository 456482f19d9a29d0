// The two promises. Every later version must pass these, and the files beside them, unchanged.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { postgresProgram, startPostgres } from "../support/postgres.js";
import { scratchFolder } from "../support/programs.js";
import { startServer } from "../support/server.js";
import { replay } from "./replay.js";

const dump = (name) => readFileSync(new URL(name, import.meta.url));

// The dumps grow older every day, and their invitations and guests must not lapse.
const keepForever = ["--invitation-hours", "876000", "--guest-days", "36500"];

test("a program written against protocol 1 still works", async (t) => {
  await replay(await startServer(t), "protocol-1.jsonl");
});

test("a SQLite store of format 1 opens whole, and its games go on", async (t) => {
  const data = scratchFolder();
  execFileSync("sqlite3", ["-bail", join(data, "taflhall.sqlite3")], {
    input: dump("format-1.sqlite.sql"),
  });
  await replay(await startServer(t, { data, flags: keepForever }), "format-1.jsonl");
});

test("a PostgreSQL store of format 1 opens whole, and its games go on", async (t) => {
  const postgres = await startPostgres();
  try {
    const url = await postgres.freshDatabase();
    execFileSync(postgresProgram("psql"), ["-qX", "-v", "ON_ERROR_STOP=1", url], {
      input: dump("format-1.postgresql.sql"),
    });
    const server = await startServer(t, { flags: ["--database", url, ...keepForever] });
    await replay(server, "format-1.jsonl");
    await server.stop();
  } finally {
    await postgres.stop();
  }
});
