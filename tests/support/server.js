// A real taflhall-server on a free loopback port, stopped when its test ends.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client } from "./client.js";
import { cleanEnvironment, program, scratchFolder } from "./programs.js";

export class Server {
  log = "";
  port = 0;
  #clients = [];

  constructor({ flags = [], env = {}, data = scratchFolder(), wrapper = [] }) {
    Object.assign(this, { flags, env, data, wrapper });
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get socketUrl() {
    return `ws://127.0.0.1:${this.port}/ws`;
  }

  /** Starts the server, on the same port and data as before if it has run already. */
  async start() {
    const own = [program("taflhall-server"), "--port", `${this.port}`, "--data", this.data];
    const [command, ...args] = [...this.wrapper, ...own, ...this.flags];
    // Tests play faster than people do. Those about quotas turn them on with the flag.
    // Pushes likewise, so that no test can reach a real service.
    const usual = { TAFLHALL_RATE_LIMITS: "off", TAFLHALL_PUSH_ORIGINS: "off" };
    const env = cleanEnvironment({ ...usual, ...this.env });
    this.process = spawn(command, args, { env });
    this.process.stderr.on("data", (chunk) => {
      this.log += chunk;
    });
    this.exited = once(this.process, "close");
    const [output] = await Promise.race([once(this.process.stdout, "data"), this.exited]);
    const listening = /^listening on http:\/\/\S+:(\d+)\n/.exec(output);
    assert.ok(listening, `The server did not start:\n${this.log}`);
    this.port = Number(listening[1]);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  /** Sanitizer findings and crashes show here, as an exit that is not clean. */
  async stop() {
    this.process.kill("SIGTERM");
    const [code, signal] = await this.exited;
    assert.ok(code === 0 || signal === "SIGKILL", `Exit ${code ?? signal}:\n${this.log}`);
  }

  /** A socket that has not said hello. */
  async connect(options = {}, url = this.socketUrl) {
    const client = await Client.connect(url, options);
    this.#clients.push(client);
    return client;
  }

  async guest(name, options) {
    return (await this.connect(options)).hello({ name });
  }

  /** A new connection for the player behind an earlier one. */
  async reconnect(client) {
    return (await this.connect()).hello({ token: client.token });
  }

  async text(path) {
    const response = await fetch(this.url + path);
    assert.equal(response.status, 200, `GET ${path}`);
    return response.text();
  }

  async get(path) {
    return JSON.parse(await this.text(path));
  }

  async finish() {
    for (const client of this.#clients) client.socket.terminate();
    await this.stop();
    for (const client of this.#clients) assert.deepEqual(client.faults, []);
  }
}

export async function startServer(t, options = {}) {
  const server = new Server(options);
  await server.start();
  t.after(() => server.finish());
  return server;
}

/** Seats Astrid on `side` and Bran opposite. Both have read their first `playing` state. */
export async function startGame(server, options = {}) {
  const { variant = "hnefatafl", ...rest } = options;
  const side = variant.startsWith("fidchell") ? "gold" : "attackers";
  const [astrid, bran] = await Promise.all([server.guest("Astrid"), server.guest("Bran")]);
  const { game } = await astrid.ask({ type: "create", variant, side, ...rest });
  await bran.ask({ type: "join", game });
  const playing = (state) => state.game === game && state.status === "playing";
  const states = await Promise.all([astrid.next("state", playing), bran.next("state", playing)]);
  return { game, astrid, bran, states };
}
