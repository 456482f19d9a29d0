import assert from "node:assert/strict";
import { test } from "node:test";
import {
  desktop,
  largestRules,
  member,
  phone,
  seatedVisitor,
  startBrowser,
} from "../support/browser.js";
import { eventually } from "../support/programs.js";
import { startServer } from "../support/server.js";

const pincer = { position: "/7/2tT3/4t2/7/1K5/7/7/", turn: "attackers" };

const shapesOf = ({ page }) =>
  page
    .locator(".shape")
    .evaluateAll((shapes) => shapes.map((one) => `${one.dataset.shape} ${one.classList[1]}`));
const hasShapes = (visitor, shapes) =>
  eventually(async () => `${await shapesOf(visitor)}` === `${shapes}`, `${shapes}`);
const previewsOf = ({ sent }) => sent.filter(({ type }) => type === "preview");

async function middleOf(visitor, square) {
  await visitor.square(square).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await visitor.square(square).boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

async function swipe({ page }, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(({ x, y }) => ({ x, y })),
    });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd");
}

async function rightDrag(visitor, from, to) {
  await visitor.square(from).hover();
  await visitor.page.mouse.down({ button: "right" });
  await visitor.square(to).hover();
  await visitor.page.mouse.up({ button: "right" });
}

async function openPreferences(visitor) {
  await visitor.button("Menu").tap();
  await visitor.button("Preferences").tap();
}

