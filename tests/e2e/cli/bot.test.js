// `taflhall bot`, with our own engine and with scripts that misbehave.
import assert from "node:assert/strict";
import { test } from "node:test";
import { berserkRun, playAtRandom, seededRandom } from "../../support/games.js";
import { eventually, program } from "../../support/programs.js";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

const ourEngine = `'${program("taflhall-engine")}' --level 1`;
const bot = (...args) => ["bot", "--verbose", "--engine", ourEngine, ...args];

/** An engine that runs the shell command `onPlay` whenever it is told to play. */
const scripted = (onPlay) =>
  `echo hello; while read -r word rest; do case $word in play) ${onPlay};; esac; done`;

async function setUp(t) {
  const server = await startServer(t);
  return { server, computer: new Computer(t, server.url), bran: await server.guest("Bran") };
}

async function create(bran, fields = {}) {
  return (await bran.ask({ type: "create", variant: "brandubh", side: "defenders", ...fields }))
    .game;
}

function turnOf(bran, game, ply, epoch = 0) {
  const matches = (state) => state.game === game && state.ply === ply && state.epoch === epoch;
  return bran.next("state", (state) => matches(state) && state.legal);
}

/** The id of the `count`th game that the bot has opened. */
async function openGame(client, count) {
  const find = () => [...client.stdout.matchAll(/opponent in game (\w+):/g)][count - 1];
  return (await eventually(find))[1];
}

/** What the engine has been sent. */
const commands = (client) => client.stderr.match(/(?<=^> ).*/gm);

test("it plays a given game to the end, as a bot and not as the person", async (t) => {
  const { computer, bran } = await setUp(t);
  const env = { TAFLHALL_PROFILE: "astrid" };
  await computer.run(["list"], { env });
  const game = await create(bran, { clock: { initial_ms: 300_000, increment_ms: 0 } });
  const client = computer.pipe(bot(game), { env });
  const first = await turnOf(bran, game, 1);
  const last = await playAtRandom(bran, game, first, seededRandom(1), () => false);
  await client.exits();
  assert.ok(client.stdout.endsWith(`${last.verdict}\n`));
  const sent = commands(client);
  const words = sent.map((line) => line.split(" ")[0]).join(" ");
  assert.match(
    words,
    /^rules clock play clock( move opponent-move clock play clock)+( move)? finish$/,
  );
  assert.equal(sent[1], "clock 300000 300000 0 0 0");
  assert.match((await computer.run(["watch", game])).stdout, /engine \[bot\]/);
});

test("it tells its engine of byo-yomi, though not for a first move", async (t) => {
  const { computer, bran } = await setUp(t);
  const game = await create(bran, { clock: { initial_ms: 0, byoyomi_ms: 30_000, periods: 3 } });
  const client = computer.pipe(bot(game));
  await bran.move(game, 1, (await turnOf(bran, game, 1)).legal[0]);
  await turnOf(bran, game, 3);
  const clocks = () => commands(client).filter((line) => line.startsWith("clock"));
  await eventually(() => clocks().length === 4);
  assert.equal(clocks()[0], "clock 30000 30000 0 0 0");
  assert.match(clocks()[2], /^clock \d+\* 30000\* 30 3 3$/);
});

