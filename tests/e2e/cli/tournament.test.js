// Tournaments from the terminal: a contest of engines, and a person's way through one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, program } from "../../support/programs.js";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

const engine = `'${program("taflhall-engine")}' --level 1`;
const live = { initial_ms: 300_000, increment_ms: 0 };
const slow = { per_move_ms: 3 * 86_400_000 };

async function setUp(t, clock) {
  const server = await startServer(t);
  const orla = await server.guest("Orla");
  await orla.ask({ type: "register", name: "Orla", password: "a long enough password" });
  const { tournament } = await orla.ask({
    type: "create_tournament",
    name: "Winter Cup",
    format: "round_robin",
    variant: "brandubh",
    clock,
  });
  const look = () => server.get(`/api/tournaments/${tournament}`);
  const startWith = async (entrants) => {
    await eventually(async () => (await look()).entrants === entrants);
    await orla.ask({ type: "start_tournament", tournament });
  };
  return { server, computer: new Computer(t, server.url), orla, tournament, look, startWith };
}

test("three bots play one to its end, through restarts of a bot and of the server", async (t) => {
  const { server, computer, tournament, look, startWith } = await setUp(t, slow);
  const bot = (name, command = engine) =>
    computer.pipe(["--profile", name, "bot", "--engine", command, "--tournament", tournament]);
  const bots = [bot("Huginn"), bot("Muninn")];
  // It never moves, so the restarts are sure to come in the middle.
  const stuck = bot("Geri", "echo hello; cat >/dev/null");
  await startWith(3);
  await stuck.sees(/(Playing .*){4}/s);
  await stuck.stop();
  await server.kill();
  await server.start();
  bots.push(bot("Geri"));

  await eventually(async () => (await look()).status === "over");
  const { standings, pairings } = await look();
  const legs = pairings.flatMap((pairing) => pairing.legs);
  assert.equal(legs.filter((leg) => leg.points && !leg.forfeit).length, 6);
  const rows = standings.map((row) => `${row.rank} +${row.player.name} .*${row.points.toFixed(1)}`);
  for (const client of bots) {
    await client.exits();
    assert.match(client.stdout, new RegExp(rows.join(".*\n +")));
    assert.equal(client.stdout.match(/^(Won|Lost|Finished) game/gm).length, 4);
  }
  await (await bot("Geri").exits()).sees("Won by");
});

test("a person enters, is taken to each game, and is left with the standings", async (t) => {
  const { server, computer, orla, tournament, look, startWith } = await setUp(t, live);
  const bran = await server.guest("Bran");
  await bran.ask({ type: "join_tournament", tournament });
  const pane = computer.terminal(["enter", `${server.url}/tournament/${tournament}`]);
  await pane.shows(/Winter Cup.*astrid \(you\).*Waiting for the start/s);
  await orla.ask({ type: "tournament_chat", tournament, text: "Two minutes" });
  await pane.shows("<@Orla> Two minutes");
  await startWith(2);

  await pane.shows("Winter Cup, round 1, game 1 of 2");
  await pane.shows("or the game is forfeited.");
  await pane.enter("help").shows("answer an offer");
  assert.doesNotMatch(pane.screen(), /abort|takeback|rematch/);
  await pane.enter("abort").shows("cannot be called off");
  const [{ game }] = (await look()).games;
  await bran.ask({ type: "resign", game });
  await pane.shows(/You win!.*press Enter/s);

  await pane.press("Enter").shows(/game 2 of 2.*Last game: .*You win!/s);
  const ruling = { pairing: 0, leg: 1, points: [0.5, 0.5], reason: "The hall is closing" };
  await orla.ask({ type: "adjudicate", tournament, ...ruling });
  await pane.shows(/The hall is closing.*press Enter/s);
  await pane.press("Enter").exits();
  await pane.shows(/1 +astrid \(you\) +1\.5 +2\n +2 +Bran +0\.5.*You came 1st of 2\./s);
});

test("by correspondence, entering holds nobody, and a player can withdraw", async (t) => {
  const { server, computer, tournament, startWith } = await setUp(t, slow);
  const output = async (...args) => (await computer.run(args)).stdout;
  assert.match(await output("tournaments"), new RegExp(`^Coming\n +${tournament} +Winter Cup`));
  assert.match(await output("enter", tournament), /You are entered/);
  await (await server.guest("Bran")).ask({ type: "join_tournament", tournament });
  await startWith(2);
  await eventually(async () => (await output("games")).match(/Winter Cup/g)?.length === 2);
  assert.match(await output("enter", tournament), /Your games\n.*your move.*Bran.* next\n$/s);

  assert.match(await output("withdraw", tournament), /withdrawn from Winter Cup.*started go on/s);
  const { events } = await computer.run(["--json", "tournament", tournament]);
  const own = events.at(-1).standings.find((row) => row.player.name === "astrid");
  assert.equal(own.withdrawn, "left");
  await computer.run(["enter", "aaaaaaaaaaaa"], { status: 1 });
  await computer.run(["enter", `${server.url}/game/${tournament}`], { status: 2 });
});
