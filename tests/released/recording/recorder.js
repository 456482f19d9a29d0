// Talks to a server, and writes down what was said in the form that ../replay.js plays.
import { writeFileSync } from "node:fs";
import { fetchStep } from "../replay.js";

/** These come at moments of the server's choosing, so they are written down only when awaited. */
const untimely = new Set(["presence", "lobby", "evaluation", "review"]);

export class Recorder {
  #lines = [];
  #people = [];
  #lastId = 0;

  constructor(server) {
    this.server = server;
  }

  /** A new connection, which says `hello` if given its fields. */
  async person(who, hello) {
    const person = { who, client: await this.server.connect(), written: 0 };
    this.#people.push(person);
    person.ask = (request) => this.#ask(person, request);
    person.await = async (type, matches) => {
      const hears = await person.client.next(type, matches);
      untimely.has(type) ? this.#lines.push({ who, hears }) : await this.#settle(person);
      return hears;
    };
    if (hello) Object.assign(person, await person.ask({ type: "hello", protocol: 1, ...hello }));
    return person;
  }

  async fetch(route, body) {
    const gets = await fetchStep(this.server, { route, body });
    this.#lines.push({ route, body, gets });
    return gets.answer;
  }

  save(file) {
    writeFileSync(file, this.#lines.map((line) => `${JSON.stringify(line)}\n`).join(""), {
      flag: "wx",
    });
  }

  async #ask(person, request) {
    const sends = { ...request, id: `r${++this.#lastId}` };
    this.#lines.push({ who: person.who, sends });
    person.client.socket.send(JSON.stringify(sends));
    const reply = await person.client.take(({ re }) => re === sends.id);
    await this.#settle(person);
    return reply;
  }

  /** Writes down what everyone has heard, `first` before the others. */
  async #settle(first) {
    for (const person of new Set([first, ...this.#people])) {
      await person.client.request({ type: "ping" }).catch(() => {});
      for (const hears of person.client.seen.slice(person.written)) {
        const isOurs =
          typeof hears.re === "string" || (hears.re === undefined && !untimely.has(hears.type));
        // The variants are long, and once is enough.
        const repeats = hears.variants && person !== this.#people[0];
        if (isOurs)
          this.#lines.push({
            who: person.who,
            hears: repeats ? { ...hears, variants: [] } : hears,
          });
      }
      person.written = person.client.seen.length;
    }
  }
}
