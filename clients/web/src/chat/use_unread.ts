import { useState } from "preact/hooks";
import type { Chat } from "../net/protocol.ts";
import { me } from "../net/session.ts";
import { recall, remember } from "../shell/storage.ts";
import { isBlocked } from "../site/rights.ts";

/** The last line read is remembered for this many games, the most recent. */
const mostGames = 100;

/** Stored as "game:line game:line". */
const marks = (): string[] => recall("chat-read")?.split(" ") ?? [];
const isOf = (game: string, mark: string): boolean => mark.startsWith(`${game}:`);

function lastRead(game: string): number {
  const mark = marks().find((one) => isOf(game, one));
  return mark ? Number(mark.slice(game.length + 1)) : -1;
}

export interface Unread {
  count: number;
  clear(): void;
}

/** The lines of others that have not yet been in view, on this visit or an earlier one. */
export function useUnread(game: string, lines: Chat[]): Unread {
  const [read, setRead] = useState(() => lastRead(game));
  const unread = lines.filter(
    ({ line, from }) => line > read && from.id !== me.value?.id && !isBlocked(from),
  );
  const clear = (): void => {
    const last = unread.at(-1);
    if (!last) return;
    setRead(last.line);
    const others = marks().filter((mark) => !isOf(game, mark));
    remember("chat-read", [...others, `${game}:${last.line}`].slice(-mostGames).join(" "));
  };
  return { count: unread.length, clear };
}
