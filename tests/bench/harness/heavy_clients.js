// Clients that each repeat one of the heaviest requests, while a bystander pings.
import { setTimeout as sleep } from "node:timers/promises";
import { fortMoves, fortRules, largestUpload } from "../../support/long_games.js";
import { pingDuring } from "./bystander.js";
import { connect } from "./connect.js";

const from = (address) => ({ "X-Forwarded-For": address });

async function upload(server, name, headers) {
  const body = largestUpload(name);
  const response = await fetch(`${server.url}/api/import`, { method: "POST", body, headers });
  return response.json();
}

/** With quotas off: a page of finished long games, 200 unfinished ones, and an upload's worth. */
export async function prepareHeavyGames(server, sized) {
  const players = [
    await connect(server, { name: "Astrid" }),
    await connect(server, { name: "Bran" }),
  ];
  const play = async (name, plies) => {
    const { game } = await players[0]({
      type: "create",
      variant: fortRules(name),
      side: "attackers",
    });
    await players[1]({ type: "join", game });
    for (const player of players) await player({ type: "leave", game });
    for (const [ply, move] of fortMoves(plies).entries())
      await players[ply % 2]({ type: "move", game, ply, move });
  };
  const playAll = (count, plies) =>
    Promise.all(Array.from({ length: count }, (_, n) => play(`Fort_${n}`, plies)));
  await playAll(sized(20), 2000);
  await playAll(sized(200), 100);
  const { games } = await upload(server, "Prepared");
  return { owner: players[0], imported: games.map(({ game }) => game) };
}

/** Each kind of request, as a function of the client's connection, its headers and a count. */
function heavyRequests(server, { owner, imported }) {
  const line = { type: "analyse", variant: fortRules(), moves: fortMoves(1999), evaluate: false };
  const someGame = () => imported[Math.floor(Math.random() * imported.length)];
  const get = async (path, headers) => {
    const response = await fetch(server.url + path, { headers });
    await response.arrayBuffer();
    return { code: response.ok ? undefined : response.status };
  };
  return [
    (_, headers, count) => upload(server, `Upload ${count}`, headers),
    (_, headers) => get(`/api/games/${someGame()}`, headers),
    (_, headers) => get(`/api/games/${someGame()}.otg`, headers),
    (_, headers) => get("/api/games?limit=100", headers),
    (ask) => ask(line),
    (ask) => ask({ type: "records", player: owner.player.id }),
    (ask) => ask({ type: "games" }),
    (ask) => ask({ type: "watch", game: someGame() }),
  ];
}

/** A frame of nearly the largest size, made of what is slowest to parse. */
const padding = `,"padding":[${Array(21_000).fill("{}")}]`;
const largestFrame = (ask) => ask({ type: "ping" }, padding);

/** Gives the bystander's round trips, and how many heavy requests were carried out meanwhile. */
export async function pingUnderLoad(server, prepared, { clientsOfEachKind, seconds }) {
  const end = performance.now() + 1000 * seconds;
  let [sent, served] = [0, 0];
  const repeat = async (request, headers) => {
    const ask = await connect(server, { token: prepared.owner.token }, headers);
    while (performance.now() < end) {
      const { code } = await request(ask, headers, ++sent);
      if (code === undefined) served++;
      else await sleep(30);
    }
  };
  // Each has an address, and so a quota, of its own.
  const crowd = (request, kind, length = clientsOfEachKind) =>
    Array.from({ length }, (_, n) => repeat(request, from(`10.0.${kind}.${n}`)));
  const trips = await pingDuring(server, () =>
    Promise.all([
      ...heavyRequests(server, prepared).flatMap((request, kind) => crowd(request, kind)),
      ...crowd(largestFrame, 99, 40 * clientsOfEachKind),
    ]),
  );
  return { trips, served };
}
