// A client that keeps nothing. The tests' own remembers and validates every frame, which over a
// million frames would measure the client.
import { once } from "node:events";
import WebSocket from "ws";

export class Line {
  #open = new Map();
  #lastId = 0;

  static async guest(url, name) {
    const line = new Line(new WebSocket(url));
    await once(line.socket, "open");
    await line.ask({ type: "hello", protocol: 1, name });
    return line;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("error", () => {}); // always followed by "close"
    socket.on("close", (code) => {
      for (const settle of this.#open.values()) settle({ type: "error", message: `close ${code}` });
    });
    socket.on("message", (frame) => {
      const message = JSON.parse(frame);
      this.#open.get(message.re)?.(message);
      this.#open.delete(message.re);
    });
  }

  /** Sends a request that must succeed, and returns its reply. */
  async ask(request) {
    const id = ++this.#lastId;
    const reply = await new Promise((settle, fail) => {
      this.#open.set(id, settle);
      this.socket.send(JSON.stringify({ ...request, id }), (error) => error && fail(error));
    });
    if (reply.type === "error") throw new Error(`${JSON.stringify(request)}: ${reply.message}`);
    return reply;
  }
}
