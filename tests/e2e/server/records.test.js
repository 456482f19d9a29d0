import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { kingEscapes, playMoves, shuffle } from "../../support/games.js";
import { program } from "../../support/programs.js";
import { schemaFault } from "../../support/schema.js";
import { startGame, startServer } from "../../support/server.js";
import { stores } from "../../support/stores.js";

function engine(args, input) {
  return spawnSync(program("taflhall-engine"), args, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
}

function replay(...args) {
  const { status, stdout, stderr } = engine(["replay", "--json", ...args]);
  assert.equal(status, 0, stderr);
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

async function upload(server, body, { query = "", headers } = {}) {
  const response = await fetch(`${server.url}/api/import${query}`, {
    method: "POST",
    body,
    headers,
  });
  const text = await response.text();
  const json = text.startsWith("{") ? JSON.parse(text) : {};
  if (json.games) assert.equal(schemaFault("importReport", json), undefined);
  return { status: response.status, ...json };
}

test("perft prints its count, and names a variant that it does not know", () => {
  assert.equal(engine(["perft", "copenhagen", "4"]).stdout, "50456804\n");
  assert.match(
    engine(["perft", "chess", "1"]).stderr,
    /no variant "chess". Choose from hnefatafl, fidchell/,
  );
});

test("puzzles prints lines that say all about each, and names the variants that have any", () => {
  for (const variant of ["hnefatafl", "fidchell"]) {
    const lines = engine(["puzzles", variant]).stdout.trimEnd().split("\n");
    assert.ok(lines.length >= 150);
    const hand = variant === "fidchell" ? "hand " : "";
    for (const puzzle of lines.map((line) => JSON.parse(line))) {
      assert.equal(
        Object.keys(puzzle).join(" "),
        `id variant position turn ${hand}goal solution themes difficulty`,
      );
      assert.equal(puzzle.variant, variant);
      if (hand) assert.equal(puzzle.hand[puzzle.turn] > 0, !puzzle.solution[0].includes("-"));
    }
  }
  const { status, stderr } = engine(["puzzles", "tablut"]);
  assert.equal(status, 1);
  assert.match(stderr, /no puzzles for tablut, only for hnefatafl, copenhagen/);
});

test("replay prints the good games, reports the bad, and exits with 1", () => {
  const rows = "d2-e2 c4-c5 f4-f5 c5-a5 d6-a6xa5,1,0,Black\nd2-e2 d4-d7,0,0,\nd2-c2,0,0,Ongoing\n";
  const { status, stdout, stderr } = engine(
    ["replay", "-", "--variant", "brandubh", "--json"],
    rows,
  );
  const [first, second] = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(first, {
    variant: "brandubh",
    moves: ["d2-e2", "c4-c5", "f4-f5", "c5-a5", "d6-a6"],
    captures: [[], [], [], [], ["a5"]],
    position: "/3t3/4t2/3T3/tt1KT1t/3T1t1/t6/3t3/",
    result: { winner: "attackers", reason: "resignation" },
  });
  assert.equal(second.result, null);
  assert.deepEqual(
    [status, stderr],
    [1, "-: line 2: Move 2, d4-d7: The piece on d5 is in the way.\n"],
  );
  assert.match(engine(["replay", "absent.otg"]).stderr, /cannot read absent.otg: No such file/);
  assert.match(engine(["replay", "-"], "nothing here").stderr, /there is no game/);
});

test("an exported game imports as the same game, marked, unlisted and safe from a restart", async (t) => {
  const server = await startServer(t);
  const table = await startGame(server, { private: true });
  await table.astrid.ask({ type: "rename", name: "] [result:0] 龍" });
  await table.bran.next("state", ({ players }) => players.attackers.name.includes("龍"));
  await playMoves(table, kingEscapes);
  const record = await server.text(`/api/games/${table.game}.otg`);
  const { games } = await upload(server, record);
  assert.deepEqual((await upload(server, record)).games, games);

  await server.kill();
  await server.start();
  const [played, imported] = [
    await server.get(`/api/games/${table.game}`),
    await server.get(`/api/games/${games[0].game}`),
  ];
  for (const field of ["variant", "history", "position", "result"])
    assert.deepEqual(imported[field], played[field]);
  assert.deepEqual(
    [imported.imported, imported.players.attackers],
    [true, { id: "", name: "] [result:0] 龍" }],
  );
  assert.equal(await server.text(`/api/games/${games[0].game}.otg`), record);
  assert.deepEqual((await server.get("/api/games")).games, []);
  await (await server.guest("Cara")).refused("game_full", { type: "join", game: games[0].game });
});

for (const [kind, emptyStore] of Object.entries(stores))
  test(`a record's tags, comments and variations are kept on ${kind}`, async (t) => {
    const server = await startServer(t, (await emptyStore(t)).options);
    const record = `[event:Harbour Cup]
[attackers:A name that is far too long for any seat]
[variant:copenhagen]
1. h1-h3! f8-i8
[A note|Another]
1b.1.1a. ..... g5-g2
[Bold (shapes:red h3-h2)]`;
    const { games, warnings } = await upload(server, record);
    assert.equal(warnings, undefined);
    await server.kill();
    await server.start();

    const annotations = await server.get(`/api/games/${games[0].game}/annotations`);
    assert.equal(schemaFault("annotations", annotations), undefined);
    assert.deepEqual(annotations, {
      tags: [{ name: "event", value: "Harbour Cup" }],
      variations: [
        { parent: 0, ply: 1, moves: [{ side: "defenders", move: "g5-g2", captures: [] }] },
      ],
      notes: [
        { line: 0, ply: 1, comment: "A note", mark: "!" },
        { line: 0, ply: 2, comment: "Another" },
        { line: 1, ply: 2, comment: "Bold", shapes: [{ from: "h3", to: "h2", brush: "red" }] },
      ],
    });
    const exported = await server.text(`/api/games/${games[0].game}.otg`);
    assert.match(exported, /event:Harbour Cup.*for any seat.*A note.*Another.*g5-g2/s);
    assert.deepEqual((await upload(server, exported)).games, games);
  });

test("the download of an imported game imports as that game, though it names nobody", async (t) => {
  const server = await startServer(t);
  for (const record of [
    "[variant:fetlar]\nd1-d3 f4-c4",
    "[variant:fetlar]\nf4-c4 d1-d3 resigned",
    "[date: 100%]\n[defenders:Bran]\n[variant:tablut]\nd1-d2 1-0",
    '{"moves":"h1-h3 ---"}',
  ]) {
    const [{ game }] = (await upload(server, record)).games;
    const again = await upload(server, await server.text(`/api/games/${game}.otg`));
    assert.deepEqual([again.games[0].game, again.warnings], [game, undefined], record);
  }
});

test("what the reader assumes is reported, by the server and by replay", async (t) => {
  const record = "[variant:fetlar]\n1. d1-d3 f4-c4\n1b.1.1a. ..... a1-a2";
  const { status, warnings } = await upload(await startServer(t), record);
  assert.deepEqual([status, warnings[0].line, warnings[0].key], [200, 3, "record.bad_variation"]);
  const replayed = engine(["replay", "-"], record);
  assert.equal(replayed.status, 0);
  assert.match(replayed.stderr, /^-: line 3: warning: The rest of this variation is left out/);
});

test("an import that cannot be taken says why", async (t) => {
  const server = await startServer(t);
  const moves = [...shuffle, ...shuffle, "d1-d3"].join(" ");
  const doubt = await upload(server, moves);
  assert.deepEqual(
    [doubt.status, doubt.faults[0].candidates],
    [422, ["hnefatafl", "fetlar", "copenhagen"]],
  );
  const { games } = await upload(server, moves, { query: "?variant=fetlar" });
  const state = await server.get(`/api/games/${games[0].game}`);
  assert.deepEqual([state.ply, state.result.reason], [9, "unfinished"]);

  assert.equal((await upload(server, moves, { query: "?variant=chess" })).code, "unknown_variant");
  assert.match(
    (await upload(server, "d2-e2 c4-c5,0,0,\n".repeat(101))).message,
    /100 games at most/,
  );
  assert.match((await upload(server, "")).message, /no game/);
  assert.equal((await upload(server, " ".repeat(2 ** 20 + 1))).status, 413);
  assert.equal(
    (await upload(server, moves, { headers: { Origin: "https://stranger.example" } })).status,
    403,
  );
});

test("a custom game describes itself, and keeps its rules across a restart", async (t) => {
  const server = await startServer(t);
  const variant = "dim:5 name:Tiny_<b> esc:e cor: start:/t4/5/2K2/5/4t/";
  const table = await startGame(server, { variant });
  const { custom } = table.states[1];
  assert.deepEqual(
    [custom.id, custom.name, custom.size, custom.rules],
    ["custom", "Tiny <b>", 5, variant],
  );
  assert.deepEqual((await table.bran.ask({ type: "lobby" })).live[0].custom, custom);
  assert.match(
    await table.bran.refused("unknown_variant", {
      type: "create",
      variant: variant.replace("t4", "m4"),
    }),
    /mercenaries/,
  );
  await table.astrid.move(table.game, 0, "a1-a2");
  await server.kill();
  await server.start();
  const bran = await server.reconnect(table.bran);
  await bran.ask({ type: "join", game: table.game });
  assert.equal((await bran.move(table.game, 1, "c3-c1")).result.reason, "king_escaped");
});

const archive = process.env.TAFLHALL_GAME_ARCHIVE;

test("real games replay with their known totals", {
  skip: !archive && "TAFLHALL_GAME_ARCHIVE is not set",
}, () => {
  const stated = ["resignation", "timeout", "agreement", undefined];
  for (const [variant, totals] of Object.entries({
    copenhagen: {
      games: 1402,
      moves: 70171,
      captures: 10650,
      king_escaped: 189,
      exit_fort: 38,
      king_captured: 37,
      encircled: 15,
      no_moves: 15,
    },
    brandubh: {
      games: 420,
      moves: 8935,
      captures: 1152,
      king_captured: 60,
      king_escaped: 34,
      no_moves: 1,
    },
  })) {
    const games = replay(join(archive, `${variant}.csv`));
    const counted = { games: games.length, moves: 0, captures: 0 };
    for (const { moves, captures, result } of games) {
      counted.moves += moves.length;
      counted.captures += captures.flat().length;
      if (!stated.includes(result?.reason))
        counted[result.reason] = (counted[result.reason] ?? 0) + 1;
    }
    assert.deepEqual(counted, totals);
    assert.ok(games.every((game) => game.variant === variant));
  }
  for (const [name, moves, position] of [
    ["brandub-annotated", 20, "/3t3/2t1TK1/T5t/1T5/3t3/7/3t3/"],
    [
      "fetlar-annotated",
      39,
      "/K4t2t2/1t2TTT2t1/Tt6T1t/t2T4T2/t9t/t6T1tt/4TTT3t/2t2T1t2t/3t7/5t5/4ttt4/",
    ],
    ["puzzle-with-variations", 18, "/4T2/4T2/3TT2/7/2t2t1/1t4t/tt1T2K/"],
  ]) {
    assert.deepEqual(
      replay(join(archive, `${name}.otg`)).map((game) => [game.moves.length, game.position]),
      [[moves, position]],
    );
  }
});

test("real annotated games keep every note and variation", {
  skip: !archive && "TAFLHALL_GAME_ARCHIVE is not set",
}, async (t) => {
  const server = await startServer(t);
  for (const name of ["brandub-annotated", "fetlar-annotated", "puzzle-with-variations"]) {
    const record = readFileSync(join(archive, `${name}.otg`), "utf8");
    const { games, warnings } = await upload(server, record);
    assert.equal(warnings, undefined);
    const { notes, variations } = await server.get(`/api/games/${games[0].game}/annotations`);
    const written = [...record.matchAll(/^\[(?:start-comment:|(?![a-z-]+:))([^\]]*)\]/gm)]
      .flatMap(([, text]) => text.split("|"))
      .map((text) => text.trim())
      .filter(Boolean);
    assert.deepEqual(notes.flatMap(({ comment }) => comment ?? []).sort(), written.sort());
    const aside = record.match(/^\d+[a-z]\..*/gm)?.join(" ") ?? "";
    assert.deepEqual(
      variations.flatMap(({ moves }) => moves.map(({ move }) => move)).sort(),
      (aside.match(/[a-s]\d+-[a-s]\d+/g) ?? []).sort(),
    );
    const exported = await server.text(`/api/games/${games[0].game}.otg`);
    assert.deepEqual((await upload(server, exported)).games, games);
  }
});
