// Players and spectators on different nodes see what they would see on one.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { operate, password, register, startCluster, watch } from "../../support/cluster.js";
import { kingEscapes, playMoves } from "../../support/games.js";
import { startPostgres, withoutFsync } from "../../support/postgres.js";
import { eventually } from "../../support/programs.js";

const postgres = await startPostgres(withoutFsync);
const variant = "hnefatafl";

const movesSeenBy = (client) => client.all("state").flatMap(({ last }) => last?.move ?? []);
const allSee = (clients, type, matches) =>
  Promise.all(clients.map((client) => client.next(type, matches)));

describe("a cluster", { concurrency: 4 }, () => {
  it("has one lobby, which counts each player once", async (t) => {
    const [one, two] = (await startCluster(t, postgres)).nodes;
    const [astrid, bran, idler] = await Promise.all([
      one.guest("Astrid"),
      one.guest("Bran"),
      two.guest("Idler"),
    ]);
    await two.reconnect(astrid);
    await idler.ask({ type: "lobby" });
    const { game } = await astrid.ask({ type: "create", variant, side: "attackers" });
    await idler.next("lobby", ({ open }) => open[0]?.game === game);
    await bran.ask({ type: "join", game });
    await astrid.move(game, 0, "d1-d2");
    const isCurrent = ({ live, totals }) => live[0]?.board.ply === 1 && totals.online === 3;
    assert.deepEqual((await idler.next("lobby", isCurrent)).totals, {
      open: 0,
      live: 1,
      online: 3,
    });
    await bran.close();
    await idler.next(
      "lobby",
      ({ live, totals }) => live[0]?.board.ply === 1 && totals.online === 2,
    );
  });

  it("is migrated once by nodes that start together, each with three connections", async (t) => {
    const cluster = await startCluster(t, postgres, { size: 4 });
    assert.equal(await cluster.sql("SELECT count(*) FROM heartbeat"), "1");
    const astrid = await cluster.nodes[0].guest("Astrid");
    const games = new Set();
    for (const node of cluster.nodes) {
      // A key gives the same id only under the same secret, which the migration makes.
      const again = await node.reconnect(astrid);
      games.add((await again.ask({ type: "create", variant, key: "same" })).game);
      assert.doesNotMatch(node.log, /failing/);
    }
    assert.equal(games.size, 1);
    const connections =
      "SELECT count(*) FROM pg_stat_activity " +
      "WHERE datname = current_database() AND application_name = 'taflhall'";
    await eventually(async () => (await cluster.sql(connections)) === "12");
  });

  it("shows every move to everyone once, and rates the game once", async (t) => {
    const cluster = await startCluster(t, postgres, { size: 3 });
    const table = await cluster.startGame({ rated: true });
    const { game, astrid, bran } = table;
    const spectators = await Promise.all(cluster.nodes.map((node) => watch(node, game)));
    await playMoves(table, kingEscapes);

    const everyone = [astrid, ...spectators];
    const [{ rating_change }] = await allSee(everyone, "state", (state) => state.rating_change);
    for (const client of [bran, ...everyone]) {
      await client.drain();
      assert.deepEqual(movesSeenBy(client), kingEscapes);
    }
    assert.deepEqual(await cluster.stored(game, "move"), kingEscapes);
    for (const watcher of spectators) {
      const { ratings } = await watcher.ask({ type: "profile", player: "Bran" });
      assert.deepEqual([ratings[0].games, ratings[0].rating], [1, 1500 + rating_change.defenders]);
    }
  });

  it("pairs a seek with one that waits on another node", async (t) => {
    const [one, two] = (await startCluster(t, postgres)).nodes;
    const [astrid, bran] = await Promise.all([one.guest("Astrid"), two.guest("Bran")]);
    const { game } = await astrid.ask({ type: "seek", variant });
    assert.equal((await bran.ask({ type: "seek", variant })).game, game);
    await astrid.next("state", ({ status }) => status === "playing");
  });

  it("pairs everyone who seeks at the same moment", async (t) => {
    const { nodes } = await startCluster(t, postgres, { size: 3 });
    const everyone = await Promise.all(
      Array.from({ length: 60 }, (_, number) => nodes[number % 3].guest(`Seeker ${number}`)),
    );
    for (const [increment_ms, count] of [2, 2, 4, 6, 12, 60].entries()) {
      const seek = { type: "seek", variant, clock: { initial_ms: 600_000, increment_ms } };
      const seats = await Promise.all(everyone.slice(0, count).map((seeker) => seeker.ask(seek)));
      assert.equal(new Set(seats.map(({ game }) => game)).size, count / 2, `${count} seekers`);
    }
  });

  it("carries a challenge, and the answer to it", async (t) => {
    const [one, two] = (await startCluster(t, postgres)).nodes;
    const [astrid, bran] = await Promise.all([one.guest("Astrid"), two.guest("Bran")]);
    for (const [answer, outcome] of [
      [{ type: "decline", what: "challenge" }, "over"],
      [{ type: "join" }, "playing"],
    ]) {
      const { game } = await astrid.ask({ type: "create", variant, opponent: bran.player.id });
      assert.equal((await bran.next("challenge")).card.game, game);
      await bran.ask({ ...answer, game });
      await astrid.next("state", (state) => state.game === game && state.status === outcome);
    }
    assert.equal(bran.all("challenge").length, 2);
  });

  it("adds up who is present", async (t) => {
    const cluster = await startCluster(t, postgres);
    const { game, astrid, bran } = await cluster.startGame();
    await Promise.all(cluster.nodes.map((node) => watch(node, game)));
    const isFull = ({ online, spectators }) =>
      online.attackers && online.defenders && spectators === 2;
    await allSee([astrid, bran], "presence", isFull);
    await bran.close();
    await eventually(() => !astrid.all("presence").at(-1).online.defenders);
    assert.equal(astrid.all("presence").at(-1).spectators, 2);
  });

  it("puts chat in one order, and keeps the spectators' from the players", async (t) => {
    const cluster = await startCluster(t, postgres);
    const { game, astrid, bran } = await cluster.startGame();
    const spectators = await Promise.all(cluster.nodes.map((node) => watch(node, game)));
    const say = (client, text) => client.ask({ type: "chat", game, text });
    const speakers = [astrid, bran, ...spectators];
    await Promise.all(speakers.flatMap((client) => [..."abcde"].map((text) => say(client, text))));
    await say(astrid, "last");
    await allSee(speakers, "chat", ({ text }) => text === "last");

    const lines = spectators[0].all("chat");
    assert.deepEqual(
      lines.map(({ line }) => line),
      Array.from({ length: 21 }, (_, index) => index + 1),
    );
    assert.deepEqual(spectators[1].all("chat"), lines);
    const ofPlayers = lines.filter(({ channel }) => channel === "players");
    assert.equal(ofPlayers.length, 11);
    for (const player of [astrid, bran]) assert.deepEqual(player.all("chat"), ofPlayers);

    await astrid.ask({ type: "resign", game });
    await bran.next("state", ({ result }) => result);
    await bran.drain();
    assert.equal(bran.all("chat").length, 21);
  });

  it("shows no old chat once chat is turned off", async (t) => {
    const cluster = await startCluster(t, postgres);
    const { game, astrid } = await cluster.startGame();
    await astrid.ask({ type: "chat", game, text: "Hail" });
    const [, two] = cluster.nodes;
    await two.stop();
    two.port = 0;
    two.flags.push("--chat", "off");
    await two.start();
    const watcher = await watch(two, game);
    await watcher.next("presence");
    await astrid.move(game, 0, "d1-d2");
    await watcher.next("state", ({ ply }) => ply === 1);
    assert.deepEqual(watcher.all("chat"), []);
  });

  it("carries offers and a takeback, and brings everyone to the rematch", async (t) => {
    const cluster = await startCluster(t, postgres, { size: 3 });
    const table = await cluster.startGame();
    const { game, astrid, bran } = table;
    const watcher = await watch(cluster.nodes[2], game);
    const agree = async (what) => {
      await astrid.ask({ type: "offer", game, what });
      await bran.next("state", ({ offers }) => offers?.[what] === "attackers");
      await bran.ask({ type: "accept", game, what });
    };
    await playMoves(table, kingEscapes.slice(0, 3));
    await agree("takeback");
    for (const state of await allSee([astrid, watcher], "state", ({ epoch }) => epoch === 1))
      assert.equal(state.history.length, 2);
    await astrid.refused("stale_ply", { type: "move", game, ply: 2, epoch: 0, move: "d2-d1" });
    await agree("draw");
    await allSee([astrid, watcher], "state", ({ result }) => result?.reason === "agreement");

    await agree("rematch");
    const everyone = [astrid, bran, watcher];
    const seats = await allSee(everyone, "joined", (joined) => joined.game !== game);
    assert.deepEqual(
      seats.map(({ side }) => side),
      ["defenders", "attackers", null],
    );
    const rematch = seats[0].game;
    await bran.move(rematch, 0, "d1-d2");
    await allSee([astrid, watcher], "state", (state) => state.game === rematch && state.ply === 1);
    for (const client of everyone) assert.equal(client.all("joined").length, 2);
    assert.equal(await cluster.sql("SELECT count(*) FROM games"), "2");
  });

  it("spreads a new name to games and to connections", async (t) => {
    const cluster = await startCluster(t, postgres);
    const { game, astrid, bran } = await cluster.startGame();
    const elsewhere = await cluster.nodes[1].reconnect(astrid);
    await astrid.ask({ type: "rename", name: "Åsa" });
    await bran.next("state", ({ players }) => players.attackers.name === "Åsa");
    await eventually(async () => {
      await elsewhere.ask({ type: "chat", game, text: "Who am I?" });
      return (await bran.next("chat")).from.name === "Åsa";
    });
  });

  it("closes a token's connections everywhere when it signs out", async (t) => {
    const [one, two] = (await startCluster(t, postgres)).nodes;
    const astrid = await one.guest("Astrid");
    await register(astrid);
    const signedIn = await (await two.connect()).ask({ type: "sign_in", name: "Astrid", password });
    const [sameToken, otherToken] = await Promise.all([astrid, signedIn].map(two.reconnect, two));
    await astrid.ask({ type: "sign_out" });
    assert.equal(await eventually(() => sameToken.closeCode), 1000);
    await otherToken.drain();
  });

  it("obeys ban and reset-password on every node", async (t) => {
    const { nodes, url } = await startCluster(t, postgres);
    const astrid = await nodes[0].guest("Astrid");
    await register(astrid);
    const elsewhere = await nodes[1].reconnect(astrid);
    assert.equal((await operate("ban", "Astrid", "--database", url)).stdout, "Astrid is banned\n");
    for (const client of [astrid, elsewhere])
      assert.equal(await eventually(() => client.closeCode), 1000);
    const stranger = await nodes[1].connect();
    await stranger.refused("banned", { type: "hello", protocol: 1, token: astrid.token });

    await operate("unban", "Astrid", "--database", url);
    const { stdout } = await operate("reset-password", "Astrid", "--database", url);
    const [, fresh] = /The new password is (\w+)/.exec(stdout);
    await stranger.refused("bad_credentials", { type: "sign_in", name: "Astrid", password });
    await stranger.ask({ type: "sign_in", name: "Astrid", password: fresh });
  });

  it("keeps one reply from the computer, though two nodes think", async (t) => {
    const cluster = await startCluster(t, postgres);
    const astrid = await cluster.nodes[0].guest("Astrid");
    const { game } = await astrid.ask({ type: "create", variant, side: "attackers", computer: 1 });
    const watcher = await watch(cluster.nodes[1], game);
    for (let ply = 0; ply < 6; ply += 2) {
      const { legal } = await astrid.next("state", (state) => state.ply === ply);
      await astrid.ask({ type: "move", game, ply, move: legal[0] });
    }
    await allSee([astrid, watcher], "state", ({ ply }) => ply === 6);
    const stored = await cluster.stored(game, "move");
    assert.equal(stored.length, 6);
    for (const client of [astrid, watcher]) assert.deepEqual(movesSeenBy(client), stored);
  });
});
