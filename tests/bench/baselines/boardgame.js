// boardgame.io at its cheapest: a game with no rules or undo, kept in memory.
import boardgame from "boardgame.io/dist/cjs/server.js";

const trivial = {
  name: "trivial",
  setup: () => ({ last: null }),
  moves: {
    play({ G }, move) {
      G.last = move;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

// Its own run() would listen on every address.
const { app } = boardgame.Server({ games: [trivial], origins: false });
const server = app.listen(0, "127.0.0.1", () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
