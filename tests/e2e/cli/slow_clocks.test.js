import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

test("a bank is typed, its invitation says how long it stands, and a vacation stops it", async (t) => {
  const server = await startServer(t);
  const [astrid, cara] = [new Computer(t, server.url), new Computer(t, server.url, "cara")];
  const bran = await server.guest("Bran");
  await astrid.run(["register", "Astrid"], { input: ["correct horse", "correct horse"] });
  const created = await astrid.run(["new", "--clock", "6.5d+10h/2d", "--side", "attackers"]);
  assert.match(created.stdout, /6\.5d\+10h\/2d.*The invitation stands until \d{4}-/s);
  const [{ game, clock }] = (await server.get("/api/games")).games;
  assert.deepEqual(clock, {
    initial_ms: 561_600_000,
    increment_ms: 36_000_000,
    max_move_ms: 172_800_000,
  });

  assert.match((await cara.run(["list"])).stdout, /10h\/2d, stands until \d{4}-/);
  await bran.ask({ type: "join", game });
  assert.match((await astrid.run(["vacation", "7"])).stdout, /on vacation until .* 23d 0h left/);
  assert.match((await astrid.run(["join", game])).stdout, /You are on vacation for [67]d/);
  assert.match((await cara.run(["profile", "Astrid"])).stdout, /On vacation until \d{4}-/);
  assert.match((await astrid.run(["vacation", "0"])).stdout, /not on vacation/);
  assert.match((await cara.run(["vacation"], { status: 1 })).stderr, /Only an account/);
});
