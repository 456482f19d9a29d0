// A plain WebSocket client. Every frame it receives is checked against protocol/schema.json.
import assert from "node:assert/strict";
import { once } from "node:events";
import WebSocket from "ws";
import { patienceMs } from "./programs.js";
import { schemaFault } from "./schema.js";

export class Client {
  /** Every message received, in order. */
  seen = [];
  faults = [];
  #unread = [];
  #waiting = new Set();
  #lastId = 0;

  static async connect(url, options = {}) {
    const client = new Client(new WebSocket(url, options));
    await once(client.socket, "open");
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    this.closed.then((code) => {
      this.closeCode = code;
      for (const check of this.#waiting) check();
    });
    socket.on("error", () => {}); // always followed by "close"
    socket.on("message", (frame) => {
      const message = JSON.parse(frame);
      const fault = schemaFault("event", message);
      if (fault) this.faults.push(fault);
      this.seen.push(message);
      this.#unread.push(message);
      for (const check of this.#waiting) check();
    });
  }

  /** Takes the oldest unread message that matches, waiting for one if need be. */
  take(matches) {
    const origin = new Error();
    return new Promise((resolve, reject) => {
      const settle = (finish, value) => {
        clearTimeout(timer);
        this.#waiting.delete(check);
        finish(value);
      };
      const fail = (why) => {
        origin.message = `${why}. Last seen: ${JSON.stringify(this.seen.slice(-2)).slice(0, 900)}`;
        settle(reject, origin);
      };
      const check = () => {
        const index = this.#unread.findIndex(matches);
        if (index >= 0) settle(resolve, this.#unread.splice(index, 1)[0]);
        else if (this.closeCode) fail(`Closed with ${this.closeCode}`);
      };
      const timer = setTimeout(() => fail("No such message came"), patienceMs);
      this.#waiting.add(check);
      check();
    });
  }

  next(type, matches = () => true) {
    return this.take((message) => message.type === type && matches(message));
  }

  all(type) {
    return this.seen.filter((message) => message.type === type);
  }

  /** Sends a request and returns its reply, which may be an error. */
  request(request) {
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ ...request, id }));
    return this.take((message) => message.re === id);
  }

  /** Sends a request that must fit the schema and succeed. */
  async ask(request) {
    assert.equal(schemaFault("request", request), undefined);
    const reply = await this.request(request);
    assert.notEqual(reply.type, "error", `${JSON.stringify(request)}: ${reply.message}`);
    return reply;
  }

  /** Sends a request that must be refused with `code`, and returns the message. */
  async refused(code, request) {
    const reply = await this.request(request);
    assert.equal(reply.code, code, `${JSON.stringify(request).slice(0, 200)}: ${reply.message}`);
    return reply.message;
  }

  async hello(fields) {
    this.welcome = await this.ask({ type: "hello", protocol: 1, ...fields });
    this.token = this.welcome.token;
    this.player = this.welcome.player;
    return this;
  }

  /** Plays a move and returns the state that follows it. */
  async move(game, ply, move) {
    await this.ask({ type: "move", game, ply, move });
    return this.next("state", (state) => state.game === game && state.ply === ply + 1);
  }

  /** Returns once everything that the server sent before now has arrived. */
  async drain() {
    await this.ask({ type: "ping" });
  }

  async close() {
    this.socket.close();
    await this.closed;
  }
}
