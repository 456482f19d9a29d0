// `taflhall inbox`, and that no other command's output has notices in it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../../support/programs.js";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

test("the inbox lists and waits, and joining a game reads its notices", async (t) => {
  const server = await startServer(t);
  const [computer, bran] = [new Computer(t, server.url), await server.guest("Bran")];
  const inbox = async (...flags) => (await computer.run(["inbox", ...flags])).stdout;
  assert.match(await inbox(), /Your inbox is empty/);

  const waiting = computer.pipe(["--json", "inbox", "--wait"]);
  await waiting.sees("Waiting for a notice");
  const opponent = waiting.events[0].player.id;
  const challenge = { type: "create", variant: "hnefatafl", side: "attackers", opponent };
  const { game } = await bran.ask({ ...challenge, clock: { per_move_ms: 86_400_000 } });
  const notice = (await waiting.exits()).events.at(-1);
  assert.deepEqual([notice.type, notice.kind, notice.game], ["notice", "challenge", game]);
  assert.match(
    await inbox(),
    new RegExp(`^\\* +${game} .*Bran has challenged you to a game of Hnefatafl`),
  );

  const playing = computer.pipe(["--json", "join", game]);
  await bran.next("state", ({ status }) => status === "playing");
  await bran.move(game, 0, "d1-d3");
  await eventually(async () => /d1-d3[\s\S]*Nothing is unread/.test(await inbox()));
  await playing.endInput().exits();
  const added = ({ type }) => ["notice", "unread", "ok"].includes(type);
  assert.deepEqual(playing.events.filter(added), []);

  const patient = computer.pipe(["inbox", "--wait"]);
  await patient.sees("Waiting for a notice");
  await bran.ask({ type: "resign", game });
  await server.kill();
  await server.start();
  assert.match((await patient.exits()).stdout, /^You won at Hnefatafl: Bran resigned/);
  assert.match(await inbox("--wait", "--read"), /^You won/);
  assert.match(await inbox(), /Nothing is unread/);
});
