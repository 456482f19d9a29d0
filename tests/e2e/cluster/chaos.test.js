import assert from "node:assert/strict";
import { test } from "node:test";
import { seat, startCluster } from "../../support/cluster.js";
import { seededRandom } from "../../support/games.js";
import { startPostgres, withoutFsync } from "../../support/postgres.js";
import { eventually } from "../../support/programs.js";

const pairs = 5;
const gamesEachPair = 20;
const rounds = 2;

const pick = (random, items) => items[Math.floor(random() * items.length)];

/** One of a player's two connections. It finds a new node when it must, but never its twin's. */
class Device {
  /** The latest state of each game. */
  states = new Map();
  clients = [];
  #joining;

  constructor(nodes, token, games, random) {
    Object.assign(this, { nodes, token, games, random });
  }

  /** Repeats a request until there is an answer that settles it. */
  insist(request) {
    return eventually(async () => {
      const client = await this.#connected();
      const reply = await client.request(request).catch((error) => this.#excuse(client, error));
      return reply && reply.code !== "unavailable" && reply;
    }, JSON.stringify(request));
  }

  sees(game, matches) {
    return eventually(async () => {
      await this.#connected();
      const state = this.states.get(game);
      return state && matches(state) && state;
    }, `a state of ${game} with ${matches}`);
  }

  async #connected() {
    if (!this.#joining) this.#joining = eventually(() => this.#join(), "a node to take a player");
    return this.#joining;
  }

  async #join() {
    const others = this.nodes.filter((node) => node.port && node !== this.twin.node);
    this.node = pick(this.random, others);
    const client = await this.node.connect().catch(() => undefined);
    if (!client) return undefined;
    this.clients.push(client);
    this.#follow(client);
    const requests = [
      { type: "hello", protocol: 1, token: this.token },
      ...this.games.map((game) => ({ type: "join", game })),
    ];
    for (const request of requests) {
      const reply = await client.request(request).catch((error) => this.#excuse(client, error));
      if (!reply || reply.code === "unavailable") return client.socket.terminate();
      assert.notEqual(reply.type, "error", reply.message);
    }
    client.closed.then(() => {
      this.#joining = undefined;
    });
    return client;
  }

  async #follow(client) {
    while (!client.closeCode) {
      const event = await client.take(({ re }) => re === undefined).catch(() => undefined);
      if (event?.type === "state") this.states.set(event.game, event);
    }
  }

  #excuse(client, error) {
    if (!client.closeCode) throw error;
  }
}

class Table {
  acknowledged = [];
  races = 0;

  /** Each of `sides` is a player's two devices. */
  constructor(game, sides, random) {
    Object.assign(this, { game, sides, random });
  }

  /** Plays one move, or one of two rivals, and says whether the game goes on. */
  async step() {
    const { game, random } = this;
    const ply = this.acknowledged.length;
    const devices = this.sides[ply % 2];
    const { legal, result } = await pick(random, devices).sees(game, (state) => state.ply === ply);
    if (result) return false;

    const moves = [...new Set([pick(random, legal), pick(random, legal)])];
    if (random() > 0.25) moves.length = 1;
    const senders = random() < 0.5 ? devices : [...devices].reverse();
    const replies = await Promise.all(
      moves.map((move, index) => senders[index].insist({ type: "move", game, ply, move })),
    );
    const accepted = moves.filter((_, index) => replies[index].type === "ok");
    assert.equal(accepted.length, 1, `${game} at ply ${ply}: ${JSON.stringify(replies)}`);
    for (const { code } of replies) assert.match(code ?? "ok", /^(ok|stale_ply|not_playing)$/);
    this.acknowledged.push(accepted[0]);
    this.races += moves.length - 1;
    return true;
  }
}

async function seatPair(nodes, number) {
  const seeded = (salt) => seededRandom(1_000_003 * (100 * number + salt + 1));
  const guests = await Promise.all(["Astrid", "Bran"].map((name) => nodes[number % 3].guest(name)));
  const seated = await Promise.all(Array.from({ length: gamesEachPair }, () => seat(...guests)));
  await Promise.all(guests.map((guest) => guest.close()));
  const games = seated.map(({ game }) => game);
  const sides = guests.map(({ token }, side) => {
    const twins = [50, 60].map((salt) => new Device(nodes, token, games, seeded(salt + side)));
    [twins[1].twin, twins[0].twin] = twins;
    return twins;
  });
  return games.map((game, index) => new Table(game, sides, seeded(index)));
}

function assertNoGaps(client) {
  const plies = new Map();
  for (const { game, ply } of client.all("state")) {
    if (plies.has(game)) assert.equal(ply, plies.get(game) + 1, `a state of ${game}`);
    plies.set(game, ply);
  }
}

test(`${pairs * gamesEachPair} games on three failing nodes lose and double no move`, async (t) => {
  const postgres = await startPostgres(withoutFsync);
  const cluster = await startCluster(t, postgres, { size: 3, proxied: true });
  const { nodes } = cluster;
  const seated = Array.from({ length: pairs }, (_, number) => seatPair(nodes, number));
  const tables = (await Promise.all(seated)).flat();
  const total = (count) => tables.reduce((sum, table) => sum + count(table), 0);
  const moves = () => total(({ acknowledged }) => acknowledged.length);

  const random = seededRandom(793_793);
  const killNode = async () => {
    const node = pick(random, nodes);
    node.port = 0; // another test may take the old one meanwhile
    await node.kill();
    assert.deepEqual(await node.exited, [null, "SIGKILL"], node.log);
    await node.start();
  };
  const restartDatabase = () => postgres.stop().then(() => postgres.start());
  const cutConnections = () => pick(random, nodes).proxy.cut();
  const playOn = () => {
    const goal = moves() + 50 + random() * 100;
    return eventually(() => isOver || moves() > goal, "play to go on");
  };

  let isOver = false;
  const wreck = async () => {
    for (let round = 0; round < rounds; round++) {
      for (const fault of [killNode, cutConnections, killNode, restartDatabase]) {
        await playOn();
        if (!isOver) await fault();
      }
    }
    await playOn();
  };
  const play = async (table) => {
    while (!isOver && (await table.step()));
  };
  const wrecking = wreck().finally(() => {
    isOver = true;
  });
  await Promise.all([wrecking, ...tables.map(play)]).finally(() => {
    isOver = true;
    return wrecking; // or it could start a node that nothing stops
  });

  const logs = await cluster.logs();
  for (const { game, acknowledged, sides } of tables) {
    assert.deepEqual(
      logs[game].flatMap(({ move }) => move ?? []),
      acknowledged,
    );
    const { position, ply, result } = await pick(random, nodes).get(`/api/games/${game}`);
    assert.equal(ply, acknowledged.length);
    for (const device of sides.flat()) {
      const state = await device.sees(game, ({ seq }) => seq === logs[game].length);
      assert.deepEqual([state.position, state.ply, state.result], [position, ply, result]);
    }
  }
  const devices = new Set(tables.flatMap(({ sides }) => sides.flat()));
  const clients = [...devices].flatMap((device) => device.clients);
  for (const client of clients) assertNoGaps(client);
  for (const node of nodes) assert.doesNotMatch(node.log, /Sanitizer|runtime error|damaged/);

  const races = total((table) => table.races);
  t.diagnostic(`${moves()} moves, ${races} with a rival; ${clients.length} connections`);
  assert.ok(races > 0 && clients.length > devices.size, "The faults interrupted too little.");
});
