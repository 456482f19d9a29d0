import { useEffect, useState } from "preact/hooks";
import type { Shape } from "../board/shapes.tsx";
import type { Annotations, State } from "../net/protocol.ts";
import { isOnline } from "../net/session.ts";
import { urlOf } from "../shell/router.ts";

export type Fetched = Annotations | "none" | "awaited" | "unfetched";

/** What the record of an imported game holds beside its main line. */
export function useAnnotations(game: Pick<State, "game" | "imported"> | null): Fetched {
  const id = game?.imported ? game.game : undefined;
  const [fetched, setFetched] = useState<Fetched>("awaited");
  useEffect(() => {
    if (!id || (fetched !== "awaited" && fetched !== "unfetched")) return;
    fetch(urlOf(`api/games/${id}/annotations`))
      .then(async (response): Promise<Fetched> => {
        if (!response.ok) return "unfetched";
        const all: Annotations = await response.json();
        return all.tags.length + all.variations.length + all.notes.length > 0 ? all : "none";
      })
      .then(setFetched, () => setFetched("unfetched"));
  }, [id, isOnline.value]);
  return id ? fetched : "none";
}

/** What the record draws on the board after so many moves of the main line. */
export function shapesAt(fetched: Fetched, ply: number): Shape[] {
  if (typeof fetched !== "object") return [];
  const note = fetched.notes.find((one) => one.line === 0 && one.ply === ply);
  return (note?.shapes ?? []) as Shape[];
}

export function hasComments(fetched: Fetched): boolean {
  return typeof fetched === "object" && fetched.notes.some(({ comment }) => comment);
}
