// Positions and move lists whose endings are known.

/** Hnefatafl from the start, until the king reaches a corner. */
export const kingEscapes =
  "d1-d2 f8-i8 d2-d1 f7-f9 d1-d2 f6-f8 d2-d1 f8-c8 d1-d2 c8-c11 d2-d1 c11-a11".split(" ");

/** Fidchell from the start, until silver gives up its last piece. Plies 13 and 14 are both silver's. */
export const goldWins = "a1 b1 c1 d1 e1 f1 g1 a2 a3 b3 c3 d3 e3 f3 f3-f2 e3-e2 f2-f1".split(" ");

/** Moves that can go on for ever, but for the rule on repetition. */
export const shuffle = "d1-d2 f4-f3 d2-d1 f3-f4".split(" ");

/** A seeded generator of numbers in [0, 1), so that a failure can be run again. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Plays `moves` in turn, each by whoever has the move, and returns the last state. */
export async function playMoves({ game, astrid, bran, states }, moves) {
  let state = states[0];
  for (const move of moves) {
    const mover = state.players[state.turn].id === astrid.player.id ? astrid : bran;
    state = await mover.move(game, state.ply, move);
  }
  return state;
}

/** Answers each state that has `legal` with a random one of them, until `isDone(state)`. */
export async function playAtRandom(client, game, first, random, isDone) {
  for (let state = first; ; state = await client.next("state", (next) => next.game === game)) {
    if (state.result || isDone(state)) return state;
    if (!state.legal) continue;
    const move = state.legal[Math.floor(random() * state.legal.length)];
    await client.ask({ type: "move", game, ply: state.ply, move });
  }
}

/** Berserk, in which the attackers' c6-c2 captures and must go on with c2-c5. */
export const berserkRun = {
  variant: "berserk",
  setup: { position: "/11/tT9/11/11/3Tt6/2t8/5K5/11/7T3/9t1/11/", turn: "attackers" },
};
