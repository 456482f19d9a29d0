// A terminal client in a game against a raw one.
import { startServer } from "./server.js";
import { Computer } from "./terminal.js";

/** A pane in a new game against a raw client. */
export async function sitDown(t, args, { opponent = "Bran", ...options } = {}) {
  const server = await startServer(t);
  const computer = new Computer(t, server.url);
  const pane = computer.terminal(["new", ...args], options);
  const game = await pane.game();
  const bran = await server.guest(opponent);
  await bran.ask({ type: "join", game });
  await pane.sees(/Your move|\) to move/);
  return { server, computer, pane, game, bran, state: () => server.get(`/api/games/${game}`) };
}

export const asAttackers = ["--side", "attackers"];
export const asDefenders = ["--side", "defenders"];
