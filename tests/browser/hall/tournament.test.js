import assert from "node:assert/strict";
import { test } from "node:test";
import { member, phone, startBrowser } from "../../support/browser.js";
import { startServer } from "../../support/server.js";

const row = ({ page }, name) => page.getByRole("row", { name });

/** Registers, and opens "New tournament" with its name filled in. */
async function beginOrganising(visitor, name) {
  await visitor.sees("Organising a tournament needs an account.");
  await visitor.enter("Register", "Sigrid");
  await visitor.button("New tournament").click();
  await visitor.field("Name").fill(name);
}

async function start(organiser) {
  await organiser.button("Start now").click();
  await organiser.button("Start").click();
}

/** Waits to be taken to a game that is not `last`, and gives its id. */
async function takenToGame(visitor, last) {
  await visitor.page.waitForURL(({ href }) => href.includes("/game/") && !href.endsWith(last));
  return visitor.game;
}

test("a tournament runs from its creation to the podium", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const sigrid = await visit(`${server.url}/tournaments`);
  await beginOrganising(sigrid, "<b>Yule</b> Cup");
  await sigrid.choose("Format", "Knockout");
  await sigrid.choose("Who may enter", "With the link");
  await sigrid.inspect("the form");
  await sigrid.button("Create tournament").click();
  const link = await sigrid.field("Link to the tournament").inputValue();
  const tournament = link.split("/").at(-1);

  const astrid = await visit(link, phone);
  await astrid.enter("Register", "Astrid");
  await astrid.button("Enter").tap();
  await astrid.sees("You are entered");
  const bran = await member(server, "Bran");
  await bran.ask({ type: "join_tournament", tournament });
  await astrid.choose("Show", "Chat");
  await astrid.field("Chat message").fill("Good luck!");
  await astrid.button("Send").tap();
  await sigrid.sees("Good luck!");
  await sigrid.sees("2 players");
  await start(sigrid);

  const first = await takenToGame(astrid);
  await bran.ask({ type: "resign", game: first });
  const second = await takenToGame(astrid, first);
  await astrid.page.goto(link);
  assert.ok((await astrid.link("Go to game").getAttribute("href")).endsWith(second));
  assert.ok((await astrid.link("1: Astrid beat Bran").getAttribute("href")).endsWith(first));
  await astrid.inspect("the bracket");

  await sigrid.button("Pause after this round").click();
  await astrid.sees("The organiser has paused the tournament.");
  await sigrid.choose("Show", "Rounds");
  await sigrid.page.getByRole("button", { name: "Adjudicate" }).last().click();
  await sigrid.page.getByRole("combobox").selectOption({ label: "Astrid wins" });
  await sigrid.field("Reason, which everyone sees").fill("Bran had to leave");
  await sigrid.button("Set result").click();
  await astrid.sees("The organiser ruled: “Bran had to leave”");
  await sigrid.button("Go on").click();

  await astrid.sees("You came 1st of 2.");
  const podium = astrid.page.getByRole("list", { name: "The winners" });
  assert.equal(await podium.textContent(), "Astrid1stBran2nd");
  await astrid.inspect("the podium");
  await astrid.goTo("Tournaments");
  await astrid.page.getByRole("link", { name: /^<b>Yule<\/b> Cup.*Won by Astrid/ }).waitFor();
  await astrid.inspect("the list");
  await astrid.page.goto(`${server.url}/tournament/unknown`);
  await astrid.sees("No such tournament");
});

test("over the board, the organiser enters names and results, and a tie is explained", async (t) => {
  const [server, visit] = await Promise.all([startServer(t), startBrowser(t)]);
  const sigrid = await visit(`${server.url}/tournaments`, phone);
  const { page } = sigrid;
  await beginOrganising(sigrid, "Club night");
  await sigrid.choose("Where it is played", "Over the board");
  await sigrid.button("Create tournament").tap();

  const wide = "W".repeat(24);
  await sigrid.field("Player’s name").focus();
  for (const name of ["Astrid", "Bran", wide, "Bran"]) await page.keyboard.type(`${name}\n`);
  await page.getByRole("alert").getByText("Bran: ").waitFor();
  assert.equal(await sigrid.field("Player’s name").inputValue(), "Bran");
  await sigrid.sees("3 players");
  await start(sigrid);

  // Astrid and Bran win a game each, and both beat the third player twice.
  const game = (first, second) => page.getByRole("group", { name: `${first} against ${second}` });
  const enter = (first, second, result) => game(first, second).getByLabel(result).tap();
  for (const round of [1, 2, 3]) {
    await page.getByRole("heading", { name: `Round ${round}` }).waitFor();
    const idle = await page.getByText("Sitting out").textContent();
    if (idle.includes(wide)) {
      await enter("Astrid", "Bran", "Draw");
      await enter("Astrid", "Bran", "Astrid wins");
      await sigrid.button("Adjudicate Bran against Astrid").tap();
      await page.getByRole("combobox").selectOption({ label: "Bran wins" });
      await sigrid.submit({ "Moves in the win, for the tie-break (optional)": "17" });
      await sigrid.sees("Won in 17 moves.");
      await sigrid.inspect("a round");
    } else {
      const winner = idle.includes("Astrid") ? "Bran" : "Astrid";
      await enter(winner, wide, `${winner} wins`);
      await enter(wide, winner, `${winner} wins`);
    }
    await sigrid.button(round < 3 ? "Next round" : "Finish").tap();
  }

  await sigrid.sees("Bran is ahead of Astrid by the shortest win");
  await row(sigrid, /^1 Bran 4 3/).waitFor();
  await sigrid.inspect("the standings");
  await sigrid.choose("Show", "Crosstable");
  await row(sigrid, /^2 Astrid 3 (1 0|0 1) 1 1$/).waitFor();
  await sigrid.inspect("the crosstable");
});
