// An error goes when its cause does: with new input, a changed game or a connection that is back.
import { test } from "node:test";
import { finishedGame, member, phone, seatedVisitor, startBrowser } from "../support/browser.js";
import { startServer } from "../support/server.js";

const faultOn = ({ page }) => page.locator(".fault:not(:empty)");

/** `provoke` must bring an error, and `mend` must take it away. */
async function comesAndGoes(visitor, provoke, mend) {
  await provoke();
  await faultOn(visitor).waitFor();
  await mend();
  await faultOn(visitor).waitFor({ state: "detached" });
}

/** Refuses the next request of this type in the server's place. */
async function refuseOnce({ page }, type, code) {
  let hasRefused = false;
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      const request = JSON.parse(frame);
      if (hasRefused || request.type !== type) return server.send(frame);
      hasRefused = true;
      socket.send(JSON.stringify({ type: "error", re: request.id, code, message: "Not now." }));
    });
  });
  await page.reload();
}

test("in a game, a refusal lasts until the line is mended or the game moves on", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const { visitor, rival, game } = await seatedVisitor(server, visit, {
    side: "attackers",
    device: phone,
  });
  await refuseOnce(visitor, "abort", "bad_request");
  await comesAndGoes(
    visitor,
    async () => {
      await visitor.button("Call off").tap();
      await visitor.page.getByRole("dialog").getByRole("button", { name: "Call off" }).tap();
    },
    () => rival.move(game, 0, "d1-d3"),
  );
  await visitor.page.getByRole("tab", { name: "Chat" }).tap();
  const line = visitor.field("Chat message");
  await line.fill("x".repeat(300));
  await comesAndGoes(
    visitor,
    () => line.press("Enter"),
    () => line.fill("x"),
  );
});

test("an error of a busy or missing server goes when the server is back", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  await finishedGame(await member(server, "Astrid"), await member(server, "Bran"));
  const visitor = await visit(`${server.url}/player/Astrid`, phone);
  await visitor.page.clock.install();
  await refuseOnce(visitor, "profile", "unavailable");
  await visitor.sees("Not now.");
  await visitor.page.clock.runFor(3000);
  await visitor.button("Export games").waitFor();

  await server.kill();
  await visitor.sees("The connection was lost.");
  await comesAndGoes(
    visitor,
    () => visitor.button("Export games").tap(),
    () => server.start(),
  );
});
