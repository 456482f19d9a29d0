import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

test("games are listed by urgency, and next opens the first", async (t) => {
  const server = await startServer(t);
  const computer = new Computer(t, server.url);
  const bran = await server.guest("Bran");
  assert.match((await computer.run(["next"])).stdout, /No game is waiting/);
  const games = [];
  for (const [clock, side] of [
    ["2d", "attackers"],
    ["5d", "attackers"],
    ["3d", "defenders"],
  ]) {
    const game = await (await computer.run(["new", "--clock", clock, "--side", side])).game();
    await bran.ask({ type: "join", game });
    games.push(game);
  }
  await bran.ask({ type: "offer", game: games[2], what: "draw" });

  const rows = new RegExp(
    `${games[0]} +your move +(1d 23h|2d 0h) left.*\n *${games[1]} +your move.*\n` +
      ` *${games[2]} +attackers to move +\\dd \\d+h left +draw offered`,
  );
  assert.match((await computer.run(["games"])).stdout, rows);
  await computer.terminal([]).sees(rows);
  await computer.terminal(["games"]).shows(/your move +\dd \d+h left +Bran +hnefatafl\n/);
  const { stdout } = await computer.run(["list"]);
  assert.match(stdout, new RegExp(`Your games\n +${games[0]} .*your move +2d a move\n`));
  assert.match((await computer.run(["next"])).stdout, new RegExp(`attackers in game ${games[0]}`));
});
