// An empty store of each kind, and a way to look inside it, for tests that must hold on both.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { postgresProgram, startPostgres } from "./postgres.js";
import { scratchFolder } from "./programs.js";

/** `options` are for a Server, and `place` is the file or the URL. */
function describe(fields, command, args) {
  const run = async (input) =>
    execFileSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  const rows = async (query) =>
    (await run(query))
      .split("\n")
      .filter(Boolean)
      .map((line) => line.split("|"));
  return { ...fields, run, rows };
}

export const stores = {
  async sqlite() {
    const data = scratchFolder();
    const place = join(data, "taflhall.sqlite3");
    return describe({ place, options: { data } }, "sqlite3", [
      "-bail",
      "-cmd",
      ".timeout 30000",
      place,
    ]);
  },

  async postgresql(t) {
    const postgres = await startPostgres();
    t.after(() => postgres.stop());
    const place = await postgres.freshDatabase();
    const fields = { place, options: { flags: ["--database", place] }, isShared: true };
    return describe(fields, postgresProgram("psql"), ["-qXAt", "-v", "ON_ERROR_STOP=1", place]);
  },
};
