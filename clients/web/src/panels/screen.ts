// How much room there is round the board. The style sheets of its pages ask the same questions.
import { type ReadonlySignal, signal } from "@preact/signals";

export function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const isMet = signal(media.matches);
  media.addEventListener("change", () => {
    isMet.value = media.matches;
  });
  return isMet;
}

/** There is a tall column beside the board. */
export const isRoomy = matches(
  "(min-aspect-ratio: 6 / 5) and (min-width: 35rem) and (min-height: 36.01rem)",
);

/** There is one on each side of it. */
export const isWide = matches(
  "(min-aspect-ratio: 79 / 50) and (min-width: 79rem) and (min-height: 36.01rem)",
);
