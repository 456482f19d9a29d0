// Real servers that share a fresh PostgreSQL database, stopped when their test ends.
import { execFile } from "node:child_process";
import { cleanEnvironment, patienceMs, program } from "./programs.js";
import { startDatabaseProxy } from "./proxy.js";
import { Server } from "./server.js";

export const password = "correct horse";

class Cluster {
  nodes = [];

  constructor(postgres, url) {
    Object.assign(this, { postgres, url });
  }

  sql(statement) {
    return this.postgres.sql(this.url, statement);
  }

  /** Each game's stored events, oldest first. */
  async logs() {
    const rows = await this.sql(
      "SELECT json_object_agg(game, log) FROM " +
        "(SELECT game, json_agg(body::json ORDER BY seq) AS log FROM events GROUP BY game) AS logs",
    );
    return JSON.parse(rows);
  }

  /** The values of one field in those of a game's stored events that have it. */
  async stored(game, field) {
    return (await this.logs())[game].flatMap((event) => event[field] ?? []);
  }

  /** Seats Astrid, on the first node, as attackers, and Bran, on the second, as defenders. */
  async startGame(options = {}) {
    const [one, two] = this.nodes;
    const [astrid, bran] = await Promise.all([one.guest("Astrid"), two.guest("Bran")]);
    if (options.rated) await Promise.all([astrid, bran].map(register));
    return seat(astrid, bran, options);
  }
}

/** The nodes start at the same moment. If `proxied`, each has a `proxy` to the database. */
export async function startCluster(t, postgres, { size = 2, proxied = false, flags = [] } = {}) {
  const cluster = new Cluster(postgres, await postgres.freshDatabase());
  // A hook that throws skips the later ones, and a proxy left open would hang the test.
  let haveStarted = false;
  t.after(() =>
    Promise.all(
      cluster.nodes.map((node) => (haveStarted ? node.finish() : node.process?.kill("SIGKILL"))),
    ),
  );
  for (let count = 0; count < size; count++) {
    const proxy = proxied ? await startDatabaseProxy(t, cluster.url) : undefined;
    const node = new Server({ flags: ["--database", proxy?.url ?? cluster.url, ...flags] });
    cluster.nodes.push(Object.assign(node, { proxy }));
  }
  await Promise.all(cluster.nodes.map((node) => node.start()));
  haveStarted = true;
  return cluster;
}

export function register(client) {
  return client.ask({ type: "register", name: client.player.name, password });
}

/** Starts a game of Hnefatafl in which `astrid` moves first. */
export async function seat(astrid, bran, options = {}) {
  const create = { type: "create", variant: "hnefatafl", side: "attackers", ...options };
  const { game } = await astrid.ask(create);
  await bran.ask({ type: "join", game });
  const playing = (state) => state.game === game && state.status === "playing";
  const states = await Promise.all([astrid.next("state", playing), bran.next("state", playing)]);
  return { game, astrid, bran, states };
}

export async function watch(node, game, name = "Watcher") {
  const watcher = await node.guest(name);
  await watcher.ask({ type: "watch", game });
  return watcher;
}

/** Runs taflhall-server to its end, as the operator does. */
export function operate(...args) {
  const options = { env: cleanEnvironment(), timeout: patienceMs };
  return new Promise((resolve) => {
    execFile(program("taflhall-server"), args, options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}
