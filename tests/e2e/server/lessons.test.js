// Plays the browser's lessons through the server's rules, and tries every other move at each turn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../../support/server.js";
import { importFromWeb } from "../../support/web_data.js";

const { courses } = await importFromWeb("lessons/courses.ts");
const { startOf } = await importFromWeb("lessons/lesson.ts");
const movesInOnePreview = 128;

/** What the rules say of one step's lines. */
class Referee {
  constructor(client, variant, setup) {
    Object.assign(this, { client, variant, setup, learner: setup.turn });
  }

  after(moves) {
    const { variant, setup } = this;
    return this.client.ask({ type: "analyse", variant, setup, moves, evaluate: false });
  }

  async prospects({ position, turn, hand, legal }) {
    const asked = { type: "preview", variant: this.variant, setup: { position, turn, hand } };
    const all = [];
    for (let first = 0; first < legal.length; first += movesInOnePreview) {
      const moves = legal.slice(first, first + movesInOnePreview);
      all.push(...(await this.client.ask({ ...asked, moves })).moves);
    }
    return all;
  }

  /** Whether `side` wins within so many more plies, whatever the other does. */
  async wins(side, moves, plies) {
    const now = await this.after(moves);
    if (now.result || plies === 0) return now.result?.winner === side;
    const isOwn = now.turn === side;
    if (isOwn && plies === 1)
      return (await this.prospects(now)).some(({ result }) => result?.winner === side);
    for (const move of now.legal)
      if ((await this.wins(side, [...moves, move], plies - 1)) === isOwn) return isOwn;
    return !isOwn;
  }

  /** The moves that meet the goal, if `plies` are left after them. */
  async movesThat(goal, moves, plies) {
    const now = await this.after(moves);
    const prospects = await this.prospects(now);
    const gain = ({ move, captures }) => captures.length - (now.fatal?.includes(move) ? 2 : 0);
    const meets = {
      gain: (prospect) => gain(prospect) >= Math.max(1, ...prospects.map(gain)),
      win: ({ move }) => this.wins(this.learner, [...moves, move], plies),
      async save({ move }) {
        const { turn } = await this.after([...moves, move]);
        return !(await this.wins(turn, [...moves, move], 1));
      },
    }[goal];
    const found = [];
    for (const prospect of prospects)
      if (await meets.call(this, prospect)) found.push(prospect.move);
    return found;
  }
}

async function checkStep(referee, { goal, solution }) {
  const { history, result } = await referee.after(solution);
  assert.deepEqual(
    history.map(({ side }) => side === referee.learner),
    solution.map((_, ply) => ply % 2 === 0),
  );
  assert.equal(history.at(-1).side, referee.learner);
  assert.equal(result?.winner, goal === "win" ? referee.learner : undefined);
  if (goal === "follow") return;
  for (let ply = 0; ply < solution.length; ply += 2) {
    const pliesLeft = solution.length - ply - 1;
    const found = await referee.movesThat(goal, solution.slice(0, ply), pliesLeft);
    if (goal === "win" && pliesLeft === 0) assert.ok(found.includes(solution[ply]));
    else assert.deepEqual(found, [solution[ply]]);
  }
}

test("each step of each lesson is legal, and only its solution meets its goal", async (t) => {
  const client = await (await startServer(t)).guest("Astrid");
  const ids = courses.flatMap(({ lessons }) => lessons.map(({ id }) => id));
  assert.equal(new Set([...ids, "next"]).size, ids.length + 1);
  for (const course of courses) {
    for (const { id, steps } of course.lessons) {
      for (const [index, step] of steps.entries()) {
        const variant = client.welcome.variants.find(
          (one) => one.id === (step.variant ?? course.variant),
        );
        const referee = new Referee(client, variant.id, startOf(step, variant));
        await t.test(`${id}, step ${index + 1}`, () => checkStep(referee, step));
      }
    }
  }
});