test("it hears a berserk turn whole, and finishes one that it joins between steps", async (t) => {
  const { computer, bran } = await setUp(t);
  const setup = { ...berserkRun.setup, turn: "defenders" };
  const told = await create(bran, { ...berserkRun, setup, side: "attackers" });
  const once = (move) => scripted(`[ -n "$moved" ] && exit; moved=1; echo move ${move}`);
  const listener = computer.pipe(["bot", "--verbose", "--engine", once("h9-h8"), told]);
  await turnOf(bran, told, 1);
  await bran.move(told, 1, "c6-c2");
  await bran.move(told, 2, "c2-c5");
  await listener.exits(1);
  assert.match(listener.stderr, /^> opponent-move c6-c2\|c2-c5 \//m);

  const game = await create(bran, berserkRun);
  await computer.pipe(["bot", "--engine", once("c6-c2"), game]).exits(1);
  const client = computer.pipe(bot(game));
  assert.equal((await turnOf(bran, game, 2)).last.move, "c2-c5");
  const { position } = berserkRun.setup;
  assert.deepEqual(commands(client).slice(1, 3), [`position ${position}`, "side attackers"]);
  assert.match(commands(client)[3], /^opponent-move c6-c2 /);
});

test("it acts twice running in Fidchell, from a set-up position", async (t) => {
  const { computer, bran } = await setUp(t);
  const setup = { position: "/G6/7/7/3S3/7/7/6G/", turn: "gold", hand: { gold: 1, silver: 1 } };
  const game = await create(bran, { variant: "fidchell", side: "gold", setup });
  const client = computer.pipe(bot(game));
  await turnOf(bran, game, 0);
  await bran.move(game, 0, "g1");
  const state = await bran.next("state", ({ ply, legal }) => ply > 1 && legal);
  assert.deepEqual([state.ply, state.hand], [3, { gold: 0, silver: 0 }]);
  assert.deepEqual(commands(client).slice(1, 4), [
    "position /G5G/7/7/3S3/7/7/6G/ 0 1",
    "side silver",
    "play silver",
  ]);
});

test("it declines a draw, grants a takeback, and outlasts restarts of either end", async (t) => {
  const { server, computer, bran } = await setUp(t);
  const game = await create(bran);
  const client = computer.pipe(bot(game));
  const { legal, position } = await turnOf(bran, game, 1);
  await bran.ask({ type: "offer", game, what: "draw" });
  await bran.next("state", (state) => state.offers);
  assert.equal((await turnOf(bran, game, 1)).offers, undefined);
  await bran.move(game, 1, legal[0]);
  await turnOf(bran, game, 3);
  await bran.ask({ type: "offer", game, what: "takeback" });
  assert.equal((await turnOf(bran, game, 1, 1)).position, position);

  await server.kill();
  await server.start();
  const back = await server.reconnect(bran);
  await back.ask({ type: "join", game });
  await back.move(game, 1, legal[1]);
  const later = await turnOf(back, game, 3, 1);
  await client.sees(/> rules .*\n> position .*\n> side attackers\n> play attackers\n/);

  client.process.kill("SIGINT");
  await client.exits();
  assert.match(client.stdout, /The seat in game \w+ is kept/);
  await back.move(game, 3, later.legal[0]);
  computer.pipe(bot());
  assert.equal((await back.next("state", ({ ply }) => ply === 5)).last.side, "attackers");
});

test("an engine still thinking about a position that was taken back is replaced", async (t) => {
  const { computer, bran } = await setUp(t);
  const game = await create(bran, { side: "attackers" });
  const slowTheFirstTime = scripted('mkdir "$HOME/asked" 2>/dev/null || echo move c4-c3');
  const client = computer.pipe(["bot", "--verbose", "--engine", slowTheFirstTime, game]);
  await turnOf(bran, game, 0);
  await bran.move(game, 0, "d2-e2");
  await client.sees("> play defenders");
  await bran.ask({ type: "offer", game, what: "takeback" });
  await turnOf(bran, game, 0, 1);
  await bran.ask({ type: "move", game, ply: 0, move: "d2-f2" });
  assert.equal((await turnOf(bran, game, 2, 1)).last.move, "c4-c3");
  assert.equal(client.stderr.match(/^< hello$/gm).length, 2);
});

test("in the lobby it takes a visitor, a rematch and a challenge, and then stops", async (t) => {
  const { server, computer, bran } = await setUp(t);
  const client = computer.pipe(bot("--variant", "brandubh", "--side", "attackers", "--games", "3"));
  const game = await openGame(client, 1);
  await bran.ask({ type: "join", game });
  const opponent = (await turnOf(bran, game, 1)).players.attackers.id;
  await bran.ask({ type: "resign", game });

  await openGame(client, 2);
  await bran.ask({ type: "offer", game, what: "rematch" });
  const { rematch } = await bran.next("state", (state) => state.rematch);
  await client.sees(`Playing defenders against Bran in game ${rematch}.`);
  await bran.ask({ type: "resign", game: rematch });

  await openGame(client, 3);
  const unsuitable = await create(bran, { variant: "fidchell", side: "gold", opponent });
  await bran.next("state", (state) => state.game === unsuitable && state.status === "over");
  const challenge = await create(bran, { opponent });
  await turnOf(bran, challenge, 1);
  await bran.ask({ type: "resign", game: challenge });
  await client.exits();
  assert.equal(client.stdout.match(/^Won game/gm).length, 3);
  assert.deepEqual((await server.get("/api/games?status=waiting")).games, []);
});

test("silent challengers hold up nobody, and two live games have an engine each", async (t) => {
  const { server, computer, bran } = await setUp(t);
  const client = computer.pipe(bot("--variant", "brandubh", "--parallel", "2"));
  const { players } = await server.get(`/api/games/${await openGame(client, 1)}`);
  const opponent = Object.values(players).find(Boolean).id;
  const mute = await server.guest("Mute");
  for (let n = 0; n < 3; n++) await turnOf(mute, await create(mute, { opponent }), 1);

  const clock = { initial_ms: 300_000, increment_ms: 0 };
  const games = [];
  for (let n = 0; n < 3; n++) games.push(await create(bran, { opponent, clock }));
  for (const game of games.slice(0, 2)) {
    await bran.move(game, 1, (await turnOf(bran, game, 1)).legal[0]);
    await turnOf(bran, game, 3);
  }
  assert.equal(client.stderr.match(/^< hello/gm).length, 3);
  assert.equal((await server.get(`/api/games/${games[2]}`)).status, "waiting");
  await bran.ask({ type: "resign", game: games[0] });
  await turnOf(bran, games[2], 1);
});

test("it declines a challenge whose clock is outside its range", async (t) => {
  const { server, computer, bran } = await setUp(t);
  const client = computer.pipe(bot("--min-clock", "3+0", "--max-clock", "15+10"));
  const { players } = await server.get(`/api/games/${await openGame(client, 1)}`);
  const opponent = Object.values(players).find(Boolean).id;
  for (const clock of [undefined, { per_move_ms: 86_400_000 }, { initial_ms: 60_000 }]) {
    const game = await create(bran, { opponent, clock });
    await bran.next("state", (state) => state.game === game && state.result?.reason === "aborted");
  }
  const clock = { initial_ms: 120_000, increment_ms: 2000 };
  await turnOf(bran, await create(bran, { opponent, clock }), 1);
});

test("it leaves no open game behind when it is stopped, killed or loses its engine", async (t) => {
  const { server, computer } = await setUp(t);
  const waiting = async () => (await server.get("/api/games?status=waiting")).games;
  const killed = computer.pipe(bot());
  await openGame(killed, 1);
  await killed.stop();
  const stopped = computer.pipe(bot());
  const game = await openGame(stopped, 1);
  assert.deepEqual(
    (await waiting()).map((card) => card.game),
    [game],
  );
  stopped.process.kill("SIGTERM");
  await stopped.exits();
  await computer.run(["bot", "--engine", "echo hello"], { status: 1 });
  assert.deepEqual(await waiting(), []);
});

test("an engine's failure is one line, in which its words are only text", async (t) => {
  const { computer, bran } = await setUp(t);
  const game = await create(bran);
  for (const [engine, line] of [
    ["./no-such-engine", /did not start\. It said: .*no-such-engine/],
    [scripted("printf 'out of \\033[31mmemory\\n' >&2; exit"), /has stopped.* out of �\[31mmemory/],
    [scripted("echo error -1 no such rules"), /gave up\. It said: no such rules/],
    [scripted("echo status hm; echo move a1-g7"), /played "a1-g7", which is not a legal move/],
  ]) {
    const { stderr } = await computer.run(["bot", "--engine", engine, game], { status: 1 });
    assert.match(stderr, /^taflhall: The engine [^\n]*\n$/);
    assert.match(stderr, line);
  }
});