test("the board", async (t) => {
  const server = await startServer(t, { flags: ["--rate-limits", "on"] });
  const visit = await startBrowser(t);
  const sit = (terms) => seatedVisitor(server, visit, { device: phone, ...terms });

  await t.test("a tap that slips onto the next square plays nothing, and a drag does", async () => {
    const { visitor } = await sit({ side: "defenders" });
    await visitor.hasTurn();
    const piece = await middleOf(visitor, "d1");
    const edge = { x: piece.x - piece.width / 2 + 2, y: piece.y };
    for (const slip of [6, 10]) await swipe(visitor, edge, { ...edge, x: edge.x - slip });
    await swipe(visitor, piece, await middleOf(visitor, "d2"));
    await visitor.seesSquare("d2, attacker");
    assert.deepEqual(visitor.movesSent, ["d1-d2"]);
    assert.deepEqual(previewsOf(visitor), []);
  });

  await t.test("coordinates are 11 pixels high, and whole, on the larger boards", async () => {
    const visitor = await visit(server.url, phone);
    for (const variant of ["hnefatafl", largestRules, "fidchell-13"]) {
      await visitor.page.goto(`${server.url}/editor?variant=${encodeURIComponent(variant)}`);
      await visitor.square("i9").waitFor();
      const labels = await visitor.page.locator(".board .coordinates text").evaluateAll((texts) =>
        texts.map((text) => ({
          pixels: Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
          inset: text.getBoundingClientRect().x - text.closest("svg").getBoundingClientRect().x,
        })),
      );
      for (const { pixels, inset } of labels)
        assert.ok(Math.round(pixels) >= 11 && inset > -1, `${variant}: ${pixels}, ${inset}`);
    }
  });

  await t.test("a refused placement and a dropped premove say why", async () => {
    const { visitor, rival, game } = await sit({ variant: "fidchell", side: "gold" });
    await rival.move(game, 0, "a1");
    await visitor.move("g7", "tap");
    await rival.next("state", ({ ply }) => ply === 2);
    await visitor.square("b1").tap();
    await visitor.seesSquare("b1, empty, premove");
    await rival.move(game, 2, "c1");
    const why = "b1 lies between two enemies: no piece may be placed there.";
    await visitor.sees(`Your premove b1 was not played. ${why}`);
    await visitor.square("b1").tap();
    await visitor.page.getByText(why, { exact: true }).waitFor();
    await visitor.inspect("an objection");
    await visitor.move("d4", "tap");
    await visitor.page.getByText(why).waitFor({ state: "detached" });
    assert.deepEqual(visitor.movesSent, ["g7", "d4"]);
  });

  await t.test("the last piece is not given up unasked or unwarned", async () => {
    const setup = { position: "/1G5/S1S4/7/7/7/7/6S/", turn: "silver" };
    const { visitor, rival, game } = await sit({ variant: "fidchell", side: "silver", setup });
    await visitor.page.locator(".plannable").waitFor();
    for (const square of ["b1", "b2"]) await visitor.square(square).tap();
    await visitor.seesSquare("b2, empty, premove");
    await rival.move(game, 0, "g7-g6");
    await visitor.sees("Your premove b1-b2 was not played. The piece would have been lost on b2.");
    await visitor.move("b1-b2", "tap");
    await visitor.sees("It is your last piece, so you will lose the game.");
  });

  await t.test("hints of captures are asked for only when on, and never too fast", async () => {
    const { visitor } = await sit({ variant: "brandubh", side: "defenders", setup: pincer });
    await visitor.move("e3", "tap");
    await visitor.seesSquare("e2, empty, legal move");
    assert.deepEqual(previewsOf(visitor), []);
    await openPreferences(visitor);
    await visitor.choose("Show what a move would capture", "On");
    await visitor.button("Close").tap();
    await visitor.seesSquare("e2, empty, legal move that captures");
    await visitor.seesSquare("d2, defender, can be captured");
    await visitor.inspect("hints");

    await visitor.page.evaluate(async () => {
      for (let tap = 0; tap < 150; tap++) {
        document.querySelector(`[data-square=${tap % 2 ? "e3" : "c2"}]`).click();
        await new Promise(requestAnimationFrame);
      }
    });
    await visitor.square("e2").tap();
    await visitor.seesSquare("d2, empty");
    assert.ok(previewsOf(visitor).length < 100, "the burst that a connection is allowed");
  });

  await t.test("a finger draws with the pen, and moves again once it is put away", async () => {
    const { visitor } = await sit({ side: "defenders" });
    await visitor.hasTurn();
    await visitor.button("Arrows and marks").tap();
    await visitor.sees("Drag for an arrow. Tap for a ring.");
    const bar = await visitor.page.locator(".pen-bar").boundingBox();
    const seat = await visitor.page.locator(".player").first().boundingBox();
    assert.ok(seat.y >= bar.y + bar.height, "The pen's bar hides the opponent's seat");
    await swipe(visitor, await middleOf(visitor, "d1"), await middleOf(visitor, "d4"));
    await visitor.choose("Colour", "Red");
    await visitor.square("f6").tap();
    await hasShapes(visitor, ["d1-d4 green", "f6 red"]);
    await visitor.inspect("the pen");
    await visitor.button("Rub everything out").tap();
    await hasShapes(visitor, []);
    await visitor.square("a1").tap();
    await visitor.button("Done").tap();
    await hasShapes(visitor, ["a1 red"]);
    await visitor.move("d1-d3", "tap");
    await hasShapes(visitor, []);
    assert.deepEqual(visitor.movesSent, ["d1-d3"]);
  });

  await t.test("the right button draws, and analysis keeps each position's shapes", async () => {
    const visitor = await visit(`${server.url}/editor?variant=brandubh`, desktop);
    await rightDrag(visitor, "d1", "b3");
    await hasShapes(visitor, ["d1-b3 green"]);
    await rightDrag(visitor, "d1", "b3");
    await hasShapes(visitor, []);

    await visitor.page.goto(`${server.url}/analysis?variant=brandubh`);
    await visitor.page.getByRole("switch").click();
    await visitor.page.keyboard.down("Shift");
    await rightDrag(visitor, "d4", "d4");
    await visitor.page.keyboard.up("Shift");
    await hasShapes(visitor, ["d4 red"]);
    await visitor.move("d2-b2");
    await hasShapes(visitor, []);
    await visitor.page.keyboard.press("ArrowLeft");
    await hasShapes(visitor, ["d4 red"]);
    await visitor.square("b6").click();
    await hasShapes(visitor, []);
  });

  await t.test("the theme and the plain board outlast a reload, and reach other tabs", async () => {
    const { visitor } = await sit({ side: "defenders" });
    const other = await visitor.page.context().newPage();
    await other.goto(visitor.page.url());
    const isDark = (page) =>
      page.evaluate(() => getComputedStyle(document.body).backgroundColor === "rgb(21, 25, 28)");
    await openPreferences(visitor);
    await visitor.choose("Board and pieces", "High contrast");
    await visitor.inspect("preferences");
    assert.ok(await isDark(visitor.page), "as the system is");
    await visitor.choose("Colours", "Light");
    assert.ok(!(await isDark(visitor.page)));
    await visitor.choose("Colours", "Dark");
    await eventually(() => isDark(other));
    await other.reload();
    await other.locator(".board .plain-field").waitFor();
    assert.ok(await isDark(other));
  });

  await t.test("a provisional rating has a question mark, on a card and in a seat", async () => {
    const astrid = await member(server, "Astrid");
    const { game } = await astrid.ask({ type: "create", variant: "brandubh", rated: true });
    const visitor = await visit(server.url, phone);
    await visitor.sees("Astrid 1500?");
    await visitor.page.goto(`${server.url}/game/${game}`);
    await visitor.page.locator(".player").getByText("Astrid 1500?").waitFor();
  });
});
