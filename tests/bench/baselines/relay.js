// The usual first game server: it checks nothing, stores nothing, and tells the room of each move.
import { WebSocketServer } from "ws";

const stateBytes = 400;
const rooms = new Map();

function tell(game, ply, move) {
  const state = JSON.stringify({ type: "state", game, status: "playing", ply, last: { move } });
  const padded = state.padEnd(stateBytes);
  for (const socket of rooms.get(game)) socket.send(padded);
}

function answer(socket, { type, game = `g${rooms.size}`, ply, move }) {
  if (type === "move") return tell(game, ply + 1, move);
  if (type === "hello") return socket.send(JSON.stringify({ type: "welcome", token: "t" }));
  rooms.set(game, [...(rooms.get(game) ?? []), socket]);
  socket.send(JSON.stringify({ type: "joined", game }));
  if (type === "join") tell(game, 0);
}

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
server.on("connection", (socket) => {
  socket.on("message", (frame) => answer(socket, JSON.parse(frame)));
});
