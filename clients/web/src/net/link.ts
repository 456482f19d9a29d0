import { say } from "../words/say.ts";
import type { Exchanges, Fields, Refusal, Reply, ServerEvent } from "./protocol.ts";

const quietBeforePingMs = 5000;
const answerTimeoutMs = 6000;

/** The reply to any request that the link did not live to answer. */
export const disconnected: Refusal = {
  type: "error",
  code: "disconnected",
  get message(): string {
    return say("web.net.disconnected");
  },
};

/** Whether the same request may succeed later. */
export const isPassing = ({ code }: Refusal): boolean =>
  code === "unavailable" || code === "rate_limited";

/** Whether the server is there. A proxy in front of one that is not answers 502 or the like. */
export async function isAnswering(url: URL | string): Promise<boolean> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), answerTimeoutMs);
  try {
    const { status } = await fetch(url, {
      method: "HEAD",
      cache: "no-store",
      signal: patience.signal,
    });
    return status < 500;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

interface Handlers {
  onOpen(): void;
  onEvent(event: ServerEvent): void;
  onClose(): void;
}

/** One WebSocket. It matches replies to requests, and closes itself if the server goes quiet. */
export class Link {
  readonly #socket: WebSocket;
  readonly #handlers: Handlers;
  readonly #unanswered = new Map<number, (reply: unknown) => void>();
  #lastId = 0;
  #timer = 0;
  #isClosed = false;

  constructor(url: string, handlers: Handlers) {
    this.#handlers = handlers;
    this.#socket = new WebSocket(url);
    this.#socket.onopen = (): void => handlers.onOpen();
    this.#socket.onclose = (): void => this.close();
    this.#socket.onmessage = ({ data }): void => this.#receive(JSON.parse(data));
    this.#after(2 * answerTimeoutMs, () => this.close());
  }

  request<Type extends keyof Exchanges>(type: Type, fields: Fields<Type>): Promise<Reply<Type>> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(disconnected);
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ type, id, ...fields }));
    return new Promise((resolve) =>
      this.#unanswered.set(id, (reply) => resolve(reply as Reply<Type>)),
    );
  }

  /** A browser hides the protocol's own pings, so a dead link shows only if we ask. */
  probe(): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    void this.request("ping", {});
    this.#after(answerTimeoutMs, () => this.close());
  }

  /** Reports the close at once: on a dead link the browser's own report can take minutes. */
  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#socket.close();
    this.#handlers.onClose();
    for (const answer of this.#unanswered.values()) answer(disconnected);
  }

  #receive(message: ServerEvent & { re?: number }): void {
    this.#after(quietBeforePingMs, () => this.probe());
    if (message.re === undefined) {
      this.#handlers.onEvent(message);
    } else {
      this.#unanswered.get(message.re)?.(message);
      this.#unanswered.delete(message.re);
    }
  }

  #after(delayMs: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delayMs);
  }
}
